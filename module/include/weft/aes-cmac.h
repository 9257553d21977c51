/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CMAC (SP 800-38B, RFC 4493). No function here sleeps or allocates, and one
 * that fails has written nothing. Any number of threads may use a key once it
 * is set.
 *
 * A MAC may overlap the message. Any other overlap with an output gives the
 * right result or -EINVAL, and a length that wraps the address space gives
 * -EINVAL.
 *
 * Compare a MAC with crypto_memneq(), never with memcmp().
 */
#ifndef _WEFT_AES_CMAC_H
#define _WEFT_AES_CMAC_H

#include <weft/aes.h>

#define WEFT_AES_CMAC_SIZE 16

/**
 * struct weft_aes_cmac_key - an expanded key, for its owner to erase after use
 */
struct weft_aes_cmac_key {
	/* private: */
	struct weft_aes_schedule cipher;
	u8 subkeys[2][WEFT_AES_BLOCK_SIZE];
};

/* A CBC-MAC in progress. Only Weft may look inside. */
struct weft_cbc_mac_state {
	u8 mac[WEFT_AES_BLOCK_SIZE];
	u8 buffer[5 * WEFT_AES_BLOCK_SIZE];
	size_t buffered;
};

/**
 * struct weft_aes_cmac_ctx - a MAC in progress
 *
 * A copy goes on from the same point. One that is not finished is its owner's
 * to erase.
 */
struct weft_aes_cmac_ctx {
	/* private: */
	struct weft_cbc_mac_state state;
	struct weft_aes_cmac_key key;
};

/**
 * weft_aes_cmac_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @bytes: the key
 * @len: 16, 24 or 32
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int __must_check weft_aes_cmac_setkey(struct weft_aes_cmac_key *key,
				      const u8 *bytes, size_t len);

/**
 * weft_aes_cmac() - authenticate a buffer
 * @mac: receives @mac_len bytes
 * @mac_len: %WEFT_AES_CMAC_SIZE
 * @data: the message
 * @len: any length
 * @key: from weft_aes_cmac_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_cmac(u8 *mac, size_t mac_len, const u8 *data,
			       size_t len, const struct weft_aes_cmac_key *key);

/**
 * weft_aes_cmac_init() - start a MAC
 * @ctx: receives its state, with a copy of the key
 * @key: from weft_aes_cmac_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL if they overlap, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aes_cmac_init(struct weft_aes_cmac_ctx *ctx,
				    const struct weft_aes_cmac_key *key);

/**
 * weft_aes_cmac_update() - add a buffer to the message
 * @ctx: from weft_aes_cmac_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL if @ctx is zeroed or finished.
 */
int __must_check weft_aes_cmac_update(struct weft_aes_cmac_ctx *ctx,
				      const u8 *data, size_t len);

/**
 * weft_aes_cmac_update_sg() - add a scatterlist to the message
 * @ctx: from weft_aes_cmac_init()
 * @data: the bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: As weft_aes_cmac_update(), and -EINVAL for a list that is too short.
 */
int __must_check weft_aes_cmac_update_sg(struct weft_aes_cmac_ctx *ctx,
					 struct scatterlist *data, size_t len);

/**
 * weft_aes_cmac_final() - finish a MAC, and erase its state
 * @ctx: from weft_aes_cmac_init()
 * @mac: receives @mac_len bytes
 * @mac_len: %WEFT_AES_CMAC_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for another length, or if @ctx is zeroed or finished.
 */
int __must_check weft_aes_cmac_final(struct weft_aes_cmac_ctx *ctx, u8 *mac,
				     size_t mac_len);

#endif /* _WEFT_AES_CMAC_H */
