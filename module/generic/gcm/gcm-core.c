// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that encrypt and hash in one pass. See cores.h for the contracts. */
#include "aes/counter.h"
#include "gcm/ghash.h"

#define FIRST_POWER (WEFT_GHASH_POWERS - BATCH * VEC_QUADS)

/* Vector @i of a batch of @ciphertext. */
static __always_inline void hash_vector(struct products *sum,
					const struct weft_ghash_key *key,
					const u8 *ciphertext, int i,
					quad32 hash)
{
	ghash_add(sum, key, FIRST_POWER + i * VEC_QUADS,
		  ciphertext + i * VEC_BYTES,
		  i ? (vec32){} : vec_from_quad(hash));
}

/*
 * Encrypts one batch and hashes one, a vector after each round, so that the AES
 * units and the multiplier are busy together.
 */
static __always_inline void crypt_and_hash(const struct weft_aes_gcm_key *key,
					   round_keys common, u8 *dst,
					   const u8 *src, vec32 *counter,
					   const u8 *ciphertext, quad32 *hash)
{
	struct products sum = {};
	vec32 x[BATCH], last_key;

	counter_blocks(x, BATCH, counter);
	aes_begin(x, BATCH, key->cipher.keys, common, false);
	unrolled_for(step, AES_COMMON_STEPS) {
		if (step < BATCH)
			hash_vector(&sum, &key->hash, ciphertext, step, *hash);
		aes_steps(x, BATCH, common[step], false);
	}
	*hash = ghash_reduce(&sum);
	last_key = aes_wind_up(x, BATCH, common, false);
	counter_xor(dst, src, x, last_key);
}

/* The hash is one batch behind the cipher. */
void CORE(gcm_seal_groups)(struct weft_gcm_state *state, u8 *dst, const u8 *src,
			   size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	round_keys common = aes_common_keys(&key->cipher);
	vec32 counter = counter_start(state->nonce, state->count);
	struct products sum = {};
	quad32 hash;

	counter_crypt_batch(key->cipher.keys, common, dst, src, &counter);

	hash = quad_load(state->hash);
	for (size_t at = BATCH_BYTES; at < len; at += BATCH_BYTES) {
		barrier();
		crypt_and_hash(key, common, dst + at, src + at, &counter,
			       dst + at - BATCH_BYTES, &hash);
	}

	barrier();
	unrolled_for(i, BATCH)
		hash_vector(&sum, &key->hash, dst + len - BATCH_BYTES, i, hash);
	quad_store(state->hash, ghash_reduce(&sum));
}

void CORE(gcm_open_groups)(struct weft_gcm_state *state, u8 *dst, const u8 *src,
			   size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	round_keys common = aes_common_keys(&key->cipher);
	vec32 counter = counter_start(state->nonce, state->count);
	quad32 hash = quad_load(state->hash);

	for (size_t at = 0; at < len; at += BATCH_BYTES)
		crypt_and_hash(key, common, dst + at, src + at, &counter,
			       src + at, &hash);
	quad_store(state->hash, hash);
}
