// SPDX-License-Identifier: GPL-2.0 OR MIT
/* GCM's cores for keys and for the ends of a message. See cores.h. */
#include "aes/counter.h"
#include "aes/partial.h"
#include "gcm/ghash.h"

static __always_inline vec32 dot(vec32 a, vec32 b)
{
	struct products product = {};

	products_add(&product, a, b, fold_halves(b));
	return products_reduce(&product);
}

static __always_inline vec32 times_x(vec32 v)
{
	const vec64 modulus = QUADS_OF(1, POLYVAL_MODULUS);
	vec64 tops = (vec64)v >> 63;

	return (vec32)((vec64)v << 1 ^ vec_low_halves((vec64){}, tops) ^
		       (-vec_high_halves(tops, tops) & modulus));
}

void CORE(ghash_powers)(struct weft_ghash_key *key, const u8 *h)
{
	vec32 first = times_x(vec_reverse_bytes(vec_load_quad(h)));

	quad_store(key->powers[WEFT_GHASH_POWERS - 1], vec_quad(first, 0));

	/* The @n that are known, times the highest of them, are the next @n. */
	for (size_t n = 1; n < WEFT_GHASH_POWERS; n *= 2) {
		u8(*known)[16] = &key->powers[WEFT_GHASH_POWERS - n];
		u8(*next)[16] = known - n;
		vec32 highest = vec_load_quad(known[0]), power;

		for (size_t i = 0; n < VEC_QUADS && i < n; i++) {
			power = dot(vec_load_quad(known[i]), highest);
			quad_store(next[i], vec_quad(power, 0));
		}
		for (size_t i = 0; i + VEC_QUADS <= n; i += VEC_QUADS)
			vec_store(next[i], dot(vec_load(known[i]), highest));
	}

	for (size_t i = 0; i < WEFT_GHASH_POWERS; i += VEC_QUADS)
		vec_store(key->folded[i],
			  fold_halves(vec_load(key->powers[i])));
}

/* ghash_add() of one block, whose bytes are reversed already. */
static __always_inline void add_block(struct products *sum,
				      const struct weft_ghash_key *key,
				      size_t index, vec32 block)
{
	products_add(sum, block, vec_load_quad(key->powers[index]),
		     vec_load_quad(key->folded[index]));
}

/*
 * Adds @len bytes, to which @later more blocks will be added. Returns what is
 * left of @hash for the next block: all of it, or zero.
 */
static __always_inline vec32 add_bytes(struct products *sum,
				       const struct weft_ghash_key *key,
				       vec32 hash, const u8 *data, size_t len,
				       size_t later)
{
	size_t index = WEFT_GHASH_POWERS - later - DIV_ROUND_UP(len, 16);
	u64 halves[2];
	vec32 block;

	for (; len >= VEC_BYTES; len -= VEC_BYTES, data += VEC_BYTES) {
		ghash_add(sum, key, index, data, hash);
		index += VEC_QUADS;
		hash = (vec32){};
	}
	for (; VEC_QUADS > 1 && len >= 16; len -= 16, data += 16) {
		block = vec_reverse_bytes(vec_from_quad(quad_load(data)));
		add_block(sum, key, index++, block ^ hash);
		hash = (vec32){};
	}
	if (!len)
		return hash;

	load_partial_block(halves, data, len);
	block = vec_from_quad(((quad32)(quad64){ halves[0], halves[1] }));
	add_block(sum, key, index, vec_reverse_bytes(block) ^ hash);
	return (vec32){};
}

void CORE(ghash_short)(const struct weft_ghash_key *key, u8 *hash,
		       const u8 *data, size_t len)
{
	struct products sum = {};

	add_bytes(&sum, key, vec_from_quad(quad_load(hash)), data, len, 0);
	quad_store(hash, vec_xor_of_quads(products_reduce(&sum)));
}

void CORE(gcm_start)(struct weft_gcm_state *state, const u8 *ad, size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	vec32 j0 = vec_reverse_bytes(
		counter_start(state->nonce, WEFT_GCM_TAG_COUNT));
	struct products sum = {};

	quad_store(state->tag,
		   vec_quad(aes_vector(j0, &key->cipher, false), 0));
	add_bytes(&sum, &key->hash, (vec32){}, ad, len, 0);
	quad_store(state->hash, vec_xor_of_quads(products_reduce(&sum)));
}

void CORE(ghash_last)(struct weft_gcm_state *state, const u8 *data, size_t len,
		      u64 ad_len, u64 text_len)
{
	const struct weft_ghash_key *key = &state->key->hash;
	quad32 lengths = (quad32)(quad64){ text_len * 8, ad_len * 8 };
	vec32 hash = vec_from_quad(quad_load(state->hash));
	struct products sum = {};

	hash = add_bytes(&sum, key, hash, data, len, 1);
	add_block(&sum, key, WEFT_GHASH_POWERS - 1,
		  vec_from_quad(lengths) ^ hash);

	hash = vec_reverse_bytes(products_reduce(&sum));
	quad_store(state->tag, quad_load(state->tag) ^ vec_xor_of_quads(hash));
}
