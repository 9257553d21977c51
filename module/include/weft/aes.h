/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES (FIPS 197) on single blocks, and in counter mode (SP 800-38A). Neither
 * authenticates: most callers want <weft/aes-gcm.h>.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may be the same bytes as @src, and a counter may lie in a separate @src.
 * Any other overlap with an output gives the right result or -EINVAL, and a
 * length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AES_H
#define _WEFT_AES_H

#include <weft/types.h>

#define WEFT_AES_BLOCK_SIZE 16
#define WEFT_AES_128_KEY_SIZE 16
#define WEFT_AES_192_KEY_SIZE 24
#define WEFT_AES_256_KEY_SIZE 32

struct scatterlist;

/* The round keys of one direction. Only Weft may look inside. */
struct weft_aes_schedule {
	u8 keys[15][WEFT_AES_BLOCK_SIZE];
	u32 rounds;
	u32 padding[3]; /* keeps a schedule that follows within cache lines */
};

/**
 * struct weft_aes_key - an expanded key, for its owner to erase after use
 */
struct weft_aes_key {
	/* private: */
	struct weft_aes_schedule forward, inverse;
};

/**
 * weft_aes_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @bytes: the key
 * @len: 16, 24 or 32
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_setkey(struct weft_aes_key *key, const u8 *bytes,
				 size_t len);

/**
 * weft_aes_encrypt() - encrypt one block
 * @dst: receives @len bytes
 * @src: the block
 * @len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_encrypt(u8 *dst, const u8 *src, size_t len,
				  const struct weft_aes_key *key);

/**
 * weft_aes_decrypt() - decrypt one block
 * @dst: receives @len bytes
 * @src: the block
 * @len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_encrypt().
 */
int __must_check weft_aes_decrypt(u8 *dst, const u8 *src, size_t len,
				  const struct weft_aes_key *key);

/**
 * weft_aes_ctr() - encrypt or decrypt a buffer in counter mode
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: any length
 * @counter: of the first block, as a 128-bit big-endian number. It is advanced
 *	past the last block, even if that is a partial one. It is not secret.
 * @counter_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_ctr(u8 *dst, const u8 *src, size_t len, u8 *counter,
			      size_t counter_len,
			      const struct weft_aes_key *key);

/**
 * weft_aes_ctr_sg() - encrypt or decrypt a scatterlist in counter mode
 * @dst: receives @len bytes
 * @src: holds @len bytes
 * @len: any length
 * @counter: as for weft_aes_ctr()
 * @counter_len: %WEFT_AES_BLOCK_SIZE
 * @key: from weft_aes_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aes_ctr(). A list that is too short is -EINVAL, and nothing
 * is written then.
 */
int __must_check weft_aes_ctr_sg(struct scatterlist *dst,
				 struct scatterlist *src, size_t len,
				 u8 *counter, size_t counter_len,
				 const struct weft_aes_key *key);

#endif /* _WEFT_AES_H */
