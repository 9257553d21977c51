// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/hpke.h>

#include "measure.h"

#define KEY_SIZE WEFT_HPKE_PRIVATE_KEY_SIZE
#define EXPORT_SIZE 100

struct parties {
	struct weft_hpke_params sender, recipient;
	struct weft_hpke_ctx sending, receiving;
	u8 sender_key[KEY_SIZE], recipient_key[KEY_SIZE];
	size_t enc_len;
};

static void meet(struct parties *p, struct weft_hpke_suite suite)
{
	u8 *public = scene.published[0];

	p->enc_len = weft_hpke_public_key_size(suite.kem);
	p->sender =
		(struct weft_hpke_params){ .suite = suite,
					   .info = scene.nonce,
					   .info_len = sizeof(scene.nonce) };
	p->recipient = p->sender;
	p->sender.peer_key = public;
	p->sender.peer_len = p->enc_len;
	p->recipient.private_key = p->recipient_key;
	p->recipient.private_len = KEY_SIZE;
	measure_deep(weft_hpke_derive, suite.kem, p->recipient_key, KEY_SIZE,
		     public, p->enc_len, scene.key, KEY_SIZE);
}

static void add_psk(struct weft_hpke_params *params)
{
	params->mode = WEFT_HPKE_MODE_AUTH_PSK;
	params->psk = scene.key + KEY_SIZE;
	params->psk_len = sizeof(scene.key) - KEY_SIZE;
	params->psk_id = scene.nonce;
	params->psk_id_len = sizeof(scene.nonce);
}

static void authenticate(struct parties *p)
{
	u8 *public = scene.published[1];

	add_psk(&p->sender);
	add_psk(&p->recipient);
	p->sender.private_key = p->sender_key;
	p->sender.private_len = KEY_SIZE;
	p->recipient.peer_key = public;
	p->recipient.peer_len = p->enc_len;
	measure_deep(weft_hpke_generate, p->sender.suite.kem, p->sender_key,
		     KEY_SIZE, public, p->enc_len);
}

static void set_up(struct parties *p, u8 *enc)
{
	measure_deep(weft_hpke_setup_sender, &p->sending, enc, p->enc_len,
		     &p->sender);
	measure_deep(weft_hpke_setup_recipient, &p->receiving, enc, p->enc_len,
		     &p->recipient);
}

/* Where the text goes and comes from, and the associated data. */
#define SEALING                                                          \
	scene.sealed.text, scene.shape.len + TAG_SIZE, scene.plain.text, \
		scene.shape.len, scene.plain.ad, scene.shape.ad_len
#define OPENING                                                \
	scene.opened.text, scene.shape.len, scene.sealed.text, \
		scene.shape.len + TAG_SIZE, scene.sealed.ad,   \
		scene.shape.ad_len

static void open_once(struct parties *p, const u8 *enc)
{
	measure_deep(weft_hpke_open_once, OPENING, enc, p->enc_len,
		     &p->recipient);
}

static void exchange_once(struct parties *p, u8 *enc)
{
	measure_deep(weft_hpke_seal_once, SEALING, enc, p->enc_len, &p->sender);
	open_once(p, enc);
	expect_round_trip();
}

static void export_once(struct parties *p, u8 *enc)
{
	measure_deep(weft_hpke_send_export, scene.digests[0], EXPORT_SIZE,
		     scene.nonce, 9, enc, p->enc_len, &p->sender);
	measure_deep(weft_hpke_receive_export, scene.digests[1], EXPORT_SIZE,
		     scene.nonce, 9, enc, p->enc_len, &p->recipient);
	expect_same_digests(EXPORT_SIZE);
}

/* In the mode that has every secret. */
static void run_keys(void)
{
	static const struct weft_hpke_suite suites[] = {
		{ WEFT_HPKE_KEM_X25519, WEFT_HPKE_KDF_SHA256,
		  WEFT_HPKE_AEAD_CHACHA20_POLY1305 },
		{ WEFT_HPKE_KEM_P256, WEFT_HPKE_KDF_SHA512,
		  WEFT_HPKE_AEAD_AES_256_GCM },
	};
	struct parties *p = scene.context;

	measure_deep(weft_hpke_public_key_size, WEFT_HPKE_KEM_P256);
	meet(p, suites[scene.variant]);
	authenticate(p);
	set_up(p, scene.published[2]);
	measure_deep(weft_hpke_export, &p->sending, scene.digests[0],
		     EXPORT_SIZE, scene.nonce, 9);
	export_once(p, scene.published[3]);
	exchange_once(p, scene.published[4]);
	expect_refusal(scene.sealed.ad, open_once(p, scene.published[4]));
}

static void meet_for_messages(struct parties *p)
{
	meet(p, (struct weft_hpke_suite){
			WEFT_HPKE_KEM_X25519, WEFT_HPKE_KDF_SHA256,
			scene.variant ? WEFT_HPKE_AEAD_AES_128_GCM :
					WEFT_HPKE_AEAD_CHACHA20_POLY1305 });
}

static void run_messages(void)
{
	struct parties *p = scene.context;

	meet_for_messages(p);
	set_up(p, scene.published[1]);
	measure_deep(weft_hpke_seal, &p->sending, SEALING);
	expect_refusal(scene.sealed.ad,
		       measure_deep(weft_hpke_open, &p->receiving, OPENING));
	measure_deep(weft_hpke_open, &p->receiving, OPENING);
	expect_round_trip();
}

static void run_single_shot(void)
{
	meet_for_messages(scene.context);
	exchange_once(scene.context, scene.published[1]);
}

ROWS_OF(scenario) = {
	{ "hpke-keys", run_keys, FLAT, 2 },
	{ "hpke-messages", run_messages, FLAT | LAYERED | LONG_AD, 2 },
	{ "hpke-single-shot", run_single_shot, FLAT | LAYERED | LONG_AD },
};
