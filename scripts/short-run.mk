# SPDX-License-Identifier: GPL-2.0 OR MIT
# The main jobs of "make test", which must fit into 12 minutes on two cores. Each
# tier, each version of Linux and each consumer runs once. All that is left out
# here is in "make test-all".

TESTED_KERNELS := $(filter-out newest-arm64,$(KERNELS))

# Between them, the other guests have all of these CPUs' tiers. So these only show
# which tiers such a CPU gets.
OLD_GUESTS := 6.1-qemu64 6.1-nehalem 6.12-westmere

TESTS := $(addprefix selftests-,$(BOCHS_GUEST) 6.12-max 6.1-haswell 6.12-arm64-max newest-max) \
	wireguard-6.12-haswell unit-6.12-arm64 unit-6.12-amd64 \
	$(addprefix selftests-,$(OLD_GUESTS) $(WRONG_GUEST))

# A second CPU costs a third more, so only the guest with "contention" has one.
guest += --cpus 1
selftests-6.12-max: guest += --cpus 2

selftests-%: SELFTESTS := load
selftests-$(BOCHS_GUEST): SELFTESTS := load unit-tests
selftests-6.12-max: SELFTESTS := load afalg kernel protocols tls checksums \
	ecdsa-drivers signatures contracts clients edges contention
selftests-6.1-haswell: SELFTESTS := load engines kernel ecdsa-drivers luks esp macsec busy \
	default-rng signatures fsverity
selftests-6.12-arm64-max: SELFTESTS := load afalg kernel protocols parameters
selftests-newest-max: SELFTESTS := load kernel ecdsa-drivers templates ovpn signatures \
	fscrypt fsverity

# A cipher, an AEAD, a hash and two kinds of exported function.
CONTENDERS := xts-aes-weft-vaes|rfc4106.*aesni-avx|hmac-sha256-weft-shani|rfc7539-sg|sha512-many
selftests-6.12-max: ONLY := env WEFT_CONTENDERS='$(CONTENDERS)'
# A kernel changes the glue, which one tier of each family exercises.
selftests-6.1-haswell selftests-newest-max: ONLY := env WEFT_TESTED_TIERS='bmi2 adx avx2 aesni'

unit-6.12-arm64: EFFORT := short
