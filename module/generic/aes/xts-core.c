// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores of XTS. Their contracts are in cores.h. */
#include "aes/tweaks.h"
#include "memory/bytes.h"
#include "text.h"

/* A batch needs its tweaks twice. With 16 registers they wait on the stack. */
#define TWEAKS_IN_MEMORY (VEC_REGISTERS == 16)

/*
 * The window is half a batch or a whole one. A half is moved on twice: for the
 * batch's second half, and then between its rounds, on units that AES leaves
 * idle. A whole one would have to be copied for that, so it moves at the end.
 */
#define HALF_WINDOW (TWEAK_WINDOW < BATCH)

/* But where there are registers for the copy, a step moves each vector. */
#define SLIDES_IN_STEPS (!HALF_WINDOW && !TWEAKS_IN_MEMORY)

/* The first step by which a half window has moved on. */
#define CARRIES_STEP 3

/* Each vector takes three, with the mask that picks its carry. */
#define SPARE_REGISTERS (VEC_REGISTERS - 3 * BATCH - 8)

/* Replaces vector @i of the batch, @tweak, in the window. */
static __always_inline void slide(vec32 window[], vec32 tweak, vec32 carries,
				  int i)
{
	tweak = tweaks_times_x8(tweak, carries, i);
	vec_pin(tweak);
	window[i % TWEAK_WINDOW] = tweak;
}

/* Carries come for eight vectors, which may be two batches. */
static __always_inline vec32 next_carries(const vec32 window[], vec32 carries,
					  size_t batch)
{
	if (BATCH < 8 && !(batch % 2))
		carries =
			(vec32)vec_high_halves((vec64)carries, (vec64)carries);
	else
		carries = tweak_carries(window[0]);
	vec_pin(carries);
	return carries;
}

/* Returns the tweak that follows the last, in the first quad. */
static __always_inline vec32 xts_groups(const struct weft_aes_schedule *schedule,
					u8 *dst, const u8 *src, size_t len,
					vec32 first, bool inverse)
{
	vec32 tweaks[BATCH], half[TWEAK_WINDOW], carries;
	vec32 *window = HALF_WINDOW ? half : tweaks;
	size_t batch = 0;
	struct aes aes;

	aes_init(&aes, schedule, inverse, SPARE_REGISTERS);
	tweak_window_start(window, first);
	if (HALF_WINDOW)
		carries = tweak_carries(window[0]);

	do {
		vec32 x[BATCH], pads[BATCH], last_key;

		unrolled_for(i, BATCH) {
			vec32 tweak = window[i % TWEAK_WINDOW];

			tweaks[i] = tweak;
			if (TWEAKS_IN_MEMORY)
				keep_in_memory(tweaks[i]);
			x[i] = vec_load(src + i * VEC_BYTES) ^ tweak;
			/* AVX-512 adds the first key in the same instruction. */
			if (VEC_BYTES < 64)
				vec_pin(x[i]);
			if (i < BATCH - TWEAK_WINDOW)
				slide(window, tweak, carries, i);
		}

		aes_begin(&aes, x, BATCH);
		if (SLIDES_IN_STEPS) {
			last_key = aes_key(&aes, AES_COMMON_STEPS + 1);
			carries = tweak_carries(window[0]);
		}
		unrolled_for(i, AES_COMMON_STEPS) {
			aes_steps(&aes, x, BATCH, aes_key(&aes, i));
			if (HALF_WINDOW && i < TWEAK_WINDOW)
				slide(window, tweaks[TWEAK_WINDOW + i], carries,
				      TWEAK_WINDOW + i);
			if (SLIDES_IN_STEPS) {
				pads[i] = last_key ^ tweaks[i];
				vec_pin(pads[i]);
				slide(window, tweaks[i], carries, i);
			}
			/* The next batch's, if the window has moved. */
			if (i == CARRIES_STEP && !SLIDES_IN_STEPS)
				carries = next_carries(window, carries, batch);
		}

		last_key = aes_wind_up(&aes, x, BATCH);
		unrolled_for(i, BATCH) {
			if (!SLIDES_IN_STEPS)
				pads[i] = last_key ^ tweaks[i];
			vec_store(dst + i * VEC_BYTES,
				  aes_step_last(x[i], pads[i], inverse));
			if (!HALF_WINDOW && !SLIDES_IN_STEPS)
				slide(window, tweaks[i], carries, i);
		}
		if (TWEAKS_IN_MEMORY && !HALF_WINDOW)
			keep_in_memory(tweaks);
		dst += BATCH_BYTES;
		src += BATCH_BYTES;
		batch++;
	} while (len -= BATCH_BYTES);

	first = window[0];
	if (TWEAKS_IN_MEMORY)
		wipe_bytes((u8 *)tweaks, sizeof(tweaks));
	return first;
}

/* As many vectors as have room for their tweaks, and no more than a window. */
#define SHORT_BATCH (TWEAK_WINDOW < 4 ? TWEAK_WINDOW : 4)

/* Takes @n vectors off @text, if it has them. @tweak is in every quad. */
static __always_inline void take_vectors(struct aes *aes, struct text *text,
					 vec32 *tweak, int n)
{
	vec32 x[SHORT_BATCH], tweaks[SHORT_BATCH], last_key;

	if (text->len < n * VEC_BYTES)
		return;
	unrolled_for(i, n) {
		tweaks[i] = tweaks_times(*tweak, block_numbers(i));
		x[i] = vec_load(text->src + i * VEC_BYTES) ^ tweaks[i];
	}
	last_key = aes_but_last(aes, x, n);
	unrolled_for(i, n)
		vec_store(text->dst + i * VEC_BYTES,
			  aes_step_last(x[i], last_key ^ tweaks[i],
					aes->inverse));
	*tweak = tweaks_times(*tweak, (vec64){} + n * VEC_QUADS);
	text_advance(text, n * VEC_BYTES);
}

/* Returns the tweak that follows the last. Both are in every quad. */
static __always_inline vec32 xts_short(const struct weft_aes_schedule *schedule,
				       struct text text, vec32 tweak,
				       bool inverse)
{
	struct aes aes;

	aes_init(&aes, schedule, inverse, 0);
	while (text.len >= SHORT_BATCH * VEC_BYTES)
		take_vectors(&aes, &text, &tweak, SHORT_BATCH);
	if (SHORT_BATCH > 2)
		take_vectors(&aes, &text, &tweak, 2);
	take_vectors(&aes, &text, &tweak, 1);

	while (VEC_QUADS > 1 && text.len) {
		vec32 x = vec_load_quad(text.src) ^ tweak;

		x = aes_vector(x, schedule, inverse) ^ tweak;
		quad_store(text.dst, vec_quad(x, 0));
		tweak = tweaks_times(tweak, (vec64){} + 1);
		text_advance(&text, WEFT_AES_BLOCK_SIZE);
	}
	return tweak;
}

static __always_inline void xts_unit(XTS_UNIT_PARAMETERS, bool inverse)
{
	const struct weft_aes_schedule *schedule =
		inverse ? &key->data.inverse : &key->data.forward;
	vec32 tweak = aes_vector(vec_load_quad(iv), &key->tweak, false);
	const size_t whole = round_down(len, WEFT_AES_GROUP_BYTES);
	struct text text = { dst, src, len };

	if (whole) {
		tweak = xts_groups(schedule, dst, src, whole, tweak, inverse);
		if (likely(whole == len))
			return;
		tweak = vec_splat_quad(vec_quad(tweak, 0));
		text_advance(&text, whole);
	}
	xts_short(schedule, text, tweak, inverse);
}

void CORE(xts_encrypt_groups)(XTS_PARAMETERS)
{
	vec32 next = xts_groups(schedule, dst, src, len, vec_load_quad(tweak),
				false);

	quad_store(tweak, vec_quad(next, 0));
}

void CORE(xts_decrypt_groups)(XTS_PARAMETERS)
{
	vec32 next =
		xts_groups(schedule, dst, src, len, vec_load_quad(tweak), true);

	quad_store(tweak, vec_quad(next, 0));
}

void CORE(xts_encrypt_short)(XTS_PARAMETERS)
{
	vec32 next = xts_short(schedule, (struct text){ dst, src, len },
			       vec_load_quad(tweak), false);

	quad_store(tweak, vec_quad(next, 0));
}

void CORE(xts_decrypt_short)(XTS_PARAMETERS)
{
	vec32 next = xts_short(schedule, (struct text){ dst, src, len },
			       vec_load_quad(tweak), true);

	quad_store(tweak, vec_quad(next, 0));
}

void CORE(xts_encrypt_unit)(XTS_UNIT_PARAMETERS)
{
	xts_unit(key, iv, dst, src, len, false);
}

void CORE(xts_decrypt_unit)(XTS_UNIT_PARAMETERS)
{
	xts_unit(key, iv, dst, src, len, true);
}
