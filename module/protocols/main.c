// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A library over weft.ko's exported functions, with no state of its own. */
#include <linux/module.h>
#include <weft/version.h>

MODULE_DESCRIPTION("NaCl box, HPKE, QUIC packet protection and Merkle trees");
MODULE_VERSION(WEFT_VERSION);
MODULE_LICENSE("Dual MIT/GPL");
