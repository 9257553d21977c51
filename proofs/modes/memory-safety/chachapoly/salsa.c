// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "stream.h"

static struct weft_salsa_params any_salsa_params(void)
{
	bool extended = any(int);
	size_t len = any_length();

	assume(len <= WEFT_SALSA_MAX_LEN);
	return (struct weft_salsa_params){
		.tier = any_tier(),
		.variant = extended ? WEFT_XSALSA20 : WEFT_SALSA20,
		.key = any_bytes(WEFT_SALSA_KEY_SIZE),
		.nonce = any_bytes(extended ? WEFT_XSALSA20_NONCE_SIZE :
					      WEFT_SALSA20_NONCE_SIZE),
		.counter = any(u64),
		.len = len,
	};
}

static void use_salsa_stream(void)
{
	use_stream_type(struct weft_stream);
	chacha_ghost.stream_size = sizeof(struct weft_salsa_stream);
}

static bool run_is_valid(const struct weft_stream *run)
{
	return cipher_is_valid(&run->keystream, &run->simd) &&
	       run->keystream.state.double_rounds == 10 &&
	       run->remaining <= WEFT_SALSA_MAX_LEN;
}

static bool salsa_is_valid(const struct weft_salsa_stream *stream)
{
	return run_is_valid(&stream->run) &&
	       stream->after_carry <= WEFT_SALSA_MAX_LEN;
}

static void resume_salsa(struct weft_salsa_stream *stream)
{
	use_salsa_stream();
	resume(&stream->run.keystream, &stream->run.simd);
	assume(salsa_is_valid(stream));
}

void lemma_weft_salsa_run(struct weft_stream *run, u8 *dst, const u8 *src,
			  size_t len)
{
	size_t remaining = run->remaining;

	require(run_is_valid(run) && len <= remaining);
	require(readable(src, len));
	require(dst == src || !__CPROVER_same_object(dst, src));
	forget(dst, len);
	*run = any(struct weft_stream);
	resume(&run->keystream, &run->simd);
	assume(run_is_valid(run) && run->remaining == remaining - len);
}

PROOF(weft_salsa_run)
{
	struct weft_salsa_stream stream;
	size_t len = any_length(), remaining = stream.run.remaining;

	any_text(len, 0, 0);
	resume_salsa(&stream);
	assume(len <= remaining);
	weft_salsa_run(&stream.run, message.left.dst, message.left.src, len);
	require(salsa_is_valid(&stream));
	require(stream.run.remaining == remaining - len);
}

PROOF(weft_salsa_derive)
{
	u8 *key = any_bytes(WEFT_SALSA_KEY_SIZE);

	weft_salsa_derive(any(int) ? key : any_bytes(WEFT_SALSA_KEY_SIZE), key,
			  any_bytes(WEFT_HSALSA20_NONCE_SIZE));
}

PROOF(weft_salsa_stream_start)
{
	struct weft_salsa_params params = any_salsa_params();
	struct weft_salsa_stream stream;

	use_salsa_stream();
	weft_salsa_stream_start(&stream, &params);
	require(salsa_is_valid(&stream));
	require(stream.run.remaining + stream.after_carry == params.len);
}

PROOF(weft_salsa_stream_update)
{
	struct weft_salsa_stream stream;
	size_t len = any_length();

	any_text(len, 0, 0);
	resume_salsa(&stream);
	assume(len <= stream.run.remaining + stream.after_carry);
	weft_salsa_stream_update(&stream, message.left.dst, message.left.src,
				 len);
	require(salsa_is_valid(&stream));
}

PROOF(weft_salsa_stream_finish)
{
	struct weft_salsa_stream stream;

	resume_salsa(&stream);
	weft_salsa_stream_finish(&stream);
	require(no_section_is_open());
}

PROOF(weft_salsa_crypt)
{
	struct weft_salsa_params params = any_salsa_params();

	any_text(params.len, 0, 0);
	use_salsa_stream();
	weft_salsa_crypt(&params, message.left.dst, message.left.src);
	require(no_section_is_open());
}
