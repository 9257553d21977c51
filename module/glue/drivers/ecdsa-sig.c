// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * ECDSA as a sig algorithm. Consumers reach it through the kernel's templates
 * x962 and p1363, which decode the signature.
 */
#include "ecdsa.h"

#if WEFT_ECDSA_IS_SIG

#include <crypto/internal/ecc.h>
#include <crypto/sha2.h>

static const struct weft_driver *driver_of(struct crypto_sig *tfm)
{
	return weft_driver_of(crypto_sig_alg(tfm));
}

static int ecdsa_set_pub_key(struct crypto_sig *tfm, const void *key,
			     unsigned int len)
{
	return weft_ecdsa_set_key(driver_of(tfm), crypto_sig_ctx(tfm), key,
				  len);
}

/* The templates leave the words beyond the curve's size unset. */
static void words_to_bytes(u8 *bytes, const u64 *words, size_t size)
{
	for (; size; size -= sizeof(*words))
		put_unaligned_be64(get_unaligned(words++),
				   bytes + size - sizeof(*words));
}

static int ecdsa_verify(struct crypto_sig *tfm, const void *src,
			unsigned int src_len, const void *digest,
			unsigned int digest_len)
{
	const struct weft_driver *driver =
		weft_count_request(crypto_sig_alg(tfm));
	const struct weft_ecdsa_key *key = crypto_sig_ctx(tfm);
	const struct ecdsa_raw_sig *raw = src;
	size_t size = weft_ecdsa_size(driver);
	u8 signature[2 * WEFT_ECDSA_MAX_SIZE];

	if (!key->is_set || src_len != sizeof(*raw))
		return -EINVAL;
	words_to_bytes(signature, raw->r, size);
	words_to_bytes(signature + size, raw->s, size);
	return weft_ecdsa_verify(driver, key, signature, digest, digest_len);
}

/* The templates size their writes by this, so its unit must be right. */
static unsigned int ecdsa_key_size(struct crypto_sig *tfm)
{
	size_t size = weft_ecdsa_size(driver_of(tfm));

	return weft_sig_counts_bytes(crypto_sig_alg(tfm)) ?
		       size :
		       size * BITS_PER_BYTE;
}

/* It only informs user space. Any digest is taken. */
static unsigned int ecdsa_digest_size(struct crypto_sig *tfm)
{
	return SHA512_DIGEST_SIZE;
}

const union weft_alg weft_ecdsa_alg = {
	.sig = {
		.set_pub_key = ecdsa_set_pub_key,
		.verify = ecdsa_verify,
		.key_size = ecdsa_key_size,
		.digest_size = ecdsa_digest_size,
		.base.cra_ctxsize = sizeof(struct weft_ecdsa_key),
	},
};

#endif
