/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* SHA-1 on the CPU's own instructions, in the steps that sha2/native.h has. */
#ifndef WEFT_SHA1_NATIVE_H
#define WEFT_SHA1_NATIVE_H

#include "sha1/parameters.h"
#include "vector/vec.h"

#define STREAM_STEPS 20

struct stream {
	vec32 v[2], before[2];
	vec32 w[BLOCK_QUADS]; /* the schedule's last 16 words, in order */
};

static __always_inline void stream_begin(struct stream *s, const u32 h[5])
{
	sha1_load(s->v, h);
}

/* The rounds that use quad @n of the schedule. */
static __always_inline void stream_step(struct stream *s, const u8 *block,
					int n)
{
	vec32 words;

	if (n < BLOCK_QUADS)
		words = sha1_words(quad_load_fresh(block + 16 * n));
	else
		words = sha1_next_words(s->w);
	unrolled_for(i, BLOCK_QUADS - 1)
		s->w[i] = s->w[i + 1];
	s->w[BLOCK_QUADS - 1] = words;

	if (!n) {
		s->before[0] = s->v[0];
		s->before[1] = s->v[1];
	}
	sha1_rounds(s->v, words, n);
	if (n == STREAM_STEPS - 1)
		sha1_add(s->v, s->before);
}

static __always_inline void stream_end(const struct stream *s, u32 h[5])
{
	sha1_store(h, s->v);
}

static __always_inline void compress_blocks(SHA1_PARAMETERS)
{
	struct stream s = {};
	size_t at = 0;

	stream_begin(&s, from);
	do {
		unrolled_for(n, STREAM_STEPS)
			stream_step(&s, blocks + at, n);
		at += BLOCK_BYTES;
	} while (at != len);
	stream_end(&s, h);
}

#endif /* WEFT_SHA1_NATIVE_H */
