/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ECDH and ECDSA on NIST's curve P-256. */
#ifndef _WEFT_P256_H
#define _WEFT_P256_H

#include <weft/hash.h>

#define WEFT_P256_SCALAR_SIZE 32
#define WEFT_P256_POINT_SIZE 64
#define WEFT_P256_SIGNATURE_SIZE 64

#endif /* _WEFT_P256_H */
