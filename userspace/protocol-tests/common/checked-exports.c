// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * ASan cannot see into Kbuild's objects. So the linker's --wrap puts these
 * before the exported functions to which a parser hands its input.
 */
#include <sanitizer/asan_interface.h>

#include "exports.h"

#include <weft/aead.h>
#include <weft/hash.h>

static void check(const void *bytes, size_t len)
{
	const volatile u8 *bad = __asan_region_is_poisoned((void *)bytes, len);

	/* For ASan's own report. */
	if (bad)
		(void)*bad;
}

#define WRAP(name, ...)             \
	typeof(name) __real_##name; \
	int __wrap_##name(__VA_ARGS__)

WRAP(weft_hash, enum weft_hash_algorithm algorithm, u8 *digest,
     size_t digest_len, const u8 *data, size_t len)
{
	check(digest, digest_len);
	check(data, len);
	return __real_weft_hash(algorithm, digest, digest_len, data, len);
}

WRAP(weft_hash_update, struct weft_hash_ctx *ctx, const u8 *data, size_t len)
{
	check(data, len);
	return __real_weft_hash_update(ctx, data, len);
}

WRAP(weft_hash_many, enum weft_hash_algorithm algorithm, u8 *digests,
     size_t digests_len, const u8 *prefix, size_t prefix_len,
     const u8 *const messages[], size_t count, size_t len)
{
	check(digests, digests_len);
	check(prefix, prefix_len);
	for (size_t i = 0; i < count; i++)
		check(messages[i], len);
	return __real_weft_hash_many(algorithm, digests, digests_len, prefix,
				     prefix_len, messages, count, len);
}

#define WRAP_AEAD(name)                                                      \
	WRAP(name, u8 *dst, size_t dst_len, const u8 *src, size_t src_len,   \
	     const u8 *ad, size_t ad_len, const u8 *nonce, size_t nonce_len, \
	     const struct weft_aead_key *key)                                \
	{                                                                    \
		check(dst, dst_len);                                         \
		check(src, src_len);                                         \
		check(ad, ad_len);                                           \
		check(nonce, nonce_len);                                     \
		return __real_##name(dst, dst_len, src, src_len, ad, ad_len, \
				     nonce, nonce_len, key);                 \
	}

WRAP_AEAD(weft_aead_seal)
WRAP_AEAD(weft_aead_open)

WRAP(weft_aead_open_hidden, u8 *message, size_t len, size_t ad_len,
     size_t hidden_len, const u8 *nonce, size_t nonce_len,
     const struct weft_aead_key *key)
{
	check(message, len);
	check(nonce, nonce_len);
	check(key, sizeof(*key));
	return __real_weft_aead_open_hidden(message, len, ad_len, hidden_len,
					    nonce, nonce_len, key);
}

WRAP(weft_aes_gmac, u8 *tag, size_t tag_len, const u8 *prefix,
     size_t prefix_len, const u8 *data, size_t len, const u8 *nonce,
     size_t nonce_len, const struct weft_aes_gcm_key *key)
{
	check(tag, tag_len);
	check(prefix, prefix_len);
	check(data, len);
	return __real_weft_aes_gmac(tag, tag_len, prefix, prefix_len, data, len,
				    nonce, nonce_len, key);
}

WRAP(weft_aes_encrypt, u8 *dst, const u8 *src, size_t len,
     const struct weft_aes_key *key)
{
	check(dst, len);
	check(src, len);
	return __real_weft_aes_encrypt(dst, src, len, key);
}
