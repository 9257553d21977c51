// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Here ad_taken and request.ad_len are positions in the source, from where the MAC
 * starts to where it stops: before the text in a seal, and after it in an open.
 */
#include "cbc.h"

#include "scatter/cbc-hmac.c"

static struct weft_aead_message message;
static struct weft_cbc_hmac_params given_params;
static struct weft_cbc_hmac_stream given_stream;
static int verdict;

#define tag_position() (message.offset + message.len)

void weft_cbc_hmac_absorb(struct weft_cbc_hmac_stream *stream, const u8 *data,
			  size_t len)
{
	require(stream == &given_stream && stage == RUNNING);
	if (ad_taken != request.ad_len) {
		require(can_advance(ad_taken, len, request.ad_len));
		assume(has_advanced(ad_taken, len, request.ad_len));
		require(lies_at(data, len, request.src, ad_taken));
		ad_taken += len;
	} else if (len) {
		require(data == owed.bytes && len == owed.len);
		owed.len = 0;
	}
}

size_t weft_cbc_hmac_encrypt(struct weft_cbc_hmac_stream *stream, u8 *dst,
			     const u8 *src, size_t len)
{
	size_t done = any(size_t);

	require(stream == &given_stream && !message.opening && !owed.len);
	if (len)
		update_stream(NULL, dst, src, len);
	assume(done <= len);
	owed = (struct owed){ dst + done, len - done };
	return done;
}

static void finish_mac(struct weft_cbc_hmac_stream *stream, const u8 *data,
		       size_t len)
{
	if (len)
		weft_cbc_hmac_absorb(stream, data, len);
	require(stage == RUNNING && ad_taken == request.ad_len && !owed.len);
	stage = FINISHED;
}

void weft_cbc_hmac_tag(struct weft_cbc_hmac_stream *stream, const u8 *data,
		       size_t len, u8 *tag)
{
	require(!message.opening && taken == request.end);
	finish_mac(stream, data, len);
	give_output(tag, tag_position(), message.tag_len);
}

int weft_cbc_hmac_verify(struct weft_cbc_hmac_stream *stream, const u8 *data,
			 size_t len, const u8 *tag)
{
	require(message.opening);
	finish_mac(stream, data, len);
	require_input(tag, tag_position(), message.tag_len);
	return verdict;
}

static void require_verified(const struct weft_cbc_params *params, u8 *iv)
{
	require(message.opening && stage == FINISHED && !verdict);
	require(params->key == &given_params.key->cipher && params->decrypting);
	require(!params->steals && !params->iv_key && iv == given_stream.chain);
}

void weft_cbc_crypt(const struct weft_cbc_params *params, u8 *iv, u8 *dst,
		    const u8 *src, size_t len)
{
	require_verified(params, iv);
	crypt_flat(dst, src, len);
}

void weft_cbc_walk(const struct weft_cbc_params *params, u8 *iv,
		   const struct weft_walk *to, const struct weft_walk *from,
		   size_t len, bool yields)
{
	require_verified(params, iv);
	crypt_in_lists(to, from, len, yields);
}

static bool lists_hold_message(void)
{
	size_t sealed = tag_position() + message.tag_len;

	return holds(src_list, message.opening ? sealed : tag_position()) &&
	       holds(dst_list, message.opening ? tag_position() : sealed);
}

static bool is_done(int err)
{
	if (!lists_hold_message())
		return err == -EINVAL && written == request.start;
	if (stage != FINISHED)
		return false;
	if (message.opening && verdict)
		return err == verdict && written == request.start;
	if (message.len % BLOCK)
		return err == -EINVAL && written == request.end;
	return !err &&
	       written == request.end + (message.opening ? 0 : message.tag_len);
}

int lemma_weft_cbc_hmac_crypt_scattered(struct weft_cbc_hmac_stream *stream,
					const struct weft_aead_message *msg)
{
	int err = any(int);

	require(stream == &given_stream && msg == &message && stage == RUNNING);
	stage = FINISHED;
	written = any(size_t);
	assume(is_done(err));
	return err;
}

static void any_request(bool opening)
{
	static struct weft_aes_cbc_hmac_key key;

	message = (struct weft_aead_message){
		.dst = dst_list,
		.src = src_list,
		.offset = any_length(),
		.len = any_length(),
		.tag_len = 1 + any(size_t) % WEFT_HASH_MAX_DIGEST_SIZE,
		.ad_len = any_length(),
		.yields = request.yields,
	};
	message.opening = opening;
	assume(message.ad_len <= message.offset);
	request.unit = BLOCK;
	request.start = message.offset;
	request.end = message.offset + round_down(message.len, BLOCK);
	request.ad_len = opening ? tag_position() : message.offset;
	ad_taken = message.offset - message.ad_len;
	taken = request.start;
	written = request.start;
	owed.len = 0;
	given_params.key = &key;
	given_stream.params = &given_params;
	verdict = any(int) ? -EBADMSG : 0;
	start_stream(NULL);
}

PROOF(weft_cbc_hmac_crypt_scattered__seal)
{
	any_request(false);
	require(is_done(
		weft_cbc_hmac_crypt_scattered(&given_stream, &message)));
}

PROOF(weft_cbc_hmac_crypt_scattered__open)
{
	any_request(true);
	require(is_done(
		weft_cbc_hmac_crypt_scattered(&given_stream, &message)));
}

PROOF(weft_cbc_hmac_crypt_sg__seal)
{
	any_request(false);
	require(is_done(weft_cbc_hmac_crypt_sg(&given_stream, &message)));
}

PROOF(weft_cbc_hmac_crypt_sg__open)
{
	any_request(true);
	require(is_done(weft_cbc_hmac_crypt_sg(&given_stream, &message)));
}
