// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that encrypt and hash in one pass. Their contracts are in cores.h. */
#include "aes/counter.h"
#include "gcm/ghash.h"

#define FIRST_POWER (WEFT_GHASH_POWERS - BATCH * VEC_QUADS)

/* An AES step of the eighths @from to @to of a batch. */
static __always_inline void step_part(vec32 x[BATCH], vec32 round_key, int from,
				      int to)
{
	unrolled_for(i, BATCH)
		if (i * 8 / BATCH >= from && i * 8 / BATCH < to)
			x[i] = aes_step(x[i], round_key, false);
}

/*
 * An AES step of a batch, and ghash_add() of vector @i of @ciphertext. Zen's
 * multiplications are microcoded, and break up its dispatch groups of six. Of
 * all the ways to deal the steps between them, this one is the fastest there.
 */
static __always_inline void step_and_hash(vec32 x[BATCH], const u8 *key_bytes,
					  struct products *sum,
					  const struct weft_ghash_key *key,
					  const u8 *ciphertext, int i,
					  vec32 hash)
{
	const size_t index = FIRST_POWER + i * VEC_QUADS;
	vec32 round_key = vec_load_quad(key_bytes);
	vec32 blocks = ghash_load(ciphertext + i * VEC_BYTES) ^ hash;
	vec32 power = vec_load(key->powers[index]), product;

	vec_pin(blocks);
	product = vec_clmul_low(blocks, power);
	step_part(x, round_key, 0, 3);
	accumulate(&sum->low, product);
	product = vec_clmul_high(blocks, power);
	step_part(x, round_key, 3, 5);
	accumulate(&sum->high, product);
	product = vec_clmul_low(fold_halves(blocks),
				vec_load(key->folded[index]));
	step_part(x, round_key, 5, 8);
	accumulate(&sum->middle, product);
}

/* Encrypts one batch and hashes one. Returns the new @hash. */
static __always_inline vec32 crypt_and_hash(const struct weft_aes_gcm_key *key,
					    round_keys common, u8 *dst,
					    const u8 *src, vec32 *counter,
					    const u8 *ciphertext, vec32 hash)
{
	struct products sum = {};
	vec32 x[BATCH];

	/* GCC would keep each key's address in a register of its own. */
	scalar_pin(common);

	counter_blocks(x, BATCH, counter);
	aes_begin(x, BATCH, key->cipher.keys, common, false);
	unrolled_for(i, AES_COMMON_STEPS) {
		if (i < BATCH)
			step_and_hash(x, common[i], &sum, &key->hash,
				      ciphertext, i, i ? (vec32){} : hash);
		else
			aes_steps(x, BATCH, common[i], false);
	}
	counter_xor(dst, src, x, aes_wind_up(x, BATCH, common, false));
	return ghash_reduce(&sum);
}

/* The hash is one batch behind the cipher. */
void CORE(gcm_seal_groups)(struct weft_gcm_state *state, u8 *dst, const u8 *src,
			   size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	round_keys common = aes_common_keys(&key->cipher);
	vec32 counter = counter_start(state->nonce, state->count), hash;
	struct products sum = {};

	counter_crypt_batch(key->cipher.keys, common, dst, src, &counter);

	hash = vec_from_quad(quad_load(state->hash));
	for (len -= BATCH_BYTES; len; len -= BATCH_BYTES) {
		src += BATCH_BYTES;
		/* Lest the compiler carry the ciphertext over, on the stack. */
		barrier();
		hash = crypt_and_hash(key, common, dst + BATCH_BYTES, src,
				      &counter, dst, hash);
		dst += BATCH_BYTES;
	}

	barrier();
	unrolled_for(i, BATCH)
		ghash_add(&sum, &key->hash, FIRST_POWER + i * VEC_QUADS,
			  dst + i * VEC_BYTES, i ? (vec32){} : hash);
	quad_store(state->hash, vec_quad(ghash_reduce(&sum), 0));
}

void CORE(gcm_open_groups)(struct weft_gcm_state *state, u8 *dst, const u8 *src,
			   size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	round_keys common = aes_common_keys(&key->cipher);
	vec32 counter = counter_start(state->nonce, state->count);
	vec32 hash = vec_from_quad(quad_load(state->hash));

	do {
		hash = crypt_and_hash(key, common, dst, src, &counter, src,
				      hash);
		dst += BATCH_BYTES;
		src += BATCH_BYTES;
	} while (len -= BATCH_BYTES);
	quad_store(state->hash, vec_quad(hash, 0));
}
