# SPDX-License-Identifier: GPL-2.0 OR MIT
weft-narrow-tiers :=
weft-aes-tiers :=
