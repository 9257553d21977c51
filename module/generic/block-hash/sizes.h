/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What follows from the size of a word, in SHA-2 and its ancestors. */
#ifndef WEFT_SHA2_SIZES_H
#define WEFT_SHA2_SIZES_H

#define WORD_BYTES (WORD_BITS / 8)
#define BLOCK_BYTES ((size_t)16 * WORD_BYTES)

/* The padding ends with the message's length in bits. */
#define LENGTH_BYTES (2 * WORD_BYTES)

#define QUAD_WORDS (16 / WORD_BYTES)
#define STATE_QUADS (8 / QUAD_WORDS)
#define BLOCK_QUADS (16 / QUAD_WORDS)

#endif /* WEFT_SHA2_SIZES_H */
