// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that encrypt and hash in one pass. cores.h has the contracts. */
#include "aes/counter.h"
#include "gcm/ghash.h"

#define FIRST_POWER (WEFT_GHASH_POWERS - BATCH * VEC_QUADS)

/* Of 16 registers, the batch and the hash leave none for it. */
#define COUNTER_IN_MEMORY (VEC_REGISTERS == 16)

/* The hash, the counter and their constants take 14. */
#define SPARE_REGISTERS (VEC_REGISTERS - BATCH - 14)

static __always_inline void wipe_counter(vec32 *counter)
{
	if (COUNTER_IN_MEMORY) {
		*counter = (vec32){};
		keep_in_memory(*counter);
	}
}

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
static __always_inline void step_and_hash(vec32 x[BATCH], vec32 round_key,
					  struct products *sum,
					  const struct weft_ghash_key *key,
					  const u8 *ciphertext, int i,
					  vec32 hash)
{
	const size_t index = FIRST_POWER + i * VEC_QUADS;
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
static __always_inline vec32 crypt_and_hash(struct aes *aes,
					    const struct weft_ghash_key *key,
					    u8 *dst, const u8 *src,
					    vec32 *counter,
					    const u8 *ciphertext, vec32 hash)
{
	struct products sum = {};
	vec32 x[BATCH];

	counter_blocks(x, BATCH, counter);
	if (COUNTER_IN_MEMORY)
		keep_in_memory(*counter);
	aes_begin(aes, x, BATCH);
	unrolled_for(i, AES_COMMON_STEPS) {
		if (i < BATCH)
			step_and_hash(x, aes_key(aes, i), &sum, key, ciphertext,
				      i, i ? (vec32){} : hash);
		else
			aes_steps(aes, x, BATCH, aes_key(aes, i));
	}
	counter_xor(dst, src, x, aes_wind_up(aes, x, BATCH));
	return ghash_reduce(&sum);
}

/* The hash is one batch behind the cipher. */
void CORE(gcm_seal_groups)(struct weft_gcm_state *state, u8 *dst, const u8 *src,
			   size_t len)
{
	const struct weft_aes_gcm_key *key = state->key;
	struct aes aes;
	vec32 counter = counter_start(state->nonce, state->count), hash;
	struct products sum = {};

	aes_init(&aes, &key->cipher, false, SPARE_REGISTERS);
	counter_crypt_batch(&aes, dst, src, &counter);

	hash = vec_from_quad(quad_load(state->hash));
	for (len -= BATCH_BYTES; len; len -= BATCH_BYTES) {
		src += BATCH_BYTES;
		/* Lest the compiler carry the ciphertext over, on the stack. */
		barrier();
		hash = crypt_and_hash(&aes, &key->hash, dst + BATCH_BYTES, src,
				      &counter, dst, hash);
		dst += BATCH_BYTES;
	}
	wipe_counter(&counter);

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
	struct aes aes;
	vec32 counter = counter_start(state->nonce, state->count);
	vec32 hash = vec_from_quad(quad_load(state->hash));

	aes_init(&aes, &key->cipher, false, SPARE_REGISTERS);
	do {
		hash = crypt_and_hash(&aes, &key->hash, dst, src, &counter, src,
				      hash);
		dst += BATCH_BYTES;
		src += BATCH_BYTES;
	} while (len -= BATCH_BYTES);
	wipe_counter(&counter);
	quad_store(state->hash, vec_quad(hash, 0));
}
