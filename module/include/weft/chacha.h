/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The ChaCha stream ciphers. They do not authenticate: most callers want
 * <weft/chacha20poly1305.h>.
 *
 * No function here sleeps or allocates. @dst may be the same bytes as @src, and
 * the IV may lie in it. Any other overlap with @dst, or a length that wraps the
 * address space, gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_CHACHA_H
#define _WEFT_CHACHA_H

#include <weft/types.h>

#define WEFT_CHACHA_KEY_SIZE 32
#define WEFT_CHACHA_BLOCK_SIZE 64
#define WEFT_CHACHA_IV_SIZE 16
#define WEFT_XCHACHA_IV_SIZE 32

struct scatterlist;

/**
 * enum weft_chacha_variant - a member of the ChaCha family
 * @WEFT_CHACHA20: RFC 8439. The IV is a 32-bit little-endian block counter,
 *	then a 96-bit nonce.
 * @WEFT_XCHACHA20: The IV is a 192-bit nonce, then a 64-bit little-endian block
 *	counter.
 * @WEFT_XCHACHA12: The same with 12 rounds, as Adiantum uses it.
 *
 * These are the IVs of the kernel's skciphers. As there, only the low 32 bits
 * of the counter count: they wrap without a carry.
 */
enum weft_chacha_variant {
	WEFT_CHACHA20,
	WEFT_XCHACHA20,
	WEFT_XCHACHA12,
};

/**
 * weft_chacha() - encrypt or decrypt a buffer
 * @variant: the cipher
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: any length
 * @iv: laid out as @variant says
 * @iv_len: %WEFT_CHACHA_IV_SIZE for ChaCha20, else %WEFT_XCHACHA_IV_SIZE
 * @key: the key
 * @key_len: %WEFT_CHACHA_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown variant or a wrong size.
 */
int __must_check weft_chacha(enum weft_chacha_variant variant, u8 *dst,
			     const u8 *src, size_t len, const u8 *iv,
			     size_t iv_len, const u8 *key, size_t key_len);

/**
 * weft_chacha_sg() - encrypt or decrypt a scatterlist
 * @variant: the cipher
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: any length
 * @iv: laid out as @variant says
 * @iv_len: %WEFT_CHACHA_IV_SIZE for ChaCha20, else %WEFT_XCHACHA_IV_SIZE
 * @key: the key
 * @key_len: %WEFT_CHACHA_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown variant, a wrong size or a list that is
 * too short. Nothing is written then.
 */
int __must_check weft_chacha_sg(enum weft_chacha_variant variant,
				struct scatterlist *dst,
				struct scatterlist *src, size_t len,
				const u8 *iv, size_t iv_len, const u8 *key,
				size_t key_len);

#endif /* _WEFT_CHACHA_H */
