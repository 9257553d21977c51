// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

static struct weft_hasher any_hmac(void)
{
	struct weft_hasher hasher = any_hasher();

	assume(!weft_hash_is_shake(hasher.algorithm));
	assume(hasher.digest_len ==
	       weft_hash_info(hasher.algorithm)->digest_size);
	require(are_hmac_sizes(hasher.digest_len,
			       weft_hash_info(hasher.algorithm)->state_size));
	return hasher;
}

PROOF(weft_hasher_hmac_start)
{
	struct weft_hasher hasher = any_hmac();
	void *inner = any_state(&hasher), *outer = any_state(&hasher);
	size_t key_len = any_length();

	weft_hasher_hmac_start(&hasher, inner, outer, any_bytes(key_len),
			       key_len);
	require(is_started(&hasher, inner) && is_started(&hasher, outer));
}

PROOF(weft_hasher_hmac_finish)
{
	struct weft_hasher hasher = any_hmac();
	void *outer = any_started_state(&hasher);

	weft_hasher_hmac_finish(&hasher, any_started_state(&hasher), outer,
				any_output(hasher.digest_len));
	require(is_started(&hasher, outer));
}

PROOF(weft_hasher_hmac)
{
	struct weft_hasher hasher = any_hmac();
	size_t len = any_length(), key_len = any_length();

	weft_hasher_hmac(&hasher, any_output(hasher.digest_len), any_bytes(len),
			 len, any_bytes(key_len), key_len);
}

PROOF(weft_hasher_hkdf_expand)
{
	struct weft_hasher hasher = any_hmac();
	size_t len = any(u16), prk_len = any_length(), info_len = any_length();

	assume(len <= WEFT_HKDF_MAX_BLOCKS * WEFT_HASH_MAX_DIGEST_SIZE);
	weft_hasher_hkdf_expand(&hasher, any_output(len), len,
				any_bytes(prk_len), prk_len,
				any_bytes(info_len), info_len);
}
