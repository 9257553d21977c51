/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES on several vectors at once, with a block in each quad.
 *
 * x86's instructions end a round by adding its key, and Arm's begin one so.
 * The tier therefore supplies a step for each round key, which together make up
 * the cipher, or with @inverse the equivalent inverse cipher:
 *
 *	aes_step_first(x, key, inverse)
 *	aes_step(x, key, inverse)
 *	aes_step_penultimate(x, key, inverse)
 *	aes_step_last(x, key, inverse)		which ends by adding @key
 */
#ifndef WEFT_AES_ROUNDS_H
#define WEFT_AES_ROUNDS_H

#include "aes/cores.h"
#include "vec.h"

/*
 * The vectors in flight. Two AES units with a latency of four take eight. No
 * more than a group, and so four at 512 bits, where most CPUs have one unit.
 */
#define BATCH (VEC_BYTES < 64 ? 8 : 4)
#define BATCH_BYTES (BATCH * VEC_BYTES)

/* The plain steps that every key size ends with. */
#define AES_COMMON_STEPS 8

typedef const u8 (*round_keys)[WEFT_AES_BLOCK_SIZE];

/* Where the common steps' keys start. */
static __always_inline round_keys
aes_common_keys(const struct weft_aes_schedule *schedule)
{
	return &schedule->keys[schedule->rounds - AES_COMMON_STEPS - 1];
}

static __always_inline void aes_steps(vec32 x[], int n, const u8 *round_key,
				      bool inverse)
{
	vec32 key = vec_load_quad(round_key);

	unrolled_for(i, n)
		x[i] = aes_step(x[i], key, inverse);
}

/* All that comes before the common steps. */
static __always_inline void aes_begin(vec32 x[], int n, round_keys keys,
				      round_keys common, bool inverse)
{
	vec32 key = vec_load_quad(keys[0]);

	unrolled_for(i, n)
		x[i] = aes_step_first(x[i], key, inverse);

	/* AES-192 has two more rounds, and AES-256 four. */
	for (keys++; keys != common; keys += 2) {
		aes_steps(x, n, keys[0], inverse);
		aes_steps(x, n, keys[1], inverse);
	}
}

/*
 * The penultimate step. Returns the key for the last, where a mode can XOR its
 * data into the key and so keep that off the critical path.
 */
static __always_inline vec32 aes_wind_up(vec32 x[], int n, round_keys common,
					 bool inverse)
{
	vec32 key = vec_load_quad(common[AES_COMMON_STEPS]);

	unrolled_for(i, n)
		x[i] = aes_step_penultimate(x[i], key, inverse);
	return vec_load_quad(common[AES_COMMON_STEPS + 1]);
}

/* Every step but the last. Returns the key for that. */
static __always_inline vec32 aes_but_last(vec32 x[], int n, round_keys keys,
					  round_keys common, bool inverse)
{
	aes_begin(x, n, keys, common, inverse);
	unrolled_for(step, AES_COMMON_STEPS)
		aes_steps(x, n, common[step], inverse);
	return aes_wind_up(x, n, common, inverse);
}

static __always_inline vec32
aes_vector(vec32 x, const struct weft_aes_schedule *schedule, bool inverse)
{
	vec32 last_key = aes_but_last(&x, 1, schedule->keys,
				      aes_common_keys(schedule), inverse);

	return aes_step_last(x, last_key, inverse);
}

#endif /* WEFT_AES_ROUNDS_H */
