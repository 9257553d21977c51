/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One way to reach a driver that verifies, whichever type this kernel gives it. */
#ifndef WEFT_TEST_VERIFIER_H
#define WEFT_TEST_VERIFIER_H

#include <linux/version.h>

/* Since then the kernel takes short coordinates, and no byte after a key. */
#define NEW_KEY_LENGTHS (LINUX_VERSION_CODE >= KERNEL_VERSION(6, 10, 0))

/* By the version, so that the tests check Weft's probe. */
#if LINUX_VERSION_CODE >= KERNEL_VERSION(6, 13, 0)

#include <crypto/internal/sig.h>

#define VERIFIER_IS_SIG 1
#define verifier_alg sig_alg
#define crypto_verifier crypto_sig
#define crypto_alloc_verifier crypto_alloc_sig
#define crypto_free_verifier crypto_free_sig
#define crypto_verifier_tfm crypto_sig_tfm
#define crypto_verifier_set_key crypto_sig_set_pubkey
#define crypto_register_verifier crypto_register_sig
#define crypto_unregister_verifier crypto_unregister_sig

#else

#include <crypto/internal/akcipher.h>

#define VERIFIER_IS_SIG 0
#define verifier_alg akcipher_alg
#define crypto_verifier crypto_akcipher
#define crypto_alloc_verifier crypto_alloc_akcipher
#define crypto_free_verifier crypto_free_akcipher
#define crypto_verifier_tfm crypto_akcipher_tfm
#define crypto_verifier_set_key crypto_akcipher_set_pub_key
#define crypto_register_verifier crypto_register_akcipher
#define crypto_unregister_verifier crypto_unregister_akcipher

#endif

/*
 * @message is the signature and then the digest, and @list has the same bytes.
 * Only a driver that is synchronous and needs no context in its request will do.
 */
static __always_inline int crypto_verifier_verify(struct crypto_verifier *tfm,
						  const u8 *message,
						  struct scatterlist *list,
						  size_t signature_len,
						  size_t digest_len)
{
#if VERIFIER_IS_SIG
	return crypto_sig_verify(tfm, message, signature_len,
				 message + signature_len, digest_len);
#else
	struct akcipher_request req = {};

	akcipher_request_set_tfm(&req, tfm);
	akcipher_request_set_crypt(&req, list, NULL, signature_len, digest_len);
	return crypto_akcipher_verify(&req);
#endif
}

/* Pads both numbers, as the kernel allows. Returns the length. */
static inline size_t encode_signature(u8 *out, const u8 *plain, size_t size)
{
	u8 *end = out;

	*end++ = 0x30;
	*end++ = 2 * (3 + size);
	for (size_t i = 0; i < 2; i++, end += size) {
		*end++ = 0x02;
		*end++ = 1 + size;
		*end++ = 0;
		memcpy(end, plain + i * size, size);
	}
	return end - out;
}

#endif
