/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Keeping a buffer of keystream: what the ChaCha mode and the AEAD share. */
#ifndef WEFT_CHACHA_KEYSTREAM_H
#define WEFT_CHACHA_KEYSTREAM_H

#include "chacha/chacha.h"

#define CHACHA20_DOUBLE_ROUNDS 10
#define CHACHA12_DOUBLE_ROUNDS 6

static_assert(WEFT_CHACHA_BATCH_BYTES(WEFT_MAX_VEC_BYTES) <= WEFT_XOR_MAX_BYTES);

static __always_inline size_t chacha_batch_bytes(enum weft_tier tier)
{
	return WEFT_CHACHA_BATCH_BYTES(weft_vec_bytes(tier));
}

/* The caller sets the counter and the nonce. */
static __always_inline void keystream_init(struct weft_chacha_keystream *ks,
					   const u8 *key, u32 double_rounds,
					   size_t len)
{
	ks->state.key = key;
	ks->state.double_rounds = double_rounds;
	ks->next = 0;
	ks->end = 0;
	ks->written = 0;
	ks->remaining = len;
}

/* Turns ChaCha into XChaCha, by folding 16 bytes of nonce into the key. */
static __always_inline void
keystream_extend_nonce(struct weft_chacha_keystream *ks, const u8 *nonce)
{
	weft_hchacha_generic(ks->subkey, ks->state.key, nonce,
			     ks->state.double_rounds);
	ks->state.key = ks->subkey;
	ks->state.nonce[1] = get_unaligned_le32(nonce + 16);
	ks->state.nonce[2] = get_unaligned_le32(nonce + 20);
}

static __always_inline void
keystream_set_nonce(struct weft_chacha_keystream *ks, const u8 *nonce)
{
	ks->state.nonce[0] = get_unaligned_le32(nonce);
	ks->state.nonce[1] = get_unaligned_le32(nonce + 4);
	ks->state.nonce[2] = get_unaligned_le32(nonce + 8);
}

/*
 * Books the buffer for a core of @tier to fill with @len bytes, or a batch if
 * that is less. Returns the number of blocks.
 */
static __always_inline size_t keystream_book(struct weft_chacha_keystream *ks,
					     enum weft_tier tier, size_t len)
{
	size_t set_bytes = 4 * weft_vec_bytes(tier);

	len = min(len, chacha_batch_bytes(tier));
	ks->next = 0;
	ks->end = round_up(len, WEFT_CHACHA_BLOCK_SIZE);
	ks->written = max(ks->written, round_up(ks->end, set_bytes));
	return ks->end / WEFT_CHACHA_BLOCK_SIZE;
}

/* How much of @len the buffer can serve. */
static __always_inline size_t
keystream_ready(const struct weft_chacha_keystream *ks, size_t len)
{
	return min(len, ks->end - ks->next);
}

/* Encrypts @len <= keystream_ready() bytes, in a section with room for them. */
static __always_inline void keystream_xor(struct weft_chacha_keystream *ks,
					  struct weft_simd *simd, u8 *dst,
					  const u8 *src, size_t len)
{
	call_core(simd->tier, xor, dst, src, ks->buffer + ks->next, len);
	simd->room -= len;
	ks->next += len;
}

/* Wipes the keystream and the stack, and leaves the last section. */
static __always_inline void keystream_finish(struct weft_chacha_keystream *ks,
					     struct weft_simd *simd)
{
	weft_simd_finish(simd, ks->subkey, sizeof(ks->subkey) + ks->written);
}

#endif /* WEFT_CHACHA_KEYSTREAM_H */
