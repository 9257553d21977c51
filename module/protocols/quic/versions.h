/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_QUIC_VERSIONS_H
#define WEFT_QUIC_VERSIONS_H

#include "overlap.h"
#include "protocol-platform.h"

#include <weft/quic.h>

/* The longest is "quicv2 key". */
#define QUIC_LABEL_SIZE 11

/* All that differs between the versions. */
struct quic_version {
	u8 types[4]; /* by the two bits of a long header */
	u8 initial_salt[20];
	char key_label[QUIC_LABEL_SIZE], iv_label[QUIC_LABEL_SIZE];
	char header_label[QUIC_LABEL_SIZE], update_label[QUIC_LABEL_SIZE];
	u8 retry_key[WEFT_AES_128_KEY_SIZE];
	u8 retry_nonce[WEFT_QUIC_IV_SIZE];
};

static inline bool quic_keys_are_set(const struct weft_quic_keys *keys)
{
	return keys->suite >= WEFT_QUIC_AES_128_GCM_SHA256 &&
	       keys->suite <= WEFT_QUIC_CHACHA20_POLY1305_SHA256;
}

/* NULL for an unknown one. */
const struct quic_version *weft_quic_find_version(u32 number);

#endif /* WEFT_QUIC_VERSIONS_H */
