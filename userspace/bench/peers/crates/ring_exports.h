/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What ring_exports.rs defines. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct ring_key;

struct ring_key *ring_chacha20poly1305_key(const uint8_t *key);
void ring_replace_with_gcm_key(struct ring_key *key, const uint8_t *bytes,
			       size_t len);
bool ring_seal(const struct ring_key *key, const uint8_t *nonce,
	       const uint8_t *ad, size_t ad_len, uint8_t *text, size_t len,
	       uint8_t *tag);
bool ring_open(const struct ring_key *key, const uint8_t *nonce,
	       const uint8_t *ad, size_t ad_len, uint8_t *text, size_t len,
	       const uint8_t *tag);
