# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's curves. P-256 is the same C on every CPU, so only the
# portable variant has it.

CURVE_HEADERS := crypto/ecc_curve_defs.h \
	$(addprefix include/crypto/,curve25519.h ecc_curve.h ecdh.h internal/ecc.h)
CURVE_LIBRARY := $(addprefix lib/crypto/,curve25519-generic.c curve25519-hacl64.c memneq.c)

CURVE_VARIANTS := curves-c $(if $(filter x86_64,$(MACHINE)),curves-adx)
LINUX_VARIANTS += $(CURVE_VARIANTS)

TIER_curves-c := generic
TIER_curves-adx := adx
FLAGS_curves-c := -DWITH_P256
FLAGS_curves-adx := -DCONFIG_CRYPTO_ARCH_HAVE_LIB_CURVE25519
KEYS_curves-adx := curve25519_use_bmi2_adx

CUT_curve25519-x86_64.c := /^EXPORT_SYMBOL(curve25519_base_arch)/q
CUT_ecc.c := /^int ecc_gen_privkey/,/^}/d
CUT_ecdsa.c := /^struct ecc_ctx {/,/^}/p; /^static int _ecdsa_verify/,/^}/!d

$(call objects,$(CURVE_VARIANTS)): linux/curves.c $(call sources,$(CURVE_HEADERS) $(CURVE_LIBRARY))
$(call objects,$(CURVE_VARIANTS)): STAND_INS += linux/curves-kernel.h
$(call objects,curves-c): $(call included,crypto/ecc.c crypto/ecdsa.c)
$(call objects,curves-adx): $(call sources,arch/x86/crypto/curve25519-x86_64.c)
