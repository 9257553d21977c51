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
#include "vector/vec.h"

/* The data goes into the key, which keeps it off the critical path. */
#ifndef aes_step_last_xor
#define aes_step_last_xor(x, key, data, inverse) \
	aes_step_last(x, (key) ^ (data), inverse)
#endif

/* Ends one block and begins the next, with both their keys in @keys. */
#ifndef aes_step_across
#define aes_step_across(x, keys) \
	aes_step_first(aes_step_last(x, keys, false), (vec32){}, false)
#endif

/*
 * The vectors in flight. Two AES units with a latency of four take eight. A
 * batch is no more than a group, and so four at 512 bits: the CPU overlaps them.
 */
#define MAX_BATCH 8
#define BATCH (VEC_BYTES < 64 ? MAX_BATCH : 4)
#define BATCH_BYTES (BATCH * VEC_BYTES)
#define SEVERAL_BATCHES (BATCH_BYTES < WEFT_AES_GROUP_BYTES)

/* The plain steps that every key size ends with. */
#define AES_COMMON_STEPS 8

/* A schedule, as the rounds read it. */
struct aes {
	bool inverse;
	const u8 (*keys)[WEFT_AES_BLOCK_SIZE];
	const u8 (*common)[WEFT_AES_BLOCK_SIZE]; /* from the common steps on */
	int nr_held;
	vec32 held[AES_COMMON_STEPS + 2]; /* the first of those, in registers */
};

/* A loop that has @spare registers keeps keys in them. */
static __always_inline void aes_init(struct aes *aes,
				     const struct weft_aes_schedule *schedule,
				     bool inverse, int spare)
{
	aes->inverse = inverse;
	aes->keys = schedule->keys;
	aes->common = &aes->keys[schedule->rounds - AES_COMMON_STEPS - 1];
	aes->nr_held = spare;
	unrolled_for(i, AES_COMMON_STEPS + 2)
		if (i < spare)
			aes->held[i] = vec_load_quad(aes->common[i]);
}

/* The key of common step @i, or of the two steps after those. */
static __always_inline vec32 aes_key(const struct aes *aes, int i)
{
	return i < aes->nr_held ? aes->held[i] : vec_load_quad(aes->common[i]);
}

static __always_inline void aes_steps(const struct aes *aes, vec32 x[], int n,
				      vec32 key)
{
	unrolled_for(i, n)
		x[i] = aes_step(x[i], key, aes->inverse);
}

/* AES-192 has two more rounds, and AES-256 four. */
static __always_inline void aes_extra_steps(const struct aes *aes, vec32 x[],
					    int n)
{
	typeof(aes->keys) keys = aes->keys;

	unrolled_for(pair, 2) {
		if (aes->common == &keys[2 * pair + 1])
			break;
		aes_steps(aes, x, n, vec_load_quad(keys[2 * pair + 1]));
		aes_steps(aes, x, n, vec_load_quad(keys[2 * pair + 2]));
	}
}

/* All that comes before the common steps. */
static __always_inline void aes_begin(struct aes *aes, vec32 x[], int n)
{
	vec32 key = vec_load_quad(aes->keys[0]);

	/* In a loop, GCC would give each key's address its own register. */
	scalar_pin(aes->common);

	unrolled_for(i, n)
		x[i] = aes_step_first(x[i], key, aes->inverse);
	aes_extra_steps(aes, x, n);
}

/* The penultimate step. Returns the key for the last. */
static __always_inline vec32 aes_wind_up(const struct aes *aes, vec32 x[],
					 int n)
{
	vec32 key = aes_key(aes, AES_COMMON_STEPS);

	unrolled_for(i, n)
		x[i] = aes_step_penultimate(x[i], key, aes->inverse);
	return aes_key(aes, AES_COMMON_STEPS + 1);
}

static __always_inline void aes_common_steps(const struct aes *aes, vec32 x[],
					     int n)
{
	unrolled_for(i, AES_COMMON_STEPS)
		aes_steps(aes, x, n, aes_key(aes, i));
}

/* Every step but the last. Returns the key for that. */
static __always_inline vec32 aes_but_last(struct aes *aes, vec32 x[], int n)
{
	aes_begin(aes, x, n);
	aes_common_steps(aes, x, n);
	return aes_wind_up(aes, x, n);
}

/* The same, after the first step. */
static __always_inline vec32 aes_middle(struct aes *aes, vec32 x[], int n)
{
	scalar_pin(aes->common);
	aes_extra_steps(aes, x, n);
	aes_common_steps(aes, x, n);
	return aes_wind_up(aes, x, n);
}

static __always_inline vec32
aes_vector(vec32 x, const struct weft_aes_schedule *schedule, bool inverse)
{
	struct aes aes;
	vec32 last_key;

	aes_init(&aes, schedule, inverse, 0);
	last_key = aes_but_last(&aes, &x, 1);
	return aes_step_last(x, last_key, inverse);
}

#endif /* WEFT_AES_ROUNDS_H */
