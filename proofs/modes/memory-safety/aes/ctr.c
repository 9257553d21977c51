// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

static struct weft_aes_schedule forward;
static u8 *counter;

static void any_key_and_counter(void)
{
	forward = any(struct weft_aes_schedule);
	assume(is_keyed(&forward));
	counter = any_bytes(BLOCK);
}

static bool ctr_is_valid(const struct weft_ctr_stream *stream)
{
	return simd_is_valid(&stream->simd) && stream->forward == &forward &&
	       is_keyed(&forward) && stream->counter == counter;
}

static void resume_ctr(struct weft_ctr_stream *stream)
{
	any_key_and_counter();
	any_section();
	stream->forward = &forward;
	stream->counter = counter;
	assume(ctr_is_valid(stream));
}

PROOF(weft_ctr_stream_start)
{
	struct weft_ctr_stream stream;

	any_key_and_counter();
	weft_ctr_stream_start(&stream, any_tier(), &forward, counter);
	require(ctr_is_valid(&stream));
}

PROOF(weft_ctr_stream_finish)
{
	struct weft_ctr_stream stream;

	resume_ctr(&stream);
	weft_ctr_stream_finish(&stream);
	require(no_section_is_open());
}

PROOF(weft_ctr_stream_update)
{
	struct weft_ctr_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	resume_ctr(&stream);
	weft_ctr_stream_update(&stream, message.left.dst, message.left.src,
			       len);
	require(ctr_is_valid(&stream));
}

PROOF(weft_ctr_crypt)
{
	size_t len = any_length();

	any_key_and_counter();
	any_text(len, 0, 0);
	weft_ctr_crypt(any_tier(), &forward, counter, message.left.dst,
		       message.left.src, len);
	require(no_section_is_open());
}
