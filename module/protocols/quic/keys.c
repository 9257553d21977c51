// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Secrets, the keys that come from them, and key updates. */
#include "versions.h"

#include <weft/hmac.h>

#define LABEL_PREFIX "tls13 "

struct suite {
	enum weft_aead_algorithm aead;
	enum weft_hash_algorithm hash;
};

/* Zeroes for an unknown one. */
static struct suite suite_of(enum weft_quic_suite suite)
{
	switch (suite) {
	case WEFT_QUIC_AES_128_GCM_SHA256:
		return (struct suite){ WEFT_AEAD_AES_128_GCM, WEFT_SHA256 };
	case WEFT_QUIC_AES_256_GCM_SHA384:
		return (struct suite){ WEFT_AEAD_AES_256_GCM, WEFT_SHA384 };
	case WEFT_QUIC_CHACHA20_POLY1305_SHA256:
		return (struct suite){ WEFT_AEAD_CHACHA20_POLY1305,
				       WEFT_SHA256 };
	}
	return (struct suite){};
}

/* HKDF-Expand-Label of RFC 8446, 7.1, with no context. @out may be @secret. */
static int expand_label(enum weft_hash_algorithm hash, u8 *out, u8 len,
			const u8 *secret, const char *label)
{
	struct {
		u8 out_len[2], label_len;
		char prefix[sizeof(LABEL_PREFIX) - 1];
		/* The zero after it is the context's length. */
		char label[QUIC_LABEL_SIZE];
	} info = { .out_len = { 0, len } };
	size_t label_len = strnlen(label, sizeof(info.label) - 1);

	info.label_len = sizeof(info.prefix) + label_len;
	memcpy(info.prefix, LABEL_PREFIX, sizeof(info.prefix));
	memcpy(info.label, label, label_len);
	return weft_hkdf_expand(hash, out, len, secret,
				weft_hash_digest_size(hash), (u8 *)&info,
				offsetof(typeof(info), label) + label_len + 1);
}

int weft_quic_initial_secret(u8 *secret, size_t secret_len, u32 version,
			     enum weft_quic_sender sender, const u8 *dcid,
			     size_t dcid_len)
{
	const struct quic_version *known = weft_quic_find_version(version);
	const char *label = sender == WEFT_QUIC_CLIENT ? "client in" :
							 "server in";
	int err;

	if (!known || secret_len != WEFT_QUIC_INITIAL_SECRET_SIZE ||
	    (sender != WEFT_QUIC_CLIENT && sender != WEFT_QUIC_SERVER) ||
	    dcid_len > WEFT_QUIC_MAX_CID_SIZE)
		return -EINVAL;

	err = weft_hkdf_extract(WEFT_SHA256, secret, secret_len, dcid, dcid_len,
				known->initial_salt,
				sizeof(known->initial_salt));
	if (err)
		return err;
	return expand_label(WEFT_SHA256, secret, secret_len, secret, label);
}
EXPORT_SYMBOL_GPL(weft_quic_initial_secret);

static int derive_header_key(struct weft_quic_keys *keys)
{
	const struct quic_version *version =
		weft_quic_find_version(keys->version);
	struct suite suite = suite_of(keys->suite);
	size_t len = weft_aead_key_size(suite.aead);
	u8 key[WEFT_AEAD_MAX_KEY_SIZE];
	int err;

	if (suite.aead == WEFT_AEAD_CHACHA20_POLY1305)
		return expand_label(suite.hash, keys->header.chacha, len,
				    keys->secret, version->header_label);

	err = expand_label(suite.hash, key, len, keys->secret,
			   version->header_label);
	if (!err)
		err = weft_aes_setkey(&keys->header.aes, key, len);
	memzero_explicit(key, sizeof(key));
	return err;
}

/* Makes the packet key of keys->secret, which then moves on to the next. */
static int derive_packet_key(struct weft_quic_keys *keys, bool phase)
{
	const struct quic_version *version =
		weft_quic_find_version(keys->version);
	struct suite suite = suite_of(keys->suite);
	size_t len = weft_aead_key_size(suite.aead);
	u8 key[WEFT_AEAD_MAX_KEY_SIZE];
	int err;

	err = expand_label(suite.hash, key, len, keys->secret,
			   version->key_label);
	if (!err)
		err = weft_aead_setkey(&keys->packet[phase], suite.aead, key,
				       len);
	memzero_explicit(key, sizeof(key));
	if (!err)
		err = expand_label(suite.hash, keys->iv[phase],
				   WEFT_QUIC_IV_SIZE, keys->secret,
				   version->iv_label);
	if (err)
		return err;
	return expand_label(suite.hash, keys->secret,
			    weft_hash_digest_size(suite.hash), keys->secret,
			    version->update_label);
}

int weft_quic_setkey(struct weft_quic_keys *keys, u32 version,
		     enum weft_quic_suite suite, const u8 *secret,
		     size_t secret_len)
{
	int err;

	if (!weft_quic_find_version(version) || !suite_of(suite).aead ||
	    secret_len != weft_hash_digest_size(suite_of(suite).hash) ||
	    weft_overlap(keys, sizeof(*keys), secret, secret_len))
		return -EINVAL;

	memzero_explicit(keys, sizeof(*keys));
	memcpy(keys->secret, secret, secret_len);
	keys->version = version;
	keys->suite = suite;
	keys->other = WEFT_QUIC_NEXT_KEY;
	err = derive_header_key(keys) ?: derive_packet_key(keys, 0);
	return err ?: derive_packet_key(keys, 1);
}
EXPORT_SYMBOL_GPL(weft_quic_setkey);

int weft_quic_discard_key(struct weft_quic_keys *keys)
{
	if (!quic_keys_are_set(keys))
		return -ENOKEY;
	if (keys->other == WEFT_QUIC_NEXT_KEY)
		return 0;

	keys->other = WEFT_QUIC_NEXT_KEY;
	return derive_packet_key(keys, !keys->phase);
}
EXPORT_SYMBOL_GPL(weft_quic_discard_key);

int weft_quic_update_keys(struct weft_quic_keys *keys)
{
	int err = weft_quic_discard_key(keys);

	if (err)
		return err;
	keys->phase = !keys->phase;
	keys->other = WEFT_QUIC_PREVIOUS_KEY;
	keys->updated = true;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_quic_update_keys);
