/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The Salsa20 stream ciphers, for formats that have them already. They do not
 * authenticate: most callers want <weft/nacl.h>.
 *
 * No function here sleeps or allocates, and one that fails has written nothing.
 * @dst may be the same bytes as @src, and the nonce may lie in it. Any other
 * overlap with @dst, or a length that wraps the address space, gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_SALSA_H
#define _WEFT_SALSA_H

#include <weft/types.h>

#define WEFT_SALSA_KEY_SIZE 32
#define WEFT_SALSA_BLOCK_SIZE 64
#define WEFT_SALSA20_NONCE_SIZE 8
#define WEFT_XSALSA20_NONCE_SIZE 24
#define WEFT_HSALSA20_NONCE_SIZE 16

/* For one call: 256 GiB. */
#define WEFT_SALSA_MAX_LEN (1ULL << 38)

struct scatterlist;

/**
 * enum weft_salsa_variant - a member of the Salsa family
 * @WEFT_SALSA20: with a 256-bit key, and a 64-bit nonce that is too short to be
 *	chosen at random
 * @WEFT_XSALSA20: with a 192-bit nonce. This is NaCl's crypto_stream.
 */
enum weft_salsa_variant {
	WEFT_SALSA20,
	WEFT_XSALSA20,
};

/**
 * weft_salsa() - encrypt or decrypt a buffer
 * @variant: the cipher
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: up to %WEFT_SALSA_MAX_LEN
 * @counter: the number of the first block, which is 0 at the start of a stream.
 *	All 64 bits count. It is no secret: the time depends on it.
 * @nonce: the nonce
 * @nonce_len: %WEFT_SALSA20_NONCE_SIZE or %WEFT_XSALSA20_NONCE_SIZE, as
 *	@variant says
 * @key: the key
 * @key_len: %WEFT_SALSA_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown variant or a wrong size.
 */
int __must_check weft_salsa(enum weft_salsa_variant variant, u8 *dst,
			    const u8 *src, size_t len, u64 counter,
			    const u8 *nonce, size_t nonce_len, const u8 *key,
			    size_t key_len);

/**
 * weft_salsa_sg() - encrypt or decrypt a scatterlist
 * @variant: the cipher
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: up to %WEFT_SALSA_MAX_LEN
 * @counter: as for weft_salsa()
 * @nonce: the nonce
 * @nonce_len: as for weft_salsa()
 * @key: the key
 * @key_len: %WEFT_SALSA_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_salsa(), and -EINVAL for a list that is too short.
 */
int __must_check weft_salsa_sg(enum weft_salsa_variant variant,
			       struct scatterlist *dst, struct scatterlist *src,
			       size_t len, u64 counter, const u8 *nonce,
			       size_t nonce_len, const u8 *key, size_t key_len);

/**
 * weft_hsalsa20() - derive a key, as XSalsa20 and NaCl's box do
 * @subkey: receives @subkey_len bytes, and may be an input
 * @subkey_len: %WEFT_SALSA_KEY_SIZE
 * @nonce: the nonce
 * @nonce_len: %WEFT_HSALSA20_NONCE_SIZE
 * @key: the key
 * @key_len: %WEFT_SALSA_KEY_SIZE
 *
 * Context: Any.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_hsalsa20(u8 *subkey, size_t subkey_len, const u8 *nonce,
			       size_t nonce_len, const u8 *key, size_t key_len);

#endif /* _WEFT_SALSA_H */
