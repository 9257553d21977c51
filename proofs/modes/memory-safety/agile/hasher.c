// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

void clear_own_ghosts(void)
{
	output = NULL;
}

struct weft_hasher any_hasher(void)
{
	struct weft_hasher hasher;
	const struct weft_hash_info *info = weft_hash_info(hasher.algorithm);
	enum weft_tier tier = hasher.tier;
	size_t len = hasher.digest_len;

	assume(info != NULL);
	assume(len == info->digest_size ||
	       weft_hash_is_shake(hasher.algorithm) ||
	       weft_hash_is_blake2(hasher.algorithm));
	switch (info->family) {
	case WEFT_FAMILY_SHA256:
		assume(generic_or_in(WEFT_SHA256_TIERS, tier));
		break;
	case WEFT_FAMILY_SHA512:
		assume(generic_or_in(WEFT_SHA512_TIERS, tier));
		break;
	case WEFT_FAMILY_BLAKE2S:
		assume(blake2s_takes(tier, len));
		break;
	case WEFT_FAMILY_BLAKE2B:
		assume(blake2b_takes(tier, len));
		break;
	case WEFT_FAMILY_KECCAK:
		assume(keccak_takes(tier, len));
		break;
	default:
		assume(tier == WEFT_TIER_generic);
	}
	return hasher;
}

void *any_state(const struct weft_hasher *hasher)
{
	return any_bytes(weft_hash_info(hasher->algorithm)->state_size);
}

bool is_started(const struct weft_hasher *hasher, const void *state)
{
	const struct weft_keccak_state *sponge = state;

	return weft_hash_info(hasher->algorithm)->family !=
		       WEFT_FAMILY_KECCAK ||
	       sponge_is_valid(sponge);
}

void *any_started_state(const struct weft_hasher *hasher)
{
	void *state = any_state(hasher);

	assume(is_started(hasher, state));
	return state;
}

PROOF(weft_hash_info)
{
	const struct weft_hash_info *info = weft_hash_info(any(int));

	require(!info || readable(info, sizeof(*info)));
}

PROOF(weft_hasher_start)
{
	struct weft_hasher hasher = any_hasher();
	void *state = any_state(&hasher);
	size_t key_len = any_length();

	assume(key_len <= weft_hash_info(hasher.algorithm)->digest_size);
	weft_hasher_start(&hasher, state, any_bytes(key_len), key_len);
	require(is_started(&hasher, state));
}

PROOF(weft_hasher_update)
{
	struct weft_hasher hasher = any_hasher();
	void *state = any_started_state(&hasher);
	size_t len = any_length();

	weft_hasher_update(&hasher, state, any_bytes(len), len);
	require(is_started(&hasher, state));
}

PROOF(weft_hasher_finish)
{
	struct weft_hasher hasher = any_hasher();

	weft_hasher_finish(&hasher, any_started_state(&hasher),
			   any_output(hasher.digest_len));
}

PROOF(weft_hasher_digest)
{
	struct weft_hasher hasher = any_hasher();
	size_t len = any_length();

	weft_hasher_digest(&hasher, any_output(hasher.digest_len),
			   any_bytes(len), len);
}
