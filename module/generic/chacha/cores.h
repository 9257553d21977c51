/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The ChaCha cores and their contracts. */
#ifndef WEFT_CHACHA_CORES_H
#define WEFT_CHACHA_CORES_H

#include "dispatch/tier.h"

#include <weft/chacha.h>

#define WEFT_HCHACHA_NONCE_SIZE 16

/* A batch is one block for each 32-bit lane of a vector. */
#define WEFT_CHACHA_BATCH_BYTES(vec_bytes) ((vec_bytes) / 4 * 64)

/* A set is one block for each 128 bits of a vector. */
#define WEFT_CHACHA_SET_BYTES(vec_bytes) ((vec_bytes)*4)

/*
 * The key is not copied: a vector load that follows narrow stores stalls, and a
 * copy would have to be wiped.
 */
struct weft_chacha_state {
	const u8 *key;
	u32 counter; /* of the next block; each core advances it */
	u32 nonce[3];
	u32 double_rounds; /* 6 or 10 */
};

/*
 * Writes @blocks blocks of keystream, from one up to a batch. It may write the
 * blocks that follow too, up to the end of a set.
 */
DECLARE_CORE(chacha_keystream, struct weft_chacha_state *state, u8 *out,
	     size_t blocks)

/*
 * Encrypts @len bytes: whole batches, from one up to a section. Given two or
 * more, it may leave secrets in @scratch, which is aligned to a vector and
 * holds two batches or the widest tier's one, whichever is less.
 */
DECLARE_CORE(chacha_batches, struct weft_chacha_state *state, u8 *dst,
	     const u8 *src, size_t len, void *scratch)

/*
 * Encrypts a whole message of up to a set, and leaves no secret on the stack.
 */
DECLARE_SIMD_CORE(chacha_short, const struct weft_chacha_state *state, u8 *dst,
		  const u8 *src, size_t len)

/* Derives XChaCha's subkey. With one block to make, vectors gain nothing. */
void weft_hchacha_generic(u8 subkey[WEFT_CHACHA_KEY_SIZE],
			  const u8 key[WEFT_CHACHA_KEY_SIZE],
			  const u8 nonce[WEFT_HCHACHA_NONCE_SIZE],
			  u32 double_rounds);

#endif /* WEFT_CHACHA_CORES_H */
