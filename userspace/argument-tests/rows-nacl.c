// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "table.h"

#include <weft/nacl.h>

#define TAG_SIZE WEFT_NACL_TAG_SIZE

#define ROW(dst_extra, src_extra, ...)                          \
	{                                                       \
		[DST] = { OUT | GROWS | SIZED, dst_extra },     \
		[SRC] = { MESSAGE, src_extra },                 \
		[NONCE] = { IN, WEFT_NACL_NONCE_SIZE },         \
		[KEY] = { IN, WEFT_NACL_KEY_SIZE }, __VA_ARGS__ \
	}
#define PEER_KEY [PEER] = { IN, WEFT_NACL_KEY_SIZE }
#define TAG_APART(flags) [TAG] = { flags, TAG_SIZE }

#define JOINED BUF(DST), BUF(SRC), BUF(NONCE), BUF(KEY)
#define DETACHED BUF(DST), BUF(TAG), BUF(SRC), BUF(NONCE), BUF(KEY)

/* For each of the four ways to open. */
static void seal(struct call *c)
{
	u8 *text = PTR(SRC) + LEN(SRC) - c->len,
	   *tag = LEN(TAG) ? PTR(TAG) : PTR(SRC);
	u8 key[WEFT_NACL_KEY_SIZE];

	memcpy(key, PTR(KEY), sizeof(key));
	if (LEN(PEER))
		succeeds(weft_nacl_box_precompute(key, sizeof(key), BUF(KEY),
						  BUF(PEER)));
	succeeds(weft_nacl_secretbox_detached(text, c->len, tag, TAG_SIZE, text,
					      c->len, BUF(NONCE), key,
					      sizeof(key)));
}

EXPORT(weft_nacl_secretbox, (JOINED), ROW(TAG_SIZE, 0));
EXPORT(weft_nacl_secretbox_open, (JOINED), ROW(0, TAG_SIZE), seal);
EXPORT(weft_nacl_secretbox_detached, (DETACHED), ROW(0, 0, TAG_APART(OUT)));
EXPORT(weft_nacl_secretbox_open_detached, (DETACHED), ROW(0, 0, TAG_APART(IN)),
       seal);

EXPORT(weft_nacl_box_precompute, (BUF(DST), BUF(KEY), BUF(PEER)),
       { [DST] = { OUT, WEFT_NACL_KEY_SIZE },
	 [KEY] = { IN, WEFT_NACL_KEY_SIZE },
	 PEER_KEY });
EXPORT(weft_nacl_box, (JOINED, BUF(PEER)), ROW(TAG_SIZE, 0, PEER_KEY),
       .slow = true);
EXPORT(weft_nacl_box_open, (JOINED, BUF(PEER)), ROW(0, TAG_SIZE, PEER_KEY),
       seal, .slow = true);
EXPORT(weft_nacl_box_detached, (DETACHED, BUF(PEER)),
       ROW(0, 0, PEER_KEY, TAG_APART(OUT)), .slow = true);
EXPORT(weft_nacl_box_open_detached, (DETACHED, BUF(PEER)),
       ROW(0, 0, PEER_KEY, TAG_APART(IN)), seal, .slow = true);
