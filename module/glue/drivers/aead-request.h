/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the AEADs' drivers share. Like the kernel's, those of one pass keep the
 * plaintext of a forgery: kernel TLS decrypts a record that it knows will fail, to
 * undo the part that a card has decrypted.
 */
#ifndef WEFT_DRIVERS_AEAD_REQUEST_H
#define WEFT_DRIVERS_AEAD_REQUEST_H

#include <crypto/aead.h>

#include "scatter/aead-message.h"
#include "scatter/yield.h"

#define WEFT_AEAD_NONCE_SIZE 12

/* RFCs 4106 and 7634: the nonce is the key's salt, then the packet's IV. */
#define WEFT_ESP_SALT_SIZE 4
#define WEFT_ESP_IV_SIZE (WEFT_AEAD_NONCE_SIZE - WEFT_ESP_SALT_SIZE)

/* Fills in @msg, or returns -EINVAL. */
static __always_inline int weft_aead_read_message(struct weft_aead_message *msg,
						  struct aead_request *req,
						  bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);

	*msg = (struct weft_aead_message){
		.dst = req->dst,
		.src = req->src,
		.offset = req->assoclen,
		.len = req->cryptlen,
		.tag_len = crypto_aead_authsize(tfm),
		.ad_len = req->assoclen,
		.ad_in_src = true,
		.opening = opening,
		.yields = weft_yields(&req->base,
				      (size_t)req->assoclen + req->cryptlen),
	};
	if (opening && check_sub_overflow(msg->len, msg->tag_len, &msg->len))
		return -EINVAL;
	return 0;
}

/*
 * Fills in @msg and @nonce, or returns -EINVAL. The nonce is a copy, since the
 * kernel's drivers let the IV lie in the output, and the caller wipes it, since
 * part of it comes from the key. Only ESP's variants, which are known by their
 * short IV, use @salt.
 */
static __always_inline int
weft_aead_read_request(struct weft_aead_message *msg, struct aead_request *req,
		       bool opening, const u8 salt[WEFT_ESP_SALT_SIZE],
		       u8 nonce[WEFT_AEAD_NONCE_SIZE])
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);

	if (weft_aead_read_message(msg, req, opening))
		return -EINVAL;
	if (crypto_aead_ivsize(tfm) != WEFT_ESP_IV_SIZE) {
		memcpy(nonce, req->iv, WEFT_AEAD_NONCE_SIZE);
		return 0;
	}

	/* assoclen counts the IV too, which is not authenticated. */
	if (req->assoclen < WEFT_ESP_IV_SIZE)
		return -EINVAL;
	msg->ad_len -= WEFT_ESP_IV_SIZE;
	memcpy(nonce, salt, WEFT_ESP_SALT_SIZE);
	memcpy(nonce + WEFT_ESP_SALT_SIZE, req->iv, WEFT_ESP_IV_SIZE);
	return 0;
}

#endif /* WEFT_DRIVERS_AEAD_REQUEST_H */
