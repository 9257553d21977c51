/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* From one side's parameters to its keys: RFC 9180, section 5.1. */
#ifndef WEFT_HPKE_SCHEDULE_H
#define WEFT_HPKE_SCHEDULE_H

#include "suite.h"

/* An AEAD's expanded key would not fit on the stack beside a curve. */
struct message_keys {
	u8 key[WEFT_AEAD_MAX_KEY_SIZE];
	u8 base_nonce[WEFT_HPKE_NONCE_SIZE];
};

int weft_hpke_check(const struct weft_hpke_params *params, bool sends,
		    const u8 *enc, size_t enc_len);

/* Both take checked @params, and leave out whichever of the keys is NULL. */
int weft_hpke_send_keys(struct message_keys *keys, u8 *exporter_secret, u8 *enc,
			const struct weft_hpke_params *params);
int weft_hpke_receive_keys(struct message_keys *keys, u8 *exporter_secret,
			   const u8 *enc,
			   const struct weft_hpke_params *params);

static inline int expand_key(struct weft_aead_key *key,
			     const struct message_keys *keys,
			     const struct weft_hpke_suite *suite)
{
	enum weft_aead_algorithm aead = aead_of(suite);

	return weft_aead_setkey(key, aead, keys->key, weft_aead_key_size(aead));
}

static inline int export_secret(u8 *out, size_t len, struct piece purpose,
				const u8 *exporter_secret,
				const struct weft_hpke_suite *suite)
{
	struct labeled_kdf kdf = kdf_of(suite);

	return weft_hpke_expand(&kdf, out, len, exporter_secret, "sec",
				&purpose, 1);
}

#endif /* WEFT_HPKE_SCHEDULE_H */
