// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "table.h"

#include <weft/hpke.h>
#include <weft/x25519.h>

#define TAG_SIZE WEFT_HPKE_TAG_SIZE

#define KEM (c->variant ? WEFT_HPKE_KEM_P256 : WEFT_HPKE_KEM_X25519)
#define PAIR \
	[KEY] = { OUT, 32 }, [PUBLIC] = { OUT, WEFT_HPKE_MAX_PUBLIC_KEY_SIZE }

static void size_public_key(struct call *c)
{
	LEN(PUBLIC) = weft_hpke_public_key_size(KEM);
}

PLAIN_EXPORT(weft_hpke_public_key_size);
EXPORT(weft_hpke_generate, (KEM, BUF(KEY), BUF(PUBLIC)), { PAIR },
       size_public_key, .more_variants = 1);
EXPORT(weft_hpke_derive, (KEM, BUF(KEY), BUF(PUBLIC), BUF(SEED)),
       { PAIR, [SEED] = { IN | SIZED, 40 } }, size_public_key,
       .more_variants = 1);

static const struct weft_hpke_suite suite = { WEFT_HPKE_KEM_X25519,
					      WEFT_HPKE_KDF_SHA256,
					      WEFT_HPKE_AEAD_AES_128_GCM };

/* The mode that reads all that the parameters point to. */
static void link_params(struct call *c)
{
	*(struct weft_hpke_params *)PTR(PARAMS) = (struct weft_hpke_params){
		suite,	     WEFT_HPKE_MODE_AUTH_PSK,
		BUF(INFO),   BUF(PSK),
		BUF(PSK_ID), BUF(KEY),
		BUF(PEER),   BUF(SEED),
	};
}

#define SEALS                                                           \
	[DST] = { OUT | GROWS | SIZED, TAG_SIZE }, [SRC] = { MESSAGE }, \
	[AD] = { IN | SIZED, 13 }
#define OPENS                                                           \
	[DST] = { OUT | GROWS | SIZED }, [SRC] = { MESSAGE, TAG_SIZE }, \
	[AD] = { IN | SIZED, 13 }
#define EXPORTS [DST] = { OUT | SIZED, 100 }, [AD] = { IN | SIZED, 13 }
#define TEXT BUF(DST), BUF(SRC), BUF(AD)

#define SIDE                                                            \
	[PARAMS] = { IN | STRUCTURE, sizeof(struct weft_hpke_params) }, \
	[INFO] = { IN | SIZED, 20 }, [PSK] = { IN | SIZED, 32 },        \
	[PSK_ID] = { IN | SIZED, 9 }, [KEY] = { IN, 32 }, [PEER] = { IN, 32 }
#define SENDER_ROW(...)                                           \
	{ SIDE, [ENC] = { OUT, 32 }, [SEED] = { IN | SIZED, 32 }, \
	  __VA_ARGS__ },                                          \
		.link = link_params, .slow = true
#define RECIPIENT_ROW(...)                                              \
	{ SIDE, [ENC] = { IN, 32 }, __VA_ARGS__ }, .link = link_params, \
						   .slow = true

/* Both sides have the same key pair, and so the same parameters. */
static void send_once(struct call *c)
{
	succeeds(weft_x25519_public_key(BUF(PEER), BUF(KEY)));
	link_params(c);
	succeeds(weft_hpke_seal_once(BUF(SRC), PTR(SRC), c->len, BUF(AD),
				     BUF(ENC), PTR(PARAMS)));
}

EXPORT(weft_hpke_setup_sender, (PTR(STATE), BUF(ENC), PTR(PARAMS)),
       SENDER_ROW(STATE_ARG(OUT, weft_hpke_ctx)),
       .may_refuse = { { STATE, PARAMS }, { ENC, PARAMS } });
EXPORT(weft_hpke_setup_recipient, (PTR(STATE), BUF(ENC), PTR(PARAMS)),
       RECIPIENT_ROW(STATE_ARG(OUT, weft_hpke_ctx)),
       .may_refuse = { { STATE, PARAMS } });
EXPORT(weft_hpke_seal_once, (TEXT, BUF(ENC), PTR(PARAMS)), SENDER_ROW(SEALS),
       .may_refuse = {
	       { DST, SRC }, { ENC, SRC }, { ENC, AD }, { ENC, PARAMS } });
EXPORT(weft_hpke_open_once, (TEXT, BUF(ENC), PTR(PARAMS)), RECIPIENT_ROW(OPENS),
       .prepare = send_once, .may_refuse = { { DST, SRC } });
EXPORT(weft_hpke_send_export, (BUF(DST), BUF(AD), BUF(ENC), PTR(PARAMS)),
       SENDER_ROW(EXPORTS),
       .may_refuse = { { DST, AD }, { ENC, AD }, { ENC, PARAMS } });
EXPORT(weft_hpke_receive_export, (BUF(DST), BUF(AD), BUF(ENC), PTR(PARAMS)),
       RECIPIENT_ROW(EXPORTS), .may_refuse = { { DST, AD } });

/* A sender's, or if there is a message to open a recipient's. */
static void start_context(struct call *c)
{
	u8 private_key[32] = { 1, 2, 3 }, public_key[32], enc[32];
	struct weft_hpke_params sender = { suite, .peer_key = public_key,
					   .peer_len = 32 };
	struct weft_hpke_params recipient = { suite, .private_key = private_key,
					      .private_len = 32 };

	if (c->variant) {
		sender.suite.aead = WEFT_HPKE_AEAD_CHACHA20_POLY1305;
		recipient.suite = sender.suite;
	}
	succeeds(weft_x25519_public_key(public_key, 32, private_key, 32));
	succeeds(weft_hpke_setup_sender(PTR(STATE), enc, sizeof(enc), &sender));
	if (LEN(SRC) <= c->len)
		return;
	succeeds(weft_hpke_seal(PTR(STATE), BUF(SRC), PTR(SRC), c->len,
				BUF(AD)));
	succeeds(weft_hpke_setup_recipient(PTR(STATE), enc, sizeof(enc),
					   &recipient));
}

#define CONTEXT_ROW(...)                                                    \
	{ STATE_ARG(IN | OUT, weft_hpke_ctx), __VA_ARGS__ }, start_context, \
		.may_refuse = { { DST, SRC } }, .more_variants = 1

EXPORT(weft_hpke_seal, (PTR(STATE), TEXT), CONTEXT_ROW(SEALS));
EXPORT(weft_hpke_open, (PTR(STATE), TEXT), CONTEXT_ROW(OPENS));
EXPORT(weft_hpke_export, (PTR(STATE), BUF(DST), BUF(AD)),
       { STATE_ARG(IN, weft_hpke_ctx), EXPORTS }, start_context,
       .may_refuse = { { DST, STATE }, { DST, AD } });
