// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "ccm.h"

#define aead_params weft_ccm_params
#define aead_stream weft_ccm_stream
#define aead_start weft_ccm_stream_start
#define aead_ad weft_ccm_stream_ad
#define aead_update weft_ccm_stream_update
#define aead_tag weft_ccm_stream_tag
#define aead_verify weft_ccm_stream_verify
#define AEAD_TAKES_ANY_LENGTH false

#include "aead-walk.h"

int weft_ccm_crypt_sg(const struct weft_ccm_params *params,
		      const struct weft_aead_message *msg)
{
	return weft_aead_fits(msg) ? walk_aead(params, msg) : -EINVAL;
}
