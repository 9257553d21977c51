// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The hashes, HMAC, HKDF, Poly1305 and CMAC. */
#include "table.h"

#include <weft/aes-cmac.h>
#include <weft/hmac.h>
#include <weft/poly1305.h>

/* One of each mode. HMAC takes all but the last. */
static const enum weft_hash_algorithm algorithms[] = {
	WEFT_SHA256,  WEFT_SHA512, WEFT_SHA3_256, WEFT_BLAKE2S,
	WEFT_BLAKE2B, WEFT_MD5,	   WEFT_SHA1,	  WEFT_SHAKE128,
};

#define algorithm_of(c) algorithms[(c)->variant]
#define EACH_HASH .more_variants = ARRAY_SIZE(algorithms) - 1
#define EACH_HMAC .more_variants = ARRAY_SIZE(algorithms) - 2

#define DATA [SRC] = { MESSAGE }
#define DATA_LIST DATA, [SRC_LIST] = ENTRIES
#define DIGEST [DST] = { OUT | SIZED, WEFT_HASH_MAX_DIGEST_SIZE }
#define MAC [DST] = { OUT, WEFT_HASH_MAX_DIGEST_SIZE }
#define OWNS_STATE .may_refuse = { { STATE, SRC }, { STATE, KEY } }

/* A context takes these first, so that it has a partial block. */
static const u8 earlier[21] = { 1, 2, 3 };

/* SHAKE's is more than a block. */
static size_t digest_len(const struct call *c)
{
	return algorithm_of(c) == WEFT_SHAKE128 ?
		       400 :
		       weft_hash_digest_size(algorithm_of(c));
}

static void size_digest(struct call *c)
{
	if (LEN(DST))
		LEN(DST) = digest_len(c);
}

static void size_blake2_key(struct call *c)
{
	if (algorithm_of(c) != WEFT_BLAKE2S && algorithm_of(c) != WEFT_BLAKE2B)
		LEN(KEY) = 0;
}

static void start_hash(struct call *c)
{
	size_digest(c);
	succeeds(weft_hash_init(PTR(STATE), algorithm_of(c), digest_len(c),
				NULL, 0));
	succeeds(weft_hash_update(PTR(STATE), earlier, sizeof(earlier)));
}

static void finish_hash(struct call *c)
{
	u8 digest[digest_len(c)];

	succeeds(weft_hash_final(PTR(STATE), digest, sizeof(digest)));
}

#define HASH_ROW(...)                                                    \
	{ STATE_ARG(IN | OUT, weft_hash_ctx), __VA_ARGS__ }, start_hash, \
		.finish = finish_hash, OWNS_STATE, EACH_HASH

PLAIN_EXPORT(weft_hash_digest_size);
PLAIN_EXPORT(weft_hash_block_size);
EXPORT(weft_hash, (algorithm_of(c), BUF(DST), BUF(SRC)), { DIGEST, DATA },
       size_digest, EACH_HASH);
EXPORT(weft_hash_init, (PTR(STATE), algorithm_of(c), digest_len(c), BUF(KEY)),
       { STATE_ARG(OUT, weft_hash_ctx), [KEY] = { IN, 32 } }, size_blake2_key,
       OWNS_STATE, EACH_HASH);
EXPORT(weft_hash_update, (PTR(STATE), BUF(SRC)), HASH_ROW(DATA));
EXPORT(weft_hash_update_sg, (PTR(STATE), PTR(SRC_LIST), LEN(SRC)),
       HASH_ROW(DATA_LIST));
EXPORT(weft_hash_final, (PTR(STATE), BUF(DST)), HASH_ROW(DIGEST));

/* More than the widest tier takes at once. */
#define BATCH 19

static void size_batch(struct call *c)
{
	LEN(DST) = BATCH * weft_hash_digest_size(algorithm_of(c));
}

static void link_batch(struct call *c)
{
	const u8 **messages = PTR(POINTERS);

	for (size_t i = 0; i < BATCH; i++)
		messages[i] = i < BATCH - 1 ? PTR(SRC) : PTR(SECOND);
}

EXPORT(weft_hash_many,
       (algorithm_of(c), BUF(DST), BUF(AD), PTR(POINTERS), BATCH, LEN(SRC)),
       { DIGEST, DATA, [SECOND] = { IN | GROWS }, [AD] = { IN | SIZED, 70 },
	 [POINTERS] = { IN | STRUCTURE, BATCH * sizeof(u8 *) } },
       size_batch, link_batch,
       .may_refuse = { { DST, SRC }, { DST, SECOND }, { DST, POINTERS } },
       .more_variants = 2, .needs_own_dst = true, .slow = true);

static void start_hmac(struct call *c)
{
	size_digest(c);
	succeeds(weft_hmac_init(PTR(STATE), algorithm_of(c), earlier,
				sizeof(earlier)));
	succeeds(weft_hmac_update(PTR(STATE), earlier, sizeof(earlier)));
}

static void finish_hmac(struct call *c)
{
	u8 mac[digest_len(c)];

	succeeds(weft_hmac_final(PTR(STATE), mac, sizeof(mac)));
}

#define HMAC_ROW(...)                                                    \
	{ STATE_ARG(IN | OUT, weft_hmac_ctx), __VA_ARGS__ }, start_hmac, \
		.finish = finish_hmac, OWNS_STATE, EACH_HMAC
#define WHOLE_HMAC_ROW \
	{ MAC, DATA, [KEY] = { MESSAGE } }, size_digest, EACH_HMAC

EXPORT(weft_hmac, (algorithm_of(c), BUF(DST), BUF(SRC), BUF(KEY)),
       WHOLE_HMAC_ROW);
EXPORT(weft_hmac_init, (PTR(STATE), algorithm_of(c), BUF(KEY)),
       { STATE_ARG(OUT, weft_hmac_ctx), [KEY] = { MESSAGE } }, OWNS_STATE,
       EACH_HMAC);
EXPORT(weft_hmac_update, (PTR(STATE), BUF(SRC)), HMAC_ROW(DATA));
EXPORT(weft_hmac_update_sg, (PTR(STATE), PTR(SRC_LIST), LEN(SRC)),
       HMAC_ROW(DATA_LIST));
EXPORT(weft_hmac_final, (PTR(STATE), BUF(DST)), HMAC_ROW(MAC));
EXPORT(weft_hkdf_extract, (algorithm_of(c), BUF(DST), BUF(SRC), BUF(KEY)),
       WHOLE_HMAC_ROW, .slow = true);
EXPORT(weft_hkdf_expand, (algorithm_of(c), BUF(DST), BUF(KEY), BUF(INFO)),
       { [DST] = { OUT | GROWS | SIZED },
	 [KEY] = { MESSAGE, 64 },
	 [INFO] = { IN | SIZED, 40 } },
       .may_refuse = { { DST, INFO } }, .more_variants = 1, .slow = true);

/* The key of zeroes is as good as any, and makes a state of zeroes. */
static void start_poly1305(struct call *c)
{
	u8 key[WEFT_POLY1305_KEY_SIZE] = {};

	if (c->variant)
		random_fill(key, sizeof(key));
	succeeds(weft_poly1305_init(PTR(STATE), key, sizeof(key)));
	if (c->variant)
		succeeds(weft_poly1305_update(PTR(STATE), earlier,
					      sizeof(earlier)));
}

static void finish_poly1305(struct call *c)
{
	u8 tag[WEFT_POLY1305_TAG_SIZE];

	succeeds(weft_poly1305_final(PTR(STATE), tag, sizeof(tag)));
}

#define POLY1305_ROW(...)                                              \
	{ STATE_ARG(IN | OUT, weft_poly1305_ctx), __VA_ARGS__ },       \
		start_poly1305, .finish = finish_poly1305, OWNS_STATE, \
				.more_variants = 1

EXPORT(weft_poly1305, (BUF(TAG), BUF(SRC), BUF(KEY)),
       { [TAG] = { OUT, 16 }, DATA, [KEY] = { IN, 32 } });
EXPORT(weft_poly1305_init, (PTR(STATE), BUF(KEY)),
       { STATE_ARG(OUT, weft_poly1305_ctx), [KEY] = { IN, 32 } }, OWNS_STATE);
EXPORT(weft_poly1305_update, (PTR(STATE), BUF(SRC)), POLY1305_ROW(DATA));
EXPORT(weft_poly1305_update_sg, (PTR(STATE), PTR(SRC_LIST), LEN(SRC)),
       POLY1305_ROW(DATA_LIST));
EXPORT(weft_poly1305_final, (PTR(STATE), BUF(TAG)),
       POLY1305_ROW([TAG] = { OUT, 16 }));

static void set_cmac_key(struct call *c)
{
	succeeds(weft_aes_cmac_setkey(PTR(STATE), earlier, 16));
}

static void start_cmac(struct call *c)
{
	struct weft_aes_cmac_key key;

	succeeds(weft_aes_cmac_setkey(&key, earlier, 16));
	succeeds(weft_aes_cmac_init(PTR(STATE), &key));
	succeeds(weft_aes_cmac_update(PTR(STATE), earlier, sizeof(earlier)));
}

static void finish_cmac(struct call *c)
{
	u8 mac[WEFT_AES_CMAC_SIZE];

	succeeds(weft_aes_cmac_final(PTR(STATE), mac, sizeof(mac)));
}

#define CMAC_ROW(...)                                                        \
	{ STATE_ARG(IN | OUT, weft_aes_cmac_ctx), __VA_ARGS__ }, start_cmac, \
		.finish = finish_cmac, OWNS_STATE

EXPORT(weft_aes_cmac_setkey, (PTR(STATE), BUF(KEY)),
       { STATE_ARG(OUT, weft_aes_cmac_key), [KEY] = { IN, 32 } }, OWNS_STATE);
EXPORT(weft_aes_cmac, (BUF(TAG), BUF(SRC), PTR(STATE)),
       { [TAG] = { OUT, 16 }, DATA, STATE_ARG(IN, weft_aes_cmac_key) },
       set_cmac_key, .may_refuse = { { TAG, STATE } });
EXPORT(weft_aes_cmac_init, (PTR(DST), PTR(STATE)),
       { [DST] = { OUT | STRUCTURE, sizeof(struct weft_aes_cmac_ctx) },
	 STATE_ARG(IN, weft_aes_cmac_key) },
       set_cmac_key, .may_refuse = { { DST, STATE } });
EXPORT(weft_aes_cmac_update, (PTR(STATE), BUF(SRC)), CMAC_ROW(DATA));
EXPORT(weft_aes_cmac_update_sg, (PTR(STATE), PTR(SRC_LIST), LEN(SRC)),
       CMAC_ROW(DATA_LIST));
EXPORT(weft_aes_cmac_final, (PTR(STATE), BUF(TAG)),
       CMAC_ROW([TAG] = { OUT, 16 }));
