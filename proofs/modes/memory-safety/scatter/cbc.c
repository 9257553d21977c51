// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "cbc.h"

#include "scatter/cbc.c"

static struct weft_cbc_params given_params;

#define is_given(params, v) ((params) == &given_params && (v) == given.iv)

void weft_cbc_stream_start(struct weft_cbc_stream *stream,
			   const struct weft_cbc_params *params, const u8 *iv)
{
	require(is_given(params, iv));
	start_stream(&stream->simd);
}

void weft_cbc_stream_update(struct weft_cbc_stream *stream, u8 *dst,
			    const u8 *src, size_t len)
{
	if (len)
		update_stream(&stream->simd, dst, src, len);
	require(request.end - taken >= request.tail);
}

void weft_cbc_stream_steal(struct weft_cbc_stream *stream, u8 *dst,
			   const u8 *src, size_t len)
{
	update_stream(&stream->simd, dst, src, len);
	require(len == request.tail && taken == request.end);
}

void weft_cbc_stream_finish(struct weft_cbc_stream *stream, u8 *iv)
{
	require(iv == given.iv);
	finish_stream(&stream->simd);
}

void weft_cbc_crypt(const struct weft_cbc_params *params, u8 *iv, u8 *dst,
		    const u8 *src, size_t len)
{
	require(is_given(params, iv) && stage == UNUSED);
	crypt_flat(dst, src, len);
	stage = FINISHED;
}

void lemma_weft_cbc_walk(const struct weft_cbc_params *params, u8 *iv,
			 const struct weft_walk *to,
			 const struct weft_walk *from, size_t len, bool yields)
{
	require(is_given(params, iv) && stage == UNUSED);
	crypt_in_lists(to, from, len, yields);
	stage = FINISHED;
}

static size_t any_request(size_t start)
{
	size_t len = any_length();

	given_params.steals = !start && any(int);
	assume(given_params.steals ? len >= BLOCK : !(len % BLOCK));
	request.start = start;
	request.end = start + len;
	request.unit = BLOCK;
	if (given_params.steals && len > BLOCK)
		request.tail = len % BLOCK ? BLOCK + len % BLOCK : 2 * BLOCK;
	taken = start;
	written = start;
	return len;
}

PROOF(weft_cbc_walk)
{
	size_t len = any_request(any_length());
	struct weft_walk to = any(struct weft_walk);
	struct weft_walk from = any(struct weft_walk);

	assume(can_walk(&to, &from, len, request.yields));
	weft_cbc_walk(&given_params, given.iv, &to, &from, len, request.yields);
	require(stage == FINISHED && written == request.end);
}

PROOF(weft_cbc_crypt_sg)
{
	size_t len = any_request(0);

	require_crypted(weft_cbc_crypt_sg(&given_params, given.iv, dst_list,
					  src_list, len, request.yields));
}
