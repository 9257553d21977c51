/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What weft_cbc_walk() and weft_cbc_crypt() ask of their callers, and do. */
#ifndef WEFT_PROOF_CBC_H
#define WEFT_PROOF_CBC_H

#include "blocks.h"

#include "scatter/cbc.h"

static bool can_walk(const struct weft_walk *to, const struct weft_walk *from,
		     size_t len, bool yields)
{
	return len == request.end - request.start && yields == request.yields &&
	       request.end <= size_of(request.src) &&
	       request.end <= size_of(request.dst) &&
	       is_ready(*from, request.src, request.start) &&
	       is_ready(*to, request.dst, request.start) &&
	       written == request.start;
}

static void crypt_in_lists(const struct weft_walk *to,
			   const struct weft_walk *from, size_t len,
			   bool yields)
{
	require(can_walk(to, from, len, yields));
	written = request.end;
}

static void crypt_flat(u8 *dst, const u8 *src, size_t len)
{
	require(len == request.end - request.start);
	require_input(src, request.start, len);
	give_output(dst, request.start, len);
}

#endif /* WEFT_PROOF_CBC_H */
