// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "model.h"

struct ghost ghost;

u8 *any_bytes(size_t len)
{
	return __CPROVER_allocate(len, false);
}

size_t any_length(void)
{
	size_t len = any(size_t);

	assume(len < LENGTH_LIMIT);
	return len;
}

enum weft_tier any_tier(void)
{
	unsigned int tier = any(unsigned int);

	assume(tier < WEFT_NR_TIERS);
	return tier;
}

void any_text(size_t len, size_t src_more, size_t dst_more)
{
	bool in_place = any(int);
	u8 *dst = any_bytes(len +
			    (in_place ? max(src_more, dst_more) : dst_more));

	ghost.destination = dst;
	ghost.text = (struct text){ dst,
				    in_place ? dst : any_bytes(len + src_more),
				    len };
	ghost.text_len = len;
}

/* The guard may refuse at any call. */
bool weft_simd_begin(struct weft_simd_guard *guard, enum weft_tier tier)
{
	require(ghost.section == WEFT_TIER_generic);
	require(tier > WEFT_TIER_generic && tier < WEFT_NR_TIERS);
	/* CBMC cannot assign an empty struct. */
	if (sizeof(*guard))
		*guard = any(struct weft_simd_guard);
	if (any(int))
		return false;
	ghost.section = tier;
	return true;
}

void weft_simd_end(struct weft_simd_guard *guard)
{
	require(ghost.section != WEFT_TIER_generic);
	ghost.section = WEFT_TIER_generic;
}

/* Safety must not depend on the data, so a copy may give any value. */
void copy_word(void *to, const void *from, size_t len)
{
	require(readable(from, len));
	if (len == sizeof(u16))
		*(u16 *)to = any(u16);
	else if (len == sizeof(u32))
		*(u32 *)to = any(u32);
	else if (len == sizeof(u64))
		*(u64 *)to = any(u64);
	else
		require(!"a copy of 2, 4 or 8 bytes");
}

/* This forgets the whole object, which is more than it writes. */
void *memset(void *to, int byte, size_t len)
{
	require(writable(to, len));
	__CPROVER_havoc_object(to);
	return to;
}
