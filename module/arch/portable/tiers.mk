# SPDX-License-Identifier: GPL-2.0 OR MIT
weft-vector-tiers :=
weft-aes-tiers :=
