/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * One function of interleaved.h. Whoever includes this has defined
 *
 *	CBC_HASH(name)		the name of the pair in front of @name
 *	CBC_HASH_TIERS		those that have its cores
 *	hash_state		the type of the hash's state
 */
#include "block-hash/bytes.h"
#include "cbc-hmac/interleaved.h"
#include "dispatch/simd.h"

#define MODE_SYMBOL(name) weft_##name
#define MODE_OF_PAIR(name) MODE_SYMBOL(name)

#define call_pair_core(job, core, ...)                                         \
	call_core_in(CBC_HASH_TIERS, (job)->tier, break, core, (job)->forward, \
		     __VA_ARGS__)

size_t MODE_OF_PAIR(CBC_HASH(interleave))(hash_state *state,
					  const struct weft_cbc_hash_job *job,
					  u8 *dst, const u8 *src, size_t len)
{
	const size_t size = sizeof(state->buffer),
		     whole = round_down(len, size);
	const size_t buffered = state->count % size;
	struct weft_simd_guard guard __no_auto_init;
	const u8 *block = state->buffer;

	if (len < 2 * size || !weft_simd_begin(&guard, job->tier))
		return 0;

	/* The hash's first block is its buffer, which the ciphertext fills up. */
	call_pair_core(job, CBC_HASH(cipher), dst, src, size, job->chain);
	hash_copy(state->buffer + buffered, dst, size - buffered);
	for (size_t at = size; at < whole; at += size) {
		call_pair_core(job, CBC_HASH(both), dst + at, src + at,
			       job->chain, state->h, block);
		block = dst + at - buffered;
	}
	if (whole != len)
		call_pair_core(job, CBC_HASH(cipher), dst + whole, src + whole,
			       len - whole, job->chain);
	weft_simd_leave(&guard, job->tier);

	state->count += whole - size - buffered;
	return whole - size - buffered;
}
