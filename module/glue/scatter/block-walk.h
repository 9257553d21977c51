/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Walking scatterlists in whole 16-byte blocks. A block that straddles segments
 * goes through a buffer, so a block cipher's mode never sees part of one before
 * the end.
 */
#ifndef WEFT_BLOCK_WALK_H
#define WEFT_BLOCK_WALK_H

#include "text.h"
#include "walk.h"
#include "yield.h"

#define WEFT_WALK_BLOCK_SIZE 16

struct weft_block_walk {
	struct weft_walk to; /* with no segment if it only reads */
	struct weft_walk from;
	size_t left;
	/* These two share a word: ChaCha20-Poly1305's frame has none to spare. */
	u8 tail; /* so many last bytes, under two blocks, stay together */
	bool any_length; /* the mode has no need of whole blocks */
	struct weft_simd *yielding; /* for weft_stride() */
	/* The rest starts as zeroes. */
	struct text piece;
	u8 buffer[2 * WEFT_WALK_BLOCK_SIZE];
};

/*
 * Completes walk->piece and finds the next. It must be called until it returns
 * false. The lists must hold walk->left bytes.
 */
bool weft_block_walk_next(struct weft_block_walk *walk);

#endif /* WEFT_BLOCK_WALK_H */
