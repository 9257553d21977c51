/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AES-GCM over scatterlists. */
#ifndef WEFT_SCATTER_GCM_H
#define WEFT_SCATTER_GCM_H

#include "aead-message.h"
#include "gcm/gcm.h"

/* Not inlined, so that the direct path does not carry its frame too. */
int weft_gcm_crypt_scattered(const struct weft_gcm_params *params,
			     const struct weft_aead_message *msg);

/* Returns 0, -EBADMSG, or -EINVAL for a list that is too short. */
static __always_inline int
weft_gcm_crypt_sg(const struct weft_gcm_params *params,
		  const struct weft_aead_message *msg)
{
	u8 *dst, *src;
	int err = 0;

	if (!weft_aead_is_flat(msg))
		return weft_gcm_crypt_scattered(params, msg);

	dst = sg_virt(msg->dst) + msg->offset;
	src = sg_virt(msg->src) + msg->offset;
	if (msg->opening)
		err = weft_gcm_open(params, dst, src, weft_aead_flat_ad(msg),
				    src + msg->len);
	else
		weft_gcm_seal(params, dst, src, weft_aead_flat_ad(msg),
			      dst + msg->len);
	weft_flush_written(sg_virt(msg->dst), weft_aead_dst_size(msg));
	return err;
}

#endif /* WEFT_SCATTER_GCM_H */
