// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM, AES-CCM, CBC with HMAC, ChaCha20-Poly1305, and the agile API. */
#include "tests.h"

#include <weft/aead.h>
#include <weft/aes-cbc-hmac.h>

#define TAG_SIZE WEFT_AEAD_MAX_TAG_SIZE

/* The associated data grows too, since long data takes other paths. */
#define COMMON [AD] = { MESSAGE, 13 }, [NONCE] = { IN, 24 }
#define SEALS(room) \
	[DST] = { OUT | GROWS | (room), TAG_SIZE }, [SRC] = { MESSAGE }, COMMON
#define OPENS(room) \
	[DST] = { OUT | GROWS | (room) }, [SRC] = { MESSAGE, TAG_SIZE }, COMMON
#define REST BUF(AD), BUF(NONCE)
#define FLAT PTR(DST), BUF(SRC), REST
#define LISTS PTR(DST_LIST), PTR(SRC_LIST), LEN(SRC), REST
#define REFUSES(key) .may_refuse = { { DST, SRC }, { DST, key } }

static const u8 some_key[32] = { 1, 2, 3 };

static bool opens(const struct call *c)
{
	return LEN(SRC) > c->len;
}

static void prepare_gcm(struct call *c)
{
	LEN(NONCE) = WEFT_AES_GCM_NONCE_SIZE;
	succeeds(weft_aes_gcm_setkey(PTR(STATE), some_key, 16, TAG_SIZE));
	if (opens(c))
		succeeds(weft_aes_gcm_seal(PTR(SRC), PTR(SRC), c->len, REST,
					   PTR(STATE)));
}

EXPORT(weft_aes_gcm_setkey, (PTR(STATE), BUF(KEY), TAG_SIZE),
       { STATE_ARG(OUT, weft_aes_gcm_key), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } });

#define GCM_ROW(...)                                                   \
	{ STATE_ARG(IN, weft_aes_gcm_key), __VA_ARGS__ }, prepare_gcm, \
		REFUSES(STATE)

EXPORT(weft_aes_gcm_seal, (FLAT, PTR(STATE)), GCM_ROW(SEALS(0)));
EXPORT(weft_aes_gcm_open, (FLAT, PTR(STATE)), GCM_ROW(OPENS(0)));
EXPORT(weft_aes_gcm_seal_sg, (LISTS, PTR(STATE)),
       GCM_ROW(SEALS(0), BOTH_LISTS));
EXPORT(weft_aes_gcm_open_sg, (LISTS, PTR(STATE)),
       GCM_ROW(OPENS(0), BOTH_LISTS));
EXPORT(weft_aes_gmac, (BUF(TAG), BUF(AD), BUF(SRC), BUF(NONCE), PTR(STATE)),
       GCM_ROW([TAG] = { OUT, TAG_SIZE }, [SRC] = { MESSAGE }, COMMON));

void gmac_is_gcm_of_the_joined_pieces(void **state)
{
	static const size_t lengths[] = { 0, 1, 15, 16, 17, 40, 300, 5000 };
	static u8 message[5000], prefix[sizeof(message)];
	u8 nonce[WEFT_AES_GCM_NONCE_SIZE] = { 4 }, tag[12], expected[12];
	struct weft_aes_gcm_key key;

	random_fill(message, sizeof(message));
	succeeds(weft_aes_gcm_setkey(&key, some_key, 32, sizeof(tag)));
	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		size_t len = lengths[i];

		succeeds(weft_aes_gcm_seal(expected, NULL, 0, message, len,
					   nonce, sizeof(nonce), &key));
		for (size_t cut = 0; cut <= len; cut++) {
			memcpy(prefix, message, cut);
			succeeds(weft_aes_gmac(tag, sizeof(tag), prefix, cut,
					       message + cut, len - cut, nonce,
					       sizeof(nonce), &key));
			assert_memory_equal(tag, expected, sizeof(tag));
		}
	}
	assert_int_equal(weft_aes_gmac(tag, sizeof(tag) - 1, NULL, 0, NULL, 0,
				       nonce, sizeof(nonce), &key),
			 -EINVAL);
}

static void prepare_ccm(struct call *c)
{
	LEN(NONCE) = WEFT_AES_CCM_MIN_NONCE_SIZE;
	succeeds(weft_aes_ccm_setkey(PTR(STATE), some_key, 16, TAG_SIZE));
	if (opens(c))
		succeeds(weft_aes_ccm_seal(PTR(SRC), PTR(SRC), c->len, REST,
					   PTR(STATE)));
}

EXPORT(weft_aes_ccm_setkey, (PTR(STATE), BUF(KEY), TAG_SIZE),
       { STATE_ARG(OUT, weft_aes_ccm_key), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } });

#define CCM_ROW(...)                                                   \
	{ STATE_ARG(IN, weft_aes_ccm_key), __VA_ARGS__ }, prepare_ccm, \
		REFUSES(STATE)

EXPORT(weft_aes_ccm_seal, (FLAT, PTR(STATE)), CCM_ROW(SEALS(0)));
EXPORT(weft_aes_ccm_open, (FLAT, PTR(STATE)), CCM_ROW(OPENS(0)));
EXPORT(weft_aes_ccm_seal_sg, (LISTS, PTR(STATE)),
       CCM_ROW(SEALS(0), BOTH_LISTS));
EXPORT(weft_aes_ccm_open_sg, (LISTS, PTR(STATE)),
       CCM_ROW(OPENS(0), BOTH_LISTS));

/* On most CPUs the first is interleaved with the cipher, and the second is not. */
#define HMAC_HASH (c->variant ? WEFT_SHA512 : WEFT_SHA256)
#define TRAILER_AND_KEY BUF(INFO), PTR(STATE)

static void prepare_cbc_hmac(struct call *c)
{
	LEN(NONCE) = WEFT_AES_BLOCK_SIZE;
	succeeds(weft_aes_cbc_hmac_setkey(PTR(STATE), HMAC_HASH, some_key, 16,
					  some_key + 1, 20, TAG_SIZE));
	if (opens(c))
		succeeds(weft_aes_cbc_hmac_seal(PTR(SRC), PTR(SRC), c->len,
						REST, TRAILER_AND_KEY));
}

EXPORT(weft_aes_cbc_hmac_setkey,
       (PTR(STATE), HMAC_HASH, BUF(KEY), BUF(SECOND), TAG_SIZE),
       { STATE_ARG(OUT, weft_aes_cbc_hmac_key), [KEY] = { IN, 32 },
	 [SECOND] = { MESSAGE } },
       .may_refuse = { { STATE, KEY }, { STATE, SECOND } }, .more_variants = 1);

#define CBC_HMAC_ROW(...)                                                      \
	{ STATE_ARG(IN, weft_aes_cbc_hmac_key), [INFO] = { IN | SIZED, 8 },    \
	  __VA_ARGS__ },                                                       \
		prepare_cbc_hmac,                                              \
		.may_refuse = { { DST, SRC }, { DST, STATE }, { DST, INFO } }, \
		.more_variants = 1, .whole_blocks = true

EXPORT(weft_aes_cbc_hmac_seal, (FLAT, TRAILER_AND_KEY), CBC_HMAC_ROW(SEALS(0)));
EXPORT(weft_aes_cbc_hmac_open, (FLAT, TRAILER_AND_KEY), CBC_HMAC_ROW(OPENS(0)));
EXPORT(weft_aes_cbc_hmac_seal_sg, (LISTS, TRAILER_AND_KEY),
       CBC_HMAC_ROW(SEALS(0), BOTH_LISTS));
EXPORT(weft_aes_cbc_hmac_open_sg, (LISTS, TRAILER_AND_KEY),
       CBC_HMAC_ROW(OPENS(0), BOTH_LISTS));

static void prepare_chachapoly(struct call *c)
{
	if (c->variant == WEFT_CHACHA20POLY1305)
		LEN(NONCE) = WEFT_CHACHA20POLY1305_NONCE_SIZE;
	if (opens(c))
		succeeds(weft_chacha20poly1305_seal(c->variant, PTR(SRC),
						    PTR(SRC), c->len, REST,
						    BUF(KEY)));
}

#define CHACHAPOLY_ROW(...)                                                    \
	{ [KEY] = { IN, 32 }, __VA_ARGS__ }, prepare_chachapoly, REFUSES(KEY), \
		.more_variants = 1

EXPORT(weft_chacha20poly1305_seal, (c->variant, FLAT, BUF(KEY)),
       CHACHAPOLY_ROW(SEALS(0)));
EXPORT(weft_chacha20poly1305_open, (c->variant, FLAT, BUF(KEY)),
       CHACHAPOLY_ROW(OPENS(0)));
EXPORT(weft_chacha20poly1305_seal_sg, (c->variant, LISTS, BUF(KEY)),
       CHACHAPOLY_ROW(SEALS(0), BOTH_LISTS));
EXPORT(weft_chacha20poly1305_open_sg, (c->variant, LISTS, BUF(KEY)),
       CHACHAPOLY_ROW(OPENS(0), BOTH_LISTS));

/* One of each mode. A hidden header goes with all but the last. */
static const enum weft_aead_algorithm algorithms[] = {
	WEFT_AEAD_AES_256_GCM,
	WEFT_AEAD_CHACHA20_POLY1305,
	WEFT_AEAD_XCHACHA20_POLY1305,
	WEFT_AEAD_AES_256_CCM,
};

#define ALGORITHM algorithms[c->variant]
#define EACH_AEAD .more_variants = ARRAY_SIZE(algorithms) - 1

static void set_agile_key(struct call *c)
{
	LEN(NONCE) = weft_aead_nonce_size(ALGORITHM);
	succeeds(weft_aead_setkey(PTR(STATE), ALGORITHM, some_key, 32));
}

static void prepare_agile(struct call *c)
{
	set_agile_key(c);
	if (opens(c))
		succeeds(weft_aead_seal(BUF(SRC), PTR(SRC), c->len, REST,
					PTR(STATE)));
}

PLAIN_EXPORT(weft_aead_key_size);
PLAIN_EXPORT(weft_aead_nonce_size);
PLAIN_EXPORT(weft_aead_tag_size);
EXPORT(weft_aead_setkey, (PTR(STATE), ALGORITHM, BUF(KEY)),
       { STATE_ARG(OUT, weft_aead_key), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } }, EACH_AEAD);

#define AGILE_ROW(prepare, ...)                                 \
	{ STATE_ARG(IN, weft_aead_key), __VA_ARGS__ }, prepare, \
		REFUSES(STATE), EACH_AEAD
#define AGILE_LISTS PTR(DST_LIST), LEN(DST), PTR(SRC_LIST), LEN(SRC), REST

EXPORT(weft_aead_seal, (BUF(DST), BUF(SRC), REST, PTR(STATE)),
       AGILE_ROW(prepare_agile, SEALS(SIZED)));
EXPORT(weft_aead_open, (BUF(DST), BUF(SRC), REST, PTR(STATE)),
       AGILE_ROW(prepare_agile, OPENS(SIZED)));
EXPORT(weft_aead_seal_sg, (AGILE_LISTS, PTR(STATE)),
       AGILE_ROW(prepare_agile, SEALS(0), BOTH_LISTS));
EXPORT(weft_aead_open_sg, (AGILE_LISTS, PTR(STATE)),
       AGILE_ROW(prepare_agile, OPENS(0), BOTH_LISTS));

#define OPEN_HEADER_LEN 28
#define HIDDEN_LEN 2
#define HEADER_LEN (OPEN_HEADER_LEN + HIDDEN_LEN)

static void prepare_hidden(struct call *c)
{
	u8 *text = PTR(DST) + HEADER_LEN;

	set_agile_key(c);
	succeeds(weft_aead_seal(text, c->len + TAG_SIZE, text, c->len, PTR(DST),
				HEADER_LEN, BUF(NONCE), PTR(STATE)));
}

EXPORT(weft_aead_open_hidden,
       (BUF(DST), OPEN_HEADER_LEN, HIDDEN_LEN, BUF(NONCE), PTR(STATE)),
       { STATE_ARG(IN, weft_aead_key),
	 [DST] = { MESSAGE | OUT, HEADER_LEN + TAG_SIZE }, [NONCE] = { IN, 24 } },
       prepare_hidden, REFUSES(STATE),
       .more_variants = ARRAY_SIZE(algorithms) - 2,
       .min_len = WEFT_AEAD_MAX_HIDDEN_SIZE);

void ccm_takes_no_hidden_header(void **state)
{
	u8 message[100] = {}, nonce[12] = {};
	struct weft_aead_key key;

	for (int id = WEFT_AEAD_AES_128_CCM; id <= WEFT_AEAD_AES_256_CCM;
	     id++) {
		succeeds(weft_aead_setkey(&key, id, some_key,
					  weft_aead_key_size(id)));
		assert_int_equal(weft_aead_open_hidden(message, sizeof(message),
						       OPEN_HEADER_LEN,
						       HIDDEN_LEN, nonce,
						       sizeof(nonce), &key),
				 -EOPNOTSUPP);
	}
}
