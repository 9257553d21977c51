/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The shani tier: ssse3's vectors, with SHA-1, SHA-256 and AES. */

/* One load of two stores would wait for both to retire. */
#define quad_load_fresh(p)                            \
	({                                            \
		quad32 halves;                        \
		asm("movq %1, %0\n\t"                 \
		    "movhps %2, %0"                   \
		    : "=x"(halves)                    \
		    : "m"(((const u8(*)[8])(p))[0]),  \
		      "m"(((const u8(*)[8])(p))[1])); \
		halves;                               \
	})

#include "vec-ssse3.h"

#include "aes-x86.h"
#include "sha1-x86.h"

#define VEC_HAS_SHA2

/* The instructions have F, E, B, A in one vector, and H, G, D, C in another. */
static __always_inline void sha256_arrange(vec32 state[2])
{
	vec32 abcd = state[0], efgh = state[1];

	state[0] = shuffle_words(efgh, abcd, 1, 0, Y(1), Y(0));
	state[1] = shuffle_words(efgh, abcd, 3, 2, Y(3), Y(2));
}

static __always_inline void sha256_restore(vec32 state[2])
{
	vec32 feba = state[0], hgdc = state[1];

	state[0] = shuffle_words(feba, hgdc, 3, 2, Y(3), Y(2));
	state[1] = shuffle_words(feba, hgdc, 1, 0, Y(1), Y(0));
}

/* Two rounds, with the first two words of @kw. Returns the new F, E, B, A. */
static __always_inline vec32 two_rounds(vec32 hgdc, vec32 feba, vec32 kw)
{
	asm volatile("sha256rnds2 %2, %1, %0"
		     : "+x"(hgdc)
		     : "x"(feba), "Yz"(kw));
	return hgdc;
}

static __always_inline void sha256_rounds(vec32 state[2], vec32 kw)
{
	state[1] = two_rounds(state[1], state[0], kw);
	state[0] = two_rounds(state[0], state[1], vec_rotate_words(kw, 2));
}

static __always_inline vec32 sha256_next_words(const vec32 w[4])
{
	vec32 words = w[0];

	asm("sha256msg1 %1, %0" : "+x"(words) : "x"(w[1]));
	words += vec_bytes_from(w[2], w[3], 4);
	asm("sha256msg2 %1, %0" : "+x"(words) : "x"(w[3]));
	return words;
}
