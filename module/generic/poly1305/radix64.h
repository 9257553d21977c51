/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Poly1305 in 64-bit limbs, in general registers (RFC 8439, section 2.5). */
#ifndef WEFT_POLY1305_RADIX64_H
#define WEFT_POLY1305_RADIX64_H

#include "core.h"
#include "poly1305/cores.h"
#include "scalar.h"

/*
 * h = h * r mod p. Before: h[2] <= 6. After: h[2] <= 4.
 *
 * Clamping leaves r[0], r[1] < 2^60, and r[1] a multiple of 4. As 2^130 = 5 mod p,
 * r[1] * 2^128 is then r1_folded, which is under 1.25 * 2^60.
 */
static __always_inline void
poly1305_times_r(u64 h[3], const struct weft_poly1305_state *key)
{
	u64 low[2], high[2], product[2];

	mul_wide(high, h[0], key->r[1]);
	mul_wide(low, h[0], key->r[0]);
	mul_wide(product, h[1], key->r[0]);
	add_128(high, product[0], product[1]);
	mul_wide(product, h[1], key->r1_folded);
	add_128(low, product[0], product[1]);
	high[1] += h[2] * key->r[0]; /* < 8 * 2^60 */
	low[1] += h[2] * key->r1_folded; /* < 10 * 2^60 */

	/* That is low + high * 2^64. What lies above 2^130 comes back times 5. */
	h[0] = low[0];
	h[1] = low[1];
	h[2] = high[1] & 3;
	add_192(h, (high[1] >> 2) * 5, high[0], 0);
}

/* h = (h + block) * r mod p. h[2] <= 4 before and after. */
static __always_inline void
poly1305_block(u64 h[3], const struct weft_poly1305_state *key, const u8 *block,
	       u64 pad_bit)
{
	add_192(h, get_unaligned_le64(block), get_unaligned_le64(block + 8),
		pad_bit);
	poly1305_times_r(h, key);
}

static __always_inline void poly1305_copy(u64 to[3], const u64 from[3])
{
	unrolled_for(i, 3)
		to[i] = from[i];
}

#endif /* WEFT_POLY1305_RADIX64_H */
