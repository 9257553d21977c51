/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Poly1305 cores and their contracts. p is 2^130 - 5. */
#ifndef WEFT_POLY1305_CORES_H
#define WEFT_POLY1305_CORES_H

#include "memory/cores.h"

#include <weft/poly1305.h>

/* Below this, making the powers of r takes longer than vectors would save. */
#define WEFT_POLY1305_SHORT_BYTES 512

/* The scalar cores spill no secret, so the stack needs no wipe after them. */

/* Sets up @state, with r clamped and h zero. */
void weft_poly1305_setkey_generic(struct weft_poly1305_state *state,
				  const u8 key[WEFT_POLY1305_KEY_SIZE]);

/*
 * h = (h + block + pad_bit * 2^128) * r mod p, for each block in @len bytes:
 * from one up to a section. @pad_bit is 1, or 0 for a single block that holds
 * its own padding.
 */
void weft_poly1305_blocks_generic(struct weft_poly1305_state *state,
				  const u8 *data, size_t len, u64 pad_bit);

/* tag = ((h mod p) + s) mod 2^128 */
void weft_poly1305_tag_generic(const struct weft_poly1305_state *state,
			       u8 tag[WEFT_POLY1305_TAG_SIZE]);

/* All three in one, for a whole message under WEFT_POLY1305_SHORT_BYTES. */
void weft_poly1305_short_generic(const u8 key[WEFT_POLY1305_KEY_SIZE],
				 u8 tag[WEFT_POLY1305_TAG_SIZE], const u8 *data,
				 size_t len);

/* A group is one block for each 64-bit lane of a vector. */
#define WEFT_POLY1305_GROUP_BYTES(vec_bytes) ((vec_bytes) / 8 * 16)

/* The stride is how many groups share one carry chain. */
#define WEFT_POLY1305_MAX_STRIDE 4

/* The vector cores hold numbers as five 26-bit limbs. */
#define WEFT_POLY1305_LIMBS 5

/* A multiplier for all lanes. Products that pass 2^130 take the second half. */
struct weft_poly1305_power {
	u32 limb[WEFT_POLY1305_LIMBS];
	u32 limb_times_5[WEFT_POLY1305_LIMBS];
};

/* With n blocks in a group: */
struct weft_poly1305_powers {
	/* r^n down to r, one for each lane, in the order of the blocks there */
	u32 of_lane[WEFT_POLY1305_LIMBS][WEFT_MAX_VEC_BYTES / 8];
	/* r^n, r^2n, and so on up to the stride */
	struct weft_poly1305_power of_groups[WEFT_POLY1305_MAX_STRIDE];
	size_t stride;
} __aligned(WEFT_WIPE_UNIT);

/* Fills in @powers, for the same tier's weft_poly1305_groups(). */
DECLARE_SIMD_CORE(poly1305_powers, const struct weft_poly1305_state *state,
		  struct weft_poly1305_powers *powers, size_t stride)

/* As weft_poly1305_blocks(), for whole groups, from one up to a section. */
DECLARE_SIMD_CORE(poly1305_groups, struct weft_poly1305_state *state,
		  const struct weft_poly1305_powers *powers, const u8 *data,
		  size_t len)

#endif /* WEFT_POLY1305_CORES_H */
