# SPDX-License-Identifier: GPL-2.0 OR MIT
# The compiler flags of each tier in tiers.h.
weft-narrow-tiers := neon
weft-sha256-native-tiers := ce
weft-sha512-native-tiers := ce
weft-aes-tiers := ce

# x18 may be the shadow call stack. Cores leave it alone on every kernel, so
# that the verifier has one calling convention to check.
weft-flags-generic := -ffixed-x18 -mgeneral-regs-only
weft-flags-neon := -ffixed-x18
weft-flags-ce := -ffixed-x18 -march=armv8-a+crypto
