/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_TEXT_H
#define WEFT_TEXT_H

#include "platform.h"

/* What is left of one update of a cipher. */
struct text {
	u8 *dst;
	const u8 *src;
	size_t len;
};

static __always_inline void text_advance(struct text *text, size_t len)
{
	text->dst += len;
	text->src += len;
	text->len -= len;
}

#endif /* WEFT_TEXT_H */
