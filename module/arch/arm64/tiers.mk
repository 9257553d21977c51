# SPDX-License-Identifier: GPL-2.0 OR MIT
# The compiler flags of each tier in tiers.h.
weft-simd-tiers := neon

weft-flags-generic := -mgeneral-regs-only
weft-flags-neon :=
