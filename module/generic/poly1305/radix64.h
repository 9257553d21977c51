/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Poly1305 in 64-bit limbs, in general registers (RFC 8439, section 2.5). */
#ifndef WEFT_POLY1305_RADIX64_H
#define WEFT_POLY1305_RADIX64_H

#include "dispatch/core.h"
#include "poly1305/cores.h"
#include "poly1305/partial.h"
#include "scalar.h"

/*
 * h = h * r mod p. Before: h[2] <= 6. After: h[2] <= 4.
 *
 * Clamping leaves r[0], r[1] < 2^60, and r[1] a multiple of 4. As 2^130 = 5 mod
 * p, r[1] * 2^128 is then r1_folded, which is under 1.25 * 2^60.
 */
static __always_inline void
poly1305_times_r(u64 h[3], const struct weft_poly1305_state *key)
{
	u64 low[2], high[2], product[2], top, wrapped, middle;

	/*
	 * The product is low + high * 2^64. What lies above 2^130 comes back
	 * times 5. That has the longest way to go, so the pins put it first.
	 */
	mul_wide(high, h[0], key->r[1]);
	mul_wide(product, h[1], key->r[0]);
	top = h[2] * key->r[0];
	scalar_pin(top);
	add_128(high, product[0], product[1]);
	high[1] += top; /* < 8 * 2^60 */
	scalar_pin(high[1]);
	wrapped = (high[1] >> 2) * 5;
	scalar_pin(wrapped);

	middle = h[2] * key->r1_folded;
	scalar_pin(middle);
	mul_wide(low, h[0], key->r[0]);
	mul_wide(product, h[1], key->r1_folded);
	add_128(low, product[0], product[1]);

	h[0] = low[0];
	h[1] = low[1] + middle; /* < 10 * 2^60 */
	h[2] = high[1] & 3;
	add_192(h, wrapped, high[0], 0);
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
	to[0] = from[0];
	to[1] = from[1];
	to[2] = from[2];
}

enum poly1305_padding {
	POLY1305_PAD_WITH_ONE, /* as Poly1305 ends a message */
	POLY1305_PAD_WITH_ZEROES, /* as the AEAD ends each of its parts */
};

/* Absorbs any number of bytes. */
static __always_inline void poly1305_bytes(u64 h[3],
					   struct weft_poly1305_state *key,
					   const u8 *data, size_t len,
					   enum poly1305_padding padding)
{
	const u8 *end = data + round_down(len, WEFT_POLY1305_BLOCK_SIZE);
	bool whole = padding == POLY1305_PAD_WITH_ZEROES;
	u64 last[2];

	for (; data != end; data += WEFT_POLY1305_BLOCK_SIZE)
		poly1305_block(h, key, data, 1);

	/* Loading r again frees its registers for the partial block. */
	keep_in_memory(*key);
	if (len % WEFT_POLY1305_BLOCK_SIZE) {
		poly1305_load_partial(last, data,
				      len % WEFT_POLY1305_BLOCK_SIZE, !whole);
		add_192(h, last[0], last[1], whole);
		poly1305_times_r(h, key);
	}
}

static __always_inline void
poly1305_clamp_r(struct weft_poly1305_state *state,
		 const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	u64 r1 = get_unaligned_le64(key + 8) & 0x0ffffffc0ffffffc;

	state->r[0] = get_unaligned_le64(key) & 0x0ffffffc0fffffff;
	state->r[1] = r1;
	state->r1_folded = r1 + (r1 >> 2);
}

static __always_inline void
poly1305_set_key(struct weft_poly1305_state *state,
		 const u8 key[WEFT_POLY1305_KEY_SIZE])
{
	poly1305_clamp_r(state, key);
	state->s[0] = get_unaligned_le64(key + 16);
	state->s[1] = get_unaligned_le64(key + 24);
}

static __always_inline void poly1305_write_tag(u8 tag[WEFT_POLY1305_TAG_SIZE],
					       u64 h[3], u64 s0, u64 s1)
{
	u64 h_plus_5[3];

	/*
	 * h < 2p, so p goes into it once if h + 5 reaches 2^130, and else not
	 * at all. Modulo 2^128, taking p away is adding 5.
	 */
	poly1305_copy(h_plus_5, h);
	add_192(h_plus_5, 5, 0, 0);
	add_128(h, s0, s1);
	add_128(h, (h_plus_5[2] >> 2) * 5, 0);

	put_unaligned_le64(h[0], tag);
	put_unaligned_le64(h[1], tag + 8);
}

#endif /* WEFT_POLY1305_RADIX64_H */
