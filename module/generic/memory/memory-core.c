// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that move or erase secret bytes. Their contracts are in cores.h. */
#include "memory/cores.h"
#include "vec.h"

/* The widest thing that one instruction moves. */
#ifdef VEC_QUADS
typedef vec32 chunk;
#else
typedef u64 chunk;
#endif

#define xor_piece(type, at) \
	store_as(type, dst + (at), load_as(type, src + (at)) ^ load_as(type, pad + (at)))

/* The pieces of a tail are the bits of its length. */
#define xor_tail_piece(type)                                        \
	do {                                                        \
		if (sizeof(type) < sizeof(chunk) && len & sizeof(type)) \
			xor_piece(type, round_down(len, 2 * sizeof(type))); \
	} while (0)

void CORE(xor)(u8 *dst, const u8 *src, const u8 *pad, size_t len)
{
	size_t whole = round_down(len, sizeof(chunk)), at;

	for (at = 0; at < whole; at += sizeof(chunk))
		xor_piece(chunk, at);
	if (at == len)
		return;

#ifdef VEC_QUADS
	for (; at + sizeof(quad32) <= len; at += sizeof(quad32))
		xor_piece(quad32, at);
#endif
	xor_tail_piece(u64);
	xor_tail_piece(u32);
	xor_tail_piece(u16);
	xor_tail_piece(u8);
}

static __always_inline void wipe_unit(u8 *p)
{
	unrolled_for(i, WEFT_WIPE_UNIT / sizeof(chunk))
		store_as(chunk, p + i * sizeof(chunk), (chunk){ 0 });
	keep_in_memory(*(u8(*)[WEFT_WIPE_UNIT])p);
}

void CORE(wipe)(void *secrets, size_t len)
{
	u8 stack[WEFT_WIPE_STACK_BYTES];

	for (size_t at = 0; at < len; at += WEFT_WIPE_UNIT)
		wipe_unit((u8 *)secrets + at);
	unrolled_for(i, sizeof(stack) / WEFT_WIPE_UNIT)
		wipe_unit(stack + i * WEFT_WIPE_UNIT);
}
