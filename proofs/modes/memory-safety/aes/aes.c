// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "invariants.h"

PROOF(weft_aes_expand_key)
{
	struct weft_aes_key key;
	size_t len = any_length();
	bool both = any(int);

	assume(weft_aes_key_size_is_valid(len));
	weft_aes_expand_key(any_tier(), &key.forward,
			    both ? &key.inverse : NULL, any_bytes(len), len);
	require(is_keyed(&key.forward) && (!both || is_keyed(&key.inverse)));
	require(no_section_is_open());
}

PROOF(weft_aes_crypt_block)
{
	struct weft_aes_key key;

	any_text(BLOCK, 0, 0);
	assume(is_keyed(&key.forward) && is_keyed(&key.inverse));
	weft_aes_crypt_block(any_tier(), &key, any(int), message.left.dst,
			     message.left.src);
	require(no_section_is_open());
}
