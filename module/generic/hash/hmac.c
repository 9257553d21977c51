// SPDX-License-Identifier: GPL-2.0 OR MIT
/* HMAC and HKDF, written once over any hash. */
#include "hash/hmac.h"

#include "dispatch/simd.h"

#define INNER_PAD 0x3636363636363636ULL
#define OUTER_PAD 0x5c5c5c5c5c5c5c5cULL

/* XORs @pad into the key's @block, and starts a hash with that. */
static void start_padded(const struct weft_hasher *hasher, void *state,
			 u64 block[], u64 pad)
{
	size_t size = weft_hash_info(hasher->algorithm)->block_size;

	for (size_t i = 0; i < size / sizeof(u64); i++)
		block[i] ^= pad;
	weft_hasher_start(hasher, state, NULL, 0);
	weft_hasher_update(hasher, state, (const u8 *)block, size);
}

void weft_hasher_hmac_start(const struct weft_hasher *hasher, void *inner,
			    void *outer, const u8 *key, size_t key_len)
{
	u64 block[WEFT_HASH_MAX_BLOCK_SIZE / sizeof(u64)] = {};

	if (key_len > weft_hash_info(hasher->algorithm)->block_size) {
		/* In @inner, since a one-shot digest takes more stack. */
		weft_hasher_start(hasher, inner, NULL, 0);
		weft_hasher_update(hasher, inner, key, key_len);
		weft_hasher_finish(hasher, inner, (u8 *)block);
	} else if (key_len) {
		memcpy(block, key, key_len);
	}

	start_padded(hasher, inner, block, INNER_PAD);
	start_padded(hasher, outer, block, INNER_PAD ^ OUTER_PAD);
	memzero_explicit(block, sizeof(block));
}

/* The inner digest passes through @between, which may be @mac. */
static __always_inline void finish_both(const struct weft_hasher *hasher,
					void *inner, const void *outer,
					u8 *between, u8 *mac)
{
	weft_hasher_finish(hasher, inner, between);
	memcpy(inner, outer, weft_hash_info(hasher->algorithm)->state_size);
	weft_hasher_update(hasher, inner, between, hasher->digest_len);
	weft_hasher_finish(hasher, inner, mac);
}

void weft_hasher_hmac_finish(const struct weft_hasher *hasher, void *inner,
			     const void *outer, u8 *mac)
{
	u8 digest[WEFT_HASH_MAX_DIGEST_SIZE] __no_auto_init;

	finish_both(hasher, inner, outer, digest, mac);
	memzero_explicit(digest, sizeof(digest));
}

void weft_hasher_hmac(const struct weft_hasher *hasher, u8 *mac, const u8 *data,
		      size_t len, const u8 *key, size_t key_len)
{
	union weft_hash_state inner __no_auto_init, outer __no_auto_init;

	weft_hasher_hmac_start(hasher, &inner, &outer, key, key_len);
	weft_hasher_update(hasher, &inner, data, len);
	weft_hasher_hmac_finish(hasher, &inner, &outer, mac);
	memzero_explicit(&outer, sizeof(outer));
}

/* Not inlined, so that its frame and that of the key's set-up do not add up. */
static noinline void expand(const struct weft_hasher *hasher, void *inner,
			    const void *outer, u8 *out, size_t len,
			    const u8 *info, size_t info_len)
{
	union weft_hash_state state __no_auto_init;

	/* T(n) = HMAC(PRK, T(n - 1) | info | n), and T(0) is empty. */
	for (u8 n = 1; len; n++) {
		size_t size = hasher->digest_len;
		/* A partial block is the last, so it can take @inner's room. */
		u8 *block = len < size ? inner : out;

		memcpy(&state, inner,
		       weft_hash_info(hasher->algorithm)->state_size);
		if (n > 1)
			weft_hasher_update(hasher, &state, out - size, size);
		weft_hasher_update(hasher, &state, info, info_len);
		weft_hasher_update(hasher, &state, &n, 1);
		finish_both(hasher, &state, outer, block, block);

		if (len < size) {
			memcpy(out, block, len);
			return;
		}
		out += size;
		len -= size;
	}
}

void weft_hasher_hkdf_expand(const struct weft_hasher *hasher, u8 *out,
			     size_t len, const u8 *prk, size_t prk_len,
			     const u8 *info, size_t info_len)
{
	union weft_hash_state key[2] __no_auto_init;

	weft_hasher_hmac_start(hasher, &key[0], &key[1], prk, prk_len);
	expand(hasher, &key[0], &key[1], out, len, info, info_len);
	memzero_explicit(key, sizeof(key));
}
