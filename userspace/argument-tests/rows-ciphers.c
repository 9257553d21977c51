// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES and its modes, ChaCha and Salsa. */
#include "table.h"

#include <weft/aes-cbc.h>
#include <weft/aes-xts.h>
#include <weft/chacha.h>
#include <weft/gimli.h>
#include <weft/salsa.h>

#define TEXT [DST] = { OUT | GROWS }, [SRC] = { MESSAGE }
#define FLAT PTR(DST), BUF(SRC)
#define LISTS PTR(DST_LIST), PTR(SRC_LIST), LEN(SRC)
#define REFUSES(key) .may_refuse = { { DST, SRC }, { DST, key } }

static const u8 some_key[64] = { 1, 2, 3 };

static void set_aes_key(struct call *c)
{
	succeeds(weft_aes_setkey(PTR(STATE), some_key, 16 + 8 * c->variant));
}

EXPORT(weft_aes_setkey, (PTR(STATE), BUF(KEY)),
       { STATE_ARG(OUT, weft_aes_key), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } });

#define BLOCK_ROW                                                                 \
	{ [DST] = { OUT, 16 }, [SRC] = { IN, 16 }, STATE_ARG(IN, weft_aes_key) }, \
		set_aes_key, REFUSES(STATE), .more_variants = 2

EXPORT(weft_aes_encrypt, (FLAT, PTR(STATE)), BLOCK_ROW);
EXPORT(weft_aes_decrypt, (FLAT, PTR(STATE)), BLOCK_ROW);

/* For a mode that writes its counter or IV back. */
#define CTR_ROW(...)                                                       \
	{ TEXT, [COUNTER] = { IN | OUT, 16 }, STATE_ARG(IN, weft_aes_key), \
	  __VA_ARGS__ },                                                   \
		set_aes_key,                                               \
		.may_refuse = { { DST, SRC },                              \
				{ DST, STATE },                            \
				{ COUNTER, STATE } }

EXPORT(weft_aes_ctr, (FLAT, BUF(COUNTER), PTR(STATE)), CTR_ROW());
EXPORT(weft_aes_ctr_sg, (LISTS, BUF(COUNTER), PTR(STATE)), CTR_ROW(BOTH_LISTS));

#define CHAIN BUF(COUNTER), PTR(STATE)
#define CBC_ROW(...) CTR_ROW(__VA_ARGS__), .whole_blocks = true
#define CTS_ROW(...) CTR_ROW(__VA_ARGS__), .min_len = 16

EXPORT(weft_aes_cbc_encrypt, (FLAT, CHAIN), CBC_ROW());
EXPORT(weft_aes_cbc_decrypt, (FLAT, CHAIN), CBC_ROW());
EXPORT(weft_aes_cbc_encrypt_sg, (LISTS, CHAIN), CBC_ROW(BOTH_LISTS));
EXPORT(weft_aes_cbc_decrypt_sg, (LISTS, CHAIN), CBC_ROW(BOTH_LISTS));
EXPORT(weft_aes_cts_encrypt, (FLAT, CHAIN), CTS_ROW());
EXPORT(weft_aes_cts_decrypt, (FLAT, CHAIN), CTS_ROW());
EXPORT(weft_aes_cts_encrypt_sg, (LISTS, CHAIN), CTS_ROW(BOTH_LISTS));
EXPORT(weft_aes_cts_decrypt_sg, (LISTS, CHAIN), CTS_ROW(BOTH_LISTS));

static void set_essiv_key(struct call *c)
{
	succeeds(weft_aes_essiv_setkey(PTR(STATE), some_key, 16));
}

EXPORT(weft_aes_essiv_setkey, (PTR(STATE), BUF(KEY)),
       { STATE_ARG(OUT, weft_aes_essiv_key), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } });

#define ESSIV_ROW(...)                                                   \
	{ TEXT, [NONCE] = { IN, 16 }, STATE_ARG(IN, weft_aes_essiv_key), \
	  __VA_ARGS__ },                                                 \
		set_essiv_key, REFUSES(STATE), .whole_blocks = true

EXPORT(weft_aes_essiv_encrypt, (FLAT, BUF(NONCE), PTR(STATE)), ESSIV_ROW());
EXPORT(weft_aes_essiv_decrypt, (FLAT, BUF(NONCE), PTR(STATE)), ESSIV_ROW());
EXPORT(weft_aes_essiv_encrypt_sg, (LISTS, BUF(NONCE), PTR(STATE)),
       ESSIV_ROW(BOTH_LISTS));
EXPORT(weft_aes_essiv_decrypt_sg, (LISTS, BUF(NONCE), PTR(STATE)),
       ESSIV_ROW(BOTH_LISTS));

static void set_xts_key(struct call *c)
{
	succeeds(weft_aes_xts_setkey(PTR(STATE), some_key, 64));
}

EXPORT(weft_aes_xts_setkey, (PTR(STATE), BUF(KEY)),
       { STATE_ARG(OUT, weft_aes_xts_key), [KEY] = { IN, 64 } },
       .may_refuse = { { STATE, KEY } });

#define XTS_ROW(...)                                                   \
	{ TEXT, [NONCE] = { IN, 16 }, STATE_ARG(IN, weft_aes_xts_key), \
	  __VA_ARGS__ },                                               \
		set_xts_key, REFUSES(STATE), .min_len = 16

EXPORT(weft_aes_xts_encrypt, (FLAT, BUF(NONCE), PTR(STATE)), XTS_ROW());
EXPORT(weft_aes_xts_decrypt, (FLAT, BUF(NONCE), PTR(STATE)), XTS_ROW());
EXPORT(weft_aes_xts_encrypt_sg, (LISTS, BUF(NONCE), PTR(STATE)),
       XTS_ROW(BOTH_LISTS));
EXPORT(weft_aes_xts_decrypt_sg, (LISTS, BUF(NONCE), PTR(STATE)),
       XTS_ROW(BOTH_LISTS));

#define STREAM_ROW(nonce_len, prepare, ...)                      \
	{ TEXT, [NONCE] = { IN, nonce_len }, [KEY] = { IN, 32 }, \
	  __VA_ARGS__ },                                         \
		prepare, REFUSES(KEY), .more_variants = 1

static void size_chacha_iv(struct call *c)
{
	if (c->variant == WEFT_CHACHA20)
		LEN(NONCE) = WEFT_CHACHA_IV_SIZE;
}

EXPORT(weft_chacha, (c->variant, FLAT, BUF(NONCE), BUF(KEY)),
       STREAM_ROW(WEFT_XCHACHA_IV_SIZE, size_chacha_iv));
EXPORT(weft_chacha_sg, (c->variant, LISTS, BUF(NONCE), BUF(KEY)),
       STREAM_ROW(WEFT_XCHACHA_IV_SIZE, size_chacha_iv, BOTH_LISTS));

static void size_salsa_nonce(struct call *c)
{
	if (c->variant == WEFT_SALSA20)
		LEN(NONCE) = WEFT_SALSA20_NONCE_SIZE;
}

EXPORT(weft_salsa, (c->variant, FLAT, 7, BUF(NONCE), BUF(KEY)),
       STREAM_ROW(WEFT_XSALSA20_NONCE_SIZE, size_salsa_nonce));
EXPORT(weft_salsa_sg, (c->variant, LISTS, 7, BUF(NONCE), BUF(KEY)),
       STREAM_ROW(WEFT_XSALSA20_NONCE_SIZE, size_salsa_nonce, BOTH_LISTS));
EXPORT(weft_hsalsa20, (BUF(DST), BUF(NONCE), BUF(KEY)),
       { [DST] = { OUT, 32 }, [NONCE] = { IN, 16 }, [KEY] = { IN, 32 } });

EXPORT(weft_gimli, (PTR(DST), LEN(DST) / sizeof(u32)),
       { [DST] = { IN | OUT | STRUCTURE, WEFT_GIMLI_WORDS * sizeof(u32) } });

PLAIN_EXPORT(weft_is_preferred);
