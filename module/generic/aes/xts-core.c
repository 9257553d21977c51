// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of XTS. Their contracts are in cores.h. */
#include "aes/tweaks.h"
#include "memory/bytes.h"

/* With 16 registers, a batch's tweaks wait on the stack. */
#define TWEAKS_IN_MEMORY (VEC_REGISTERS == 16)

static __always_inline void xts_groups(XTS_PARAMETERS, bool inverse)
{
	round_keys common = aes_common_keys(schedule);
	vec32 first = vec_load_quad(tweak), next[TWEAK_STRIDE], tweaks[BATCH];

	unrolled_for(i, TWEAK_STRIDE)
		next[i] = tweaks_from_first(first, i);

	for (size_t at = 0; at < len; at += BATCH_BYTES) {
		vec32 carries = tweak_carries(next[0]), x[BATCH], last_key;

		unrolled_for(i, BATCH) {
			vec32 *t = &next[i % TWEAK_STRIDE];

			tweaks[i] = *t;
			x[i] = vec_load(src + at + i * VEC_BYTES) ^ *t;
			*t = tweaks_stride(*t, carries, i);
			vec_pin(x[i]);
		}
		if (TWEAKS_IN_MEMORY)
			keep_in_memory(tweaks);

		last_key =
			aes_but_last(x, BATCH, schedule->keys, common, inverse);
		unrolled_for(i, BATCH)
			vec_store(dst + at + i * VEC_BYTES,
				  aes_step_last(x[i], last_key ^ tweaks[i],
						inverse));
	}

	quad_store(tweak, vec_quad(next[0], 0));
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
