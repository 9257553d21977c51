// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "schedule.h"

#include "kem.h"

static bool psk_suits_mode(const struct weft_hpke_params *params)
{
	if (params->mode & WEFT_HPKE_MODE_PSK)
		return params->psk_len >= WEFT_HPKE_MIN_PSK_SIZE &&
		       params->psk_id_len;
	return !params->psk_len && !params->psk_id_len;
}

static bool keys_suit_side(const struct weft_hpke_params *params, bool sends)
{
	size_t public_len = weft_hpke_public_key_size(params->suite.kem);
	bool has_private = !sends || uses_auth(params);
	bool has_peer = sends || uses_auth(params);

	if (params->seed_len &&
	    (!sends || params->seed_len < WEFT_HPKE_MIN_SEED_SIZE))
		return false;
	return params->private_len ==
		       (has_private ? WEFT_HPKE_PRIVATE_KEY_SIZE : 0) &&
	       params->peer_len == (has_peer ? public_len : 0);
}

static bool any_length_wraps(const struct weft_hpke_params *params)
{
	return weft_wraps(params->info, params->info_len) ||
	       weft_wraps(params->psk, params->psk_len) ||
	       weft_wraps(params->psk_id, params->psk_id_len) ||
	       weft_wraps(params->seed, params->seed_len);
}

int weft_hpke_check(const struct weft_hpke_params *params, bool sends,
		    const u8 *enc, size_t enc_len)
{
	if (!is_known(&params->suite) ||
	    (unsigned int)params->mode > WEFT_HPKE_MODE_AUTH_PSK ||
	    !psk_suits_mode(params) || !keys_suit_side(params, sends) ||
	    enc_len != weft_hpke_public_key_size(params->suite.kem) ||
	    any_length_wraps(params))
		return -EINVAL;
	if (sends && weft_overlap(enc, enc_len, params, sizeof(*params)))
		return -EINVAL;
	return 0;
}

struct schedule {
	struct labeled_kdf kdf;
	u8 secret[WEFT_HASH_MAX_DIGEST_SIZE];
	/* The mode, and the hashes of the PSK's name and of the info. */
	u8 context[1 + 2 * WEFT_HASH_MAX_DIGEST_SIZE];
};

static int derive(const struct schedule *schedule, u8 *out, size_t len,
		  const char *label)
{
	size_t size = weft_hash_digest_size(schedule->kdf.hash);

	return weft_hpke_expand(&schedule->kdf, out, len, schedule->secret,
				label, &PIECE(schedule->context, 1 + 2 * size),
				1);
}

/* Not inlined, so that its frame and a curve's do not add up. */
static noinline int key_schedule(struct message_keys *keys, u8 *exporter_secret,
				 const u8 shared_secret[KEM_SECRET_SIZE],
				 const struct weft_hpke_params *params)
{
	struct schedule schedule = { .kdf = kdf_of(&params->suite),
				     .context = { params->mode } };
	const struct labeled_kdf *kdf = &schedule.kdf;
	size_t size = weft_hash_digest_size(kdf->hash);
	size_t key_len = weft_aead_key_size(aead_of(&params->suite));
	int err;

	err = weft_hpke_extract(kdf, &schedule.context[1], NOTHING,
				"psk_id_hash",
				PIECE(params->psk_id, params->psk_id_len));
	if (!err)
		err = weft_hpke_extract(kdf, &schedule.context[1 + size],
					NOTHING, "info_hash",
					PIECE(params->info, params->info_len));
	if (!err)
		err = weft_hpke_extract(kdf, schedule.secret,
					PIECE(shared_secret, KEM_SECRET_SIZE),
					"secret",
					PIECE(params->psk, params->psk_len));
	if (!err && exporter_secret)
		err = derive(&schedule, exporter_secret, size, "exp");
	if (!err && keys)
		err = derive(&schedule, keys->key, key_len, "key");
	if (!err && keys)
		err = derive(&schedule, keys->base_nonce, WEFT_HPKE_NONCE_SIZE,
			     "base_nonce");
	memzero_explicit(&schedule, sizeof(schedule));
	return err;
}

int weft_hpke_send_keys(struct message_keys *keys, u8 *exporter_secret, u8 *enc,
			const struct weft_hpke_params *params)
{
	struct encapsulation kem;
	int err = weft_hpke_encap(&kem, params);

	if (!err)
		err = key_schedule(keys, exporter_secret, kem.secret, params);
	if (!err)
		memcpy(enc, kem.enc, params->peer_len);
	memzero_explicit(&kem, sizeof(kem));
	return err;
}

int weft_hpke_receive_keys(struct message_keys *keys, u8 *exporter_secret,
			   const u8 *enc, const struct weft_hpke_params *params)
{
	struct encapsulation kem;
	int err = weft_hpke_decap(&kem, enc, params);

	if (!err)
		err = key_schedule(keys, exporter_secret, kem.secret, params);
	memzero_explicit(&kem, sizeof(kem));
	return err;
}
