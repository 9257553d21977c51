/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AES-CCM over scatterlists. */
#ifndef WEFT_SCATTER_CCM_H
#define WEFT_SCATTER_CCM_H

#include "aead-message.h"
#include "aes/ccm.h"

/* Returns 0, -EBADMSG, or -EINVAL for a list that is too short. */
int weft_ccm_crypt_sg(const struct weft_ccm_params *params,
		      const struct weft_aead_message *msg);

#endif /* WEFT_SCATTER_CCM_H */
