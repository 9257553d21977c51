/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where an AEAD's message lies in scatterlists: what the AEADs share. */
#ifndef WEFT_AEAD_MESSAGE_H
#define WEFT_AEAD_MESSAGE_H

#include <crypto/aead.h>

#include "walk.h"
#include "yield.h"

#define WEFT_AEAD_NONCE_SIZE 12

/* RFCs 4106 and 7634: the nonce is the key's salt, then the packet's IV. */
#define WEFT_ESP_SALT_SIZE 4
#define WEFT_ESP_IV_SIZE (WEFT_AEAD_NONCE_SIZE - WEFT_ESP_SALT_SIZE)

struct weft_aead_message {
	struct scatterlist *dst, *src;
	size_t offset; /* of the payload, in both */
	size_t len, tag_len, ad_len;
	const u8 *ad; /* unless it is at the start of src */
	const u8 *nonce;
	bool ad_in_src;
	bool opening;
	bool yields;
	/*
	 * As the kernel's drivers do. Kernel TLS decrypts a record that it knows
	 * will fail, to undo the part that a card has decrypted.
	 */
	bool keep_unverified;
};

static inline size_t weft_aead_dst_size(const struct weft_aead_message *msg)
{
	return msg->offset + msg->len + (msg->opening ? 0 : msg->tag_len);
}

static inline size_t weft_aead_src_size(const struct weft_aead_message *msg)
{
	return msg->offset + msg->len + (msg->opening ? msg->tag_len : 0);
}

static inline bool weft_aead_fits(const struct weft_aead_message *msg)
{
	return weft_sg_holds(msg->dst, weft_aead_dst_size(msg)) &&
	       weft_sg_holds(msg->src, weft_aead_src_size(msg));
}

/* Whether the mode can have it in one call. */
static inline bool weft_aead_is_flat(const struct weft_aead_message *msg)
{
	return !msg->yields &&
	       weft_sg_is_flat(msg->dst, weft_aead_dst_size(msg)) &&
	       weft_sg_is_flat(msg->src, weft_aead_src_size(msg));
}

/* Of a message that is flat. */
static inline const u8 *weft_aead_flat_ad(const struct weft_aead_message *msg)
{
	return msg->ad_in_src ? sg_virt(msg->src) : msg->ad;
}

/*
 * Fills in @msg, or returns -EINVAL. Only ESP's variants, which are known by
 * their short IV, use @salt and @nonce. The salt is part of the key, so the
 * caller wipes it from @nonce.
 */
static __always_inline int
weft_aead_read_request(struct weft_aead_message *msg, struct aead_request *req,
		       bool opening, const u8 salt[WEFT_ESP_SALT_SIZE],
		       u8 nonce[WEFT_AEAD_NONCE_SIZE])
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);

	*msg = (struct weft_aead_message){
		.dst = req->dst,
		.src = req->src,
		.offset = req->assoclen,
		.len = req->cryptlen,
		.tag_len = crypto_aead_authsize(tfm),
		.ad_len = req->assoclen,
		.nonce = req->iv,
		.ad_in_src = true,
		.opening = opening,
		.yields = weft_yields(&req->base,
				      (size_t)req->assoclen + req->cryptlen),
		.keep_unverified = true,
	};
	if (opening && check_sub_overflow(msg->len, msg->tag_len, &msg->len))
		return -EINVAL;
	if (crypto_aead_ivsize(tfm) != WEFT_ESP_IV_SIZE)
		return 0;

	/* assoclen counts the IV too, which is not authenticated. */
	if (req->assoclen < WEFT_ESP_IV_SIZE)
		return -EINVAL;
	msg->ad_len -= WEFT_ESP_IV_SIZE;
	memcpy(nonce, salt, WEFT_ESP_SALT_SIZE);
	memcpy(nonce + WEFT_ESP_SALT_SIZE, req->iv, WEFT_ESP_IV_SIZE);
	msg->nonce = nonce;
	return 0;
}

#endif /* WEFT_AEAD_MESSAGE_H */
