/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The walk of an AEAD's stream over scatterlists. Whoever includes this has
 * defined
 *
 *	aead_params, aead_stream	the mode's two structures
 *	aead_start() to aead_verify()	its five steps
 *	AEAD_TAKES_ANY_LENGTH		or else whole blocks, until the end
 */
#include "aead-message.h"
#include "block-walk.h"

#define MAX_TAG_SIZE 16

static __always_inline void start_walk(struct weft_block_walk *walk,
				       struct aead_stream *stream,
				       const struct weft_aead_message *msg,
				       struct scatterlist *dst, size_t offset,
				       size_t len)
{
	*walk = (struct weft_block_walk){
		.to = { dst, offset },
		.from = { msg->src, offset },
		.left = len,
		.any_length = AEAD_TAKES_ANY_LENGTH,
		.yielding = msg->yields ? &stream->simd : NULL,
	};
}

static __always_inline int walk_aead(const struct aead_params *params,
				     const struct weft_aead_message *msg)
{
	struct aead_stream stream __no_auto_init;
	struct weft_block_walk walk __no_auto_init;
	int err;

	static_assert(sizeof(walk.buffer) >= MAX_TAG_SIZE);

	if (!weft_aead_fits(msg))
		return -EINVAL;

	aead_start(&stream, params, msg->opening);
	if (msg->ad_in_src) {
		start_walk(&walk, &stream, msg, NULL, 0, msg->ad_len);
		while (weft_block_walk_next(&walk))
			aead_ad(&stream, walk.piece.src, walk.piece.len);
	} else {
		aead_ad(&stream, msg->ad, msg->ad_len);
	}

	start_walk(&walk, &stream, msg, msg->dst, msg->offset, msg->len);
	while (weft_block_walk_next(&walk))
		aead_update(&stream, walk.piece.dst, walk.piece.src,
			    walk.piece.len);

	/* The stack is short, and the walk's buffer is free for the tag. */
	if (!msg->opening) {
		aead_tag(&stream, walk.buffer);
		weft_walk_write(&walk.to, walk.buffer, msg->tag_len);
		return 0;
	}

	weft_walk_read(&walk.from, walk.buffer, msg->tag_len);
	err = aead_verify(&stream, walk.buffer);
	if (err && !params->keep_unverified) {
		walk.to = (struct weft_walk){ msg->dst, msg->offset };
		weft_walk_write(&walk.to, NULL, msg->len);
	}
	return err;
}
