// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "cbc-hmac.h"

#include "block-walk.h"
#include "cbc.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

/* The stream holds no section between calls, so a closed one stands for it. */
static __always_inline size_t stride(const struct weft_aead_message *msg,
				     size_t len)
{
	struct weft_simd closed = {};

	return weft_stride(msg->yields ? &closed : NULL, len);
}

/* Gives the MAC @len bytes, and returns the walk after them. */
static struct weft_walk absorb(struct weft_cbc_hmac_stream *stream,
			       const struct weft_aead_message *msg,
			       struct weft_walk from, size_t len)
{
	for (size_t span; len; len -= span)
		loop_contract(writes(from, len, span, ad_taken),
			      invariant(authenticates_in_step(from, len)),
			      decreases(len)) {
			span = weft_walk_span(&from, stride(msg, len));
			weft_cbc_hmac_absorb(stream,
					     weft_walk_take(&from, span), span);
		}
	return from;
}

/* Returns the walk after the ciphertext. */
static noinline struct weft_walk encrypt(struct weft_cbc_hmac_stream *stream,
					 const struct weft_aead_message *msg,
					 struct weft_walk from)
{
	u8 buffer[WEFT_WALK_BUFFER_SIZE] __no_auto_init;
	struct weft_simd closed = {};
	struct weft_block_walk walk = {
		.to = { msg->dst, msg->offset },
		.from = from,
		.left = round_down(msg->len, BLOCK),
		.yielding = msg->yields ? &closed : NULL,
		.buffer = buffer,
	};

	while (weft_block_walk_next(&walk))
		loop_contract(writes(block_walk_state(walk), owed),
			      invariant(block_walk_is_in_step(walk) &
					!owed.len),
			      decreases(walk.left)) {
			struct text piece = walk.piece;
			size_t done = weft_cbc_hmac_encrypt(
				stream, piece.dst, piece.src, piece.len);

			weft_cbc_hmac_absorb(stream, piece.dst + done,
					     piece.len - done);
		}
	return walk.to;
}

static __always_inline int seal(struct weft_cbc_hmac_stream *stream,
				const struct weft_aead_message *msg,
				struct weft_walk header, u8 *tag)
{
	struct weft_walk to =
		encrypt(stream, msg, absorb(stream, msg, header, msg->ad_len));

	weft_cbc_hmac_tag(stream, NULL, 0, tag);
	if (msg->len % BLOCK)
		return -EINVAL;
	weft_walk_write(to, tag, msg->tag_len);
	return 0;
}

static __always_inline int open(struct weft_cbc_hmac_stream *stream,
				const struct weft_aead_message *msg,
				struct weft_walk header, u8 *tag)
{
	const struct weft_cbc_params cipher =
		weft_cbc_hmac_cipher(stream->params, true);
	const struct weft_walk to = { msg->dst, msg->offset };
	const struct weft_walk from = { msg->src, msg->offset };
	int err;

	weft_walk_read(absorb(stream, msg, header, msg->ad_len + msg->len), tag,
		       msg->tag_len);
	err = weft_cbc_hmac_verify(stream, NULL, 0, tag);
	if (err)
		return err;
	weft_cbc_walk(&cipher, stream->chain, &to, &from,
		      round_down(msg->len, BLOCK), msg->yields);
	return msg->len % BLOCK ? -EINVAL : 0;
}

int weft_cbc_hmac_crypt_scattered(struct weft_cbc_hmac_stream *stream,
				  const struct weft_aead_message *msg)
{
	const struct weft_walk header = { msg->src, msg->offset - msg->ad_len };
	u8 tag[WEFT_HASH_MAX_DIGEST_SIZE] __no_auto_init;
	int err;

	if (!weft_aead_fits(msg)) {
		memzero_explicit(&stream->inner, sizeof(stream->inner));
		return -EINVAL;
	}
	err = msg->opening ? open(stream, msg, header, tag) :
			     seal(stream, msg, header, tag);
	memzero_explicit(tag, sizeof(tag));
	return err;
}
