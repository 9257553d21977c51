// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of XTS. Their contracts are in cores.h. */
#include "aes/tweaks.h"
#include "memory/bytes.h"

/* With 16 registers, the tweaks wait on the stack. */
#define TWEAKS_IN_MEMORY (VEC_REGISTERS == 16)

/* Makes the @next batch's tweaks meanwhile, a vector in each round. */
static __always_inline void xts_batch(round_keys keys, round_keys common,
				      u8 *dst, const u8 *src,
				      const vec32 now[BATCH], vec32 next[BATCH],
				      bool inverse)
{
	const vec32 *latest = &now[BATCH - TWEAK_STRIDE];
	vec32 x[BATCH], carries, last_key;

	unrolled_for(i, BATCH)
		x[i] = vec_load(src + i * VEC_BYTES) ^ now[i];
	aes_begin(x, BATCH, keys, common, inverse);

	if (TWEAKS_IN_MEMORY)
		barrier();
	carries = tweak_carries(latest[0]);
	unrolled_for(i, AES_COMMON_STEPS) {
		aes_steps(x, BATCH, common[i], inverse);
		if (i < BATCH) {
			vec32 tweak = tweaks_stride(
				i < TWEAK_STRIDE ? latest[i] :
						   next[i - TWEAK_STRIDE],
				carries, i);

			vec_pin(tweak);
			next[i] = tweak;
		}
	}

	last_key = aes_wind_up(x, BATCH, common, inverse);
	if (TWEAKS_IN_MEMORY)
		barrier();
	unrolled_for(i, BATCH)
		vec_store(dst + i * VEC_BYTES,
			  aes_step_last(x[i], last_key ^ now[i], inverse));
}

static __always_inline void xts_groups(XTS_PARAMETERS, bool inverse)
{
	round_keys common = aes_common_keys(schedule);
	vec32 tweaks[2][BATCH], *now = tweaks[0], *next = tweaks[1];

	tweaks_of_first_batch(now, vec_load_quad(tweak));
	do {
		scalar_pin(common);
		xts_batch(schedule->keys, common, dst, src, now, next, inverse);
		if (TWEAKS_IN_MEMORY)
			swap(now, next);
		else
			unrolled_for(i, BATCH)
				now[i] = next[i];
		dst += BATCH_BYTES;
		src += BATCH_BYTES;
	} while (len -= BATCH_BYTES);

	quad_store(tweak, vec_quad(now[0], 0));
	if (TWEAKS_IN_MEMORY)
		wipe_bytes((u8 *)tweaks, sizeof(tweaks));
}

static __always_inline void xts_short(XTS_PARAMETERS, bool inverse)
{
	vec32 t = tweaks_from_first(vec_load_quad(tweak), 0), x;
	size_t at;

	for (at = 0; at + VEC_BYTES <= len; at += VEC_BYTES) {
		x = aes_vector(vec_load(src + at) ^ t, schedule, inverse) ^ t;
		vec_store(dst + at, x);
		t = tweaks_times(t, (vec64){} + VEC_QUADS);
	}
	for (; VEC_QUADS > 1 && at < len; at += WEFT_AES_BLOCK_SIZE) {
		x = aes_vector(vec_load_quad(src + at) ^ t, schedule, inverse) ^
		    t;
		quad_store(dst + at, vec_quad(x, 0));
		t = vec_rotate_quads(t, 1);
	}
	quad_store(tweak, vec_quad(t, 0));
}

void CORE(xts_encrypt_groups)(XTS_PARAMETERS)
{
	xts_groups(schedule, dst, src, len, tweak, false);
}

void CORE(xts_decrypt_groups)(XTS_PARAMETERS)
{
	xts_groups(schedule, dst, src, len, tweak, true);
}

void CORE(xts_encrypt_short)(XTS_PARAMETERS)
{
	xts_short(schedule, dst, src, len, tweak, false);
}

void CORE(xts_decrypt_short)(XTS_PARAMETERS)
{
	xts_short(schedule, dst, src, len, tweak, true);
}
