# SPDX-License-Identifier: GPL-2.0 OR MIT
#
# The variants of Linux's curves. NIST's are the same C on every CPU, so only
# the portable variant has them.

CURVE_VARIANTS := curves-c $(if $(filter x86_64,$(MACHINE)),curves-adx)
LINUX_VARIANTS += $(CURVE_VARIANTS)

TIER_curves-c := generic
TIER_curves-adx := adx
FLAGS_curves-c := -DWITH_NIST
FLAGS_curves-adx := -DCONFIG_CRYPTO_LIB_CURVE25519_ARCH
KEYS_curves-adx := curve25519_use_bmi2_adx

CUT_ecc.c := /^int ecc_gen_privkey/,/^}/d
CUT_ecdsa.c := /^struct ecc_ctx {/,/^}/p; /^static int _ecdsa_verify/,/^}/!d

$(call objects,$(CURVE_VARIANTS)): linux/curves.c $(call headers,curve25519) \
	$(call library,curve25519.c curve25519-hacl64.c)
$(call objects,curves-c): $(call included,crypto/ecc.c crypto/ecdsa.c) \
	$(call sources,crypto/ecc_curve_defs.h) $(call headers,ecc_curve ecdh internal/ecc)
$(call objects,curves-adx): $(call arch_library,curve25519.h)
