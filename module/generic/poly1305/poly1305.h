/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The Poly1305 mode. No section stays open between these calls, so a context
 * may be kept, copied, and carried on in another tier.
 */
#ifndef WEFT_POLY1305_MODE_H
#define WEFT_POLY1305_MODE_H

#include "poly1305/cores.h"
#include "dispatch/simd.h"

void weft_poly1305_stream_start(struct weft_poly1305_ctx *ctx,
				const u8 key[WEFT_POLY1305_KEY_SIZE]);
void weft_poly1305_stream_update(struct weft_poly1305_ctx *ctx,
				 enum weft_tier tier, const u8 *data,
				 size_t len);
/* Wipes @ctx. */
void weft_poly1305_stream_finish(struct weft_poly1305_ctx *ctx,
				 u8 tag[WEFT_POLY1305_TAG_SIZE]);

/* All three in one, for a contiguous message. */
void weft_poly1305_mac(enum weft_tier tier,
		       const u8 key[WEFT_POLY1305_KEY_SIZE],
		       u8 tag[WEFT_POLY1305_TAG_SIZE], const u8 *data,
		       size_t len);

#endif /* WEFT_POLY1305_MODE_H */
