// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "aead.h"

/* So that the AEADs' proofs of it have different names. */
#define walk_aead walk_ccm

#include "scatter/ccm.c"

#include "aead-steps.h"

int lemma_walk_ccm(const struct weft_ccm_params *params,
		   const struct weft_aead_message *msg)
{
	return walk_in_pieces(params, msg);
}

static struct weft_ccm_params params;

static void any_request(bool opening)
{
	params.keep_unverified = !!any(int);
	request.unit = BLOCK;
	any_message(&params, opening, 1 + any(size_t) % BLOCK,
		    params.keep_unverified);
}

PROOF(walk_ccm__seal)
{
	any_request(false);
	assume(lists_hold_message());
	require(is_done(walk_ccm(&params, &message)));
}

PROOF(weft_ccm_crypt_sg__seal)
{
	any_request(false);
	require_done(weft_ccm_crypt_sg(&params, &message));
}

PROOF(walk_ccm__open)
{
	any_request(true);
	assume(lists_hold_message());
	require(is_done(walk_ccm(&params, &message)));
}

PROOF(weft_ccm_crypt_sg__open)
{
	any_request(true);
	require_done(weft_ccm_crypt_sg(&params, &message));
}
