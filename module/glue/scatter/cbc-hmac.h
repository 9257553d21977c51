/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * CBC with HMAC over scatterlists. The caller has started the stream, and given it
 * any associated data that is not in the source. Of what is, the MAC takes the last
 * msg->ad_len bytes before the payload.
 */
#ifndef WEFT_SCATTER_CBC_HMAC_H
#define WEFT_SCATTER_CBC_HMAC_H

#include "aead-message.h"
#include "cbc-hmac/cbc-hmac.h"

/* Not inlined, so that the direct path does not carry its frame too. */
int weft_cbc_hmac_crypt_scattered(struct weft_cbc_hmac_stream *stream,
				  const struct weft_aead_message *msg);

/*
 * Ends the stream. Returns 0, -EBADMSG with nothing written, or -EINVAL for a list
 * that is too short. A payload with a partial block is -EINVAL too, but as in the
 * kernel, only after a wrong tag is refused and the whole blocks are done.
 */
static __always_inline int
weft_cbc_hmac_crypt_sg(struct weft_cbc_hmac_stream *stream,
		       const struct weft_aead_message *msg)
{
	u8 *dst, *src;
	int err = 0;

	if (!weft_aead_is_flat(msg) || msg->len % WEFT_AES_BLOCK_SIZE)
		return weft_cbc_hmac_crypt_scattered(stream, msg);

	dst = sg_virt(msg->dst) + msg->offset;
	src = sg_virt(msg->src) + msg->offset;
	if (msg->opening) {
		err = weft_cbc_hmac_open(stream, dst, src, msg->len,
					 msg->ad_len);
	} else {
		weft_cbc_hmac_absorb(stream, src - msg->ad_len, msg->ad_len);
		weft_cbc_hmac_seal(stream, dst, src, msg->len);
	}
	weft_flush_written(sg_virt(msg->dst), weft_aead_dst_size(msg));
	return err;
}

#endif /* WEFT_SCATTER_CBC_HMAC_H */
