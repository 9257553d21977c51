// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "aead.h"

/* So that the AEADs' proofs of it have different names. */
#define walk_aead walk_gcm

#include "scatter/gcm.c"

#include "aead-steps.h"

void weft_gcm_seal(const struct weft_gcm_params *params, u8 *dst, const u8 *src,
		   const u8 *ad, u8 *tag)
{
	take_whole(params, false, dst, src, ad);
	give_tag(NULL, tag);
}

int weft_gcm_open(const struct weft_gcm_params *params, u8 *dst, const u8 *src,
		  const u8 *ad, const u8 *tag)
{
	return open_whole(params, dst, src, ad, tag);
}

int lemma_walk_gcm(const struct weft_gcm_params *params,
		   const struct weft_aead_message *msg)
{
	return walk_in_pieces(params, msg);
}

static struct weft_gcm_params params;

static void any_request(bool opening)
{
	params.keep_unverified = !!any(int);
	request.unit = BLOCK;
	any_message(&params, opening, 1 + any(size_t) % BLOCK,
		    params.keep_unverified);
}

PROOF(walk_gcm__seal)
{
	any_request(false);
	assume(lists_hold_message());
	require(is_done(walk_gcm(&params, &message)));
}

PROOF(weft_gcm_crypt_sg__seal)
{
	any_request(false);
	require_done(weft_gcm_crypt_sg(&params, &message));
}

PROOF(walk_gcm__open)
{
	any_request(true);
	assume(lists_hold_message());
	require(is_done(walk_gcm(&params, &message)));
}

PROOF(weft_gcm_crypt_sg__open)
{
	any_request(true);
	require_done(weft_gcm_crypt_sg(&params, &message));
}
