/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The Poly1305 one-time authenticator (RFC 8439). A key must authenticate one
 * message only, and tags must be compared with crypto_memneq().
 *
 * No function here sleeps or allocates. One that fails has written nothing. A
 * tag may overlap the data or the key. A buffer that overlaps the context, or a
 * length that wraps the address space, gives -EINVAL.
 */
#ifndef _WEFT_POLY1305_H
#define _WEFT_POLY1305_H

#include <weft/types.h>

#define WEFT_POLY1305_KEY_SIZE 32
#define WEFT_POLY1305_BLOCK_SIZE 16
#define WEFT_POLY1305_TAG_SIZE 16

struct scatterlist;

/* Private. Numbers are 64-bit limbs, least significant first. */
struct weft_poly1305_state {
	u64 h[3]; /* the accumulator, partly reduced: h[2] <= 4 */
	u64 r[2]; /* clamped */
	u64 r1_folded; /* 5 * r[1] / 4 */
	u64 s[2];
};

/**
 * struct weft_poly1305_ctx - a message that is being authenticated
 *
 * The caller owns it, and may copy it.
 */
struct weft_poly1305_ctx {
	/* private: */
	struct weft_poly1305_state state;
	u8 partial[WEFT_POLY1305_BLOCK_SIZE];
	size_t partial_len;
};

/**
 * weft_poly1305_init() - begin a message
 * @ctx: the context to set up
 * @key: the one-time key
 * @key_len: %WEFT_POLY1305_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int weft_poly1305_init(struct weft_poly1305_ctx *ctx, const u8 *key,
		       size_t key_len);

/**
 * weft_poly1305_update() - add a buffer to the message
 * @ctx: from weft_poly1305_init()
 * @data: holds @len bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL if @ctx was not started or is finished.
 */
int weft_poly1305_update(struct weft_poly1305_ctx *ctx, const u8 *data,
			 size_t len);

/**
 * weft_poly1305_update_sg() - add a scatterlist to the message
 * @ctx: from weft_poly1305_init()
 * @data: holds @len bytes
 * @len: any length
 *
 * Context: Any but NMI.
 * Return: As weft_poly1305_update(), and -EINVAL for a list that is too short.
 */
int weft_poly1305_update_sg(struct weft_poly1305_ctx *ctx,
			    struct scatterlist *data, size_t len);

/**
 * weft_poly1305_final() - write the tag and wipe the context
 * @ctx: from weft_poly1305_init()
 * @tag: receives the tag
 * @tag_len: %WEFT_POLY1305_TAG_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_poly1305_update(), and -EINVAL for a wrong size.
 */
int weft_poly1305_final(struct weft_poly1305_ctx *ctx, u8 *tag, size_t tag_len);

/**
 * weft_poly1305() - authenticate a buffer
 * @tag: receives the tag
 * @tag_len: %WEFT_POLY1305_TAG_SIZE
 * @data: holds @len bytes
 * @len: any length
 * @key: the one-time key
 * @key_len: %WEFT_POLY1305_KEY_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int weft_poly1305(u8 *tag, size_t tag_len, const u8 *data, size_t len,
		  const u8 *key, size_t key_len);

#endif /* _WEFT_POLY1305_H */
