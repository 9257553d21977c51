/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#include "nist/nonce.h"

#include "hash/hmac.h"
#include "dispatch/simd.h"

/* out = HMAC_K(V | tail) */
static noinline void mac(struct weft_nonces *nonces, u8 *out, const u8 *tail,
			 size_t tail_len)
{
	const struct weft_hasher *hasher = nonces->hasher;
	union weft_hash_state state __no_auto_init;

	memcpy(&state, &nonces->inner,
	       weft_hash_info(hasher->algorithm)->state_size);
	weft_hasher_update(hasher, &state, nonces->v, hasher->digest_len);
	if (tail_len)
		weft_hasher_update(hasher, &state, tail, tail_len);
	weft_hasher_hmac_finish(hasher, &state, &nonces->outer, out);
}

static void set_k(struct weft_nonces *nonces, const u8 *k)
{
	weft_hasher_hmac_start(nonces->hasher, &nonces->inner, &nonces->outer,
			       k, nonces->hasher->digest_len);
}

static void next_v(struct weft_nonces *nonces)
{
	mac(nonces, nonces->v, NULL, 0);
}

/* K = HMAC_K(V | tail), and then V = HMAC_K(V). */
static void next_k(struct weft_nonces *nonces, const u8 *tail, size_t tail_len)
{
	u8 k[WEFT_HASH_MAX_DIGEST_SIZE] __no_auto_init;

	mac(nonces, k, tail, tail_len);
	set_k(nonces, k);
	next_v(nonces);
}

void CURVE(nonces_start)(struct weft_nonces *nonces,
			 const struct weft_hasher *hasher, const number *key,
			 const number *h)
{
	static const u8 zeroes[WEFT_HASH_MAX_DIGEST_SIZE];
	u8 tail[1 + 2 * NUMBER_BYTES] __no_auto_init;

	nonces->hasher = hasher;
	nonces->drawn = false;
	memset(nonces->v, 1, sizeof(nonces->v));
	set_k(nonces, zeroes);

	number_to_be(tail + 1, key);
	number_to_be(tail + 1 + NUMBER_BYTES, h);
	for (tail[0] = 0; tail[0] < 2; tail[0]++)
		next_k(nonces, tail, sizeof(tail));
}

void CURVE(nonces_draw)(struct weft_nonces *nonces, number *k)
{
	size_t size = nonces->hasher->digest_len;
	u8 t[NUMBER_BYTES] __no_auto_init;

	if (nonces->drawn)
		next_k(nonces, &(const u8){ 0 }, 1);
	nonces->drawn = true;

	for (size_t at = 0; at < sizeof(t); at += size) {
		next_v(nonces);
		memcpy(t + at, nonces->v, min(size, sizeof(t) - at));
	}
	number_from_be(k, t);
}
