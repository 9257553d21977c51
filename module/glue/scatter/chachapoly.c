// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "chachapoly.h"

#define aead_params weft_chachapoly_params
#define aead_stream weft_chachapoly_stream
#define aead_start weft_chachapoly_stream_start
#define aead_ad weft_chachapoly_stream_ad
#define aead_update weft_chachapoly_stream_update
#define aead_tag weft_chachapoly_stream_tag
#define aead_verify weft_chachapoly_stream_verify
#define AEAD_TAKES_ANY_LENGTH true

#include "aead-walk.h"

int weft_chachapoly_crypt_scattered(const struct weft_chachapoly_params *params,
				    const struct weft_aead_message *msg)
{
	return weft_aead_fits(msg) ? walk_aead(params, msg) : -EINVAL;
}
