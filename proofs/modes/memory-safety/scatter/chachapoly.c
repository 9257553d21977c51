// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "aead.h"

/* So that the two AEADs' proofs of it have different names. */
#define walk_aead walk_chachapoly

#include "scatter/chachapoly.c"

#include "aead-steps.h"

void weft_chachapoly_seal(const struct weft_chachapoly_params *params, u8 *dst,
			  const u8 *src, const u8 *ad)
{
	take_whole(params, false, dst, src, ad);
	give_tag(NULL, dst + message.len);
}

int weft_chachapoly_open(const struct weft_chachapoly_params *params, u8 *dst,
			 const u8 *src, const u8 *ad)
{
	return open_whole(params, dst, src, ad, src + message.len);
}

int lemma_walk_chachapoly(const struct weft_chachapoly_params *params,
			  const struct weft_aead_message *msg)
{
	return walk_in_pieces(params, msg);
}

static struct weft_chachapoly_params params;

static void any_request(bool opening)
{
	params.keep_unverified = !!any(int);
	any_message(&params, opening, WEFT_CHACHAPOLY_TAG_SIZE,
		    params.keep_unverified);
}

PROOF(walk_chachapoly__seal)
{
	any_request(false);
	assume(lists_hold_message());
	require(is_done(walk_chachapoly(&params, &message)));
}

PROOF(weft_chachapoly_crypt_sg__seal)
{
	any_request(false);
	require_done(weft_chachapoly_crypt_sg(&params, &message));
}

PROOF(walk_chachapoly__open)
{
	any_request(true);
	assume(lists_hold_message());
	require(is_done(walk_chachapoly(&params, &message)));
}

PROOF(weft_chachapoly_crypt_sg__open)
{
	any_request(true);
	require_done(weft_chachapoly_crypt_sg(&params, &message));
}
