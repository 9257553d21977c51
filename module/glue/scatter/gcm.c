// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "gcm.h"

#define aead_params weft_gcm_params
#define aead_stream weft_gcm_stream
#define aead_start weft_gcm_stream_start
#define aead_ad weft_gcm_stream_ad
#define aead_update weft_gcm_stream_update
#define aead_tag weft_gcm_stream_tag
#define aead_verify weft_gcm_stream_verify
#define AEAD_TAKES_ANY_LENGTH false

#include "aead-walk.h"

int weft_gcm_crypt_scattered(const struct weft_gcm_params *params,
			     const struct weft_aead_message *msg)
{
	return walk_aead(params, msg);
}
