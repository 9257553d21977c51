/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where an AEAD's message lies in scatterlists: what the AEADs share. */
#ifndef WEFT_AEAD_MESSAGE_H
#define WEFT_AEAD_MESSAGE_H

#include "walk.h"

struct weft_aead_message {
	struct scatterlist *dst, *src;
	size_t offset; /* of the payload, in both */
	size_t len, tag_len, ad_len;
	const u8 *ad; /* unless it is at the start of src */
	bool ad_in_src;
	bool opening;
	bool yields;
};

static inline size_t weft_aead_dst_size(const struct weft_aead_message *msg)
{
	return msg->offset + msg->len + (msg->opening ? 0 : msg->tag_len);
}

static inline size_t weft_aead_src_size(const struct weft_aead_message *msg)
{
	return msg->offset + msg->len + (msg->opening ? msg->tag_len : 0);
}

static inline bool weft_aead_fits(const struct weft_aead_message *msg)
{
	if (msg->dst == msg->src)
		return weft_sg_holds(msg->dst,
				     msg->offset + msg->len + msg->tag_len);
	return weft_sg_holds(msg->dst, weft_aead_dst_size(msg)) &&
	       weft_sg_holds(msg->src, weft_aead_src_size(msg));
}

/* Whether the mode can have it in one call. */
static inline bool weft_aead_is_flat(const struct weft_aead_message *msg)
{
	return !msg->yields &&
	       weft_sg_is_flat(msg->dst, weft_aead_dst_size(msg)) &&
	       weft_sg_is_flat(msg->src, weft_aead_src_size(msg));
}

/* If it is in one piece. */
static inline const u8 *weft_aead_flat_ad(const struct weft_aead_message *msg)
{
	return msg->ad_in_src ? sg_virt(msg->src) : msg->ad;
}

struct weft_aead_parts {
	const u8 *ad, *src;
	u8 *dst, *tag;
};

/*
 * Whether no part of a message that fits is cut, as in most short records and
 * packets. Then it finds them.
 */
static __always_inline bool
weft_aead_has_whole_parts(const struct weft_aead_message *msg,
			  struct weft_aead_parts *parts)
{
	struct weft_walk from = { msg->src, msg->offset },
			 to = { msg->dst, msg->offset };

	if (msg->yields ||
	    (msg->ad_in_src && !weft_sg_is_flat(msg->src, msg->ad_len)))
		return false;
	parts->src = weft_walk_take_whole(&from, msg->len);
	if (!parts->src)
		return false;
	parts->ad = weft_aead_flat_ad(msg);
	parts->dst = weft_walk_take_whole(&to, msg->len);
	if (!parts->dst)
		return false;
	if (msg->opening)
		to = from;
	parts->tag = weft_walk_take_whole(&to, msg->tag_len);
	return parts->tag;
}

#endif /* WEFT_AEAD_MESSAGE_H */
