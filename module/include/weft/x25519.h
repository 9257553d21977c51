/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* X25519 (RFC 7748). */
#ifndef _WEFT_X25519_H
#define _WEFT_X25519_H

#include <linux/types.h>

#define WEFT_X25519_KEY_SIZE 32

#endif /* _WEFT_X25519_H */
