// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "table.h"

#include <weft/quic.h>

#define NUMBER 7
#define NUMBER_OFFSET 9
#define PACKET(flags) [SRC] = { MESSAGE | (flags), 40 }

#define SUITE                                              \
	(c->variant ? WEFT_QUIC_CHACHA20_POLY1305_SHA256 : \
		      WEFT_QUIC_AES_128_GCM_SHA256)

static void set_keys(struct call *c)
{
	static const u8 secret[32] = { 1, 2, 3 };

	succeeds(weft_quic_setkey(PTR(STATE), WEFT_QUIC_V1, SUITE, secret,
				  sizeof(secret)));
}

EXPORT(weft_quic_initial_secret,
       (BUF(DST), WEFT_QUIC_V1, WEFT_QUIC_CLIENT, BUF(SRC)),
       { [DST] = { OUT, 32 }, [SRC] = { IN | SIZED, 20 } });
EXPORT(weft_quic_setkey, (PTR(STATE), WEFT_QUIC_V1, SUITE, BUF(KEY)),
       { STATE_ARG(OUT, weft_quic_keys), [KEY] = { IN, 32 } },
       .may_refuse = { { STATE, KEY } }, .more_variants = 1);
EXPORT(weft_quic_update_keys, (PTR(STATE)),
       { STATE_ARG(IN | OUT, weft_quic_keys) }, set_keys);
EXPORT(weft_quic_discard_key, (PTR(STATE)),
       { STATE_ARG(IN | OUT, weft_quic_keys) }, set_keys);

static void make_short_packet(struct call *c)
{
	set_keys(c);
	*(u8 *)PTR(SRC) = 0x41;
}

static void protect(struct call *c)
{
	make_short_packet(c);
	succeeds(
		weft_quic_protect(BUF(SRC), NUMBER_OFFSET, NUMBER, PTR(STATE)));
}

/* A pointer into the packet becomes an offset, so that results compare. */
static int unprotect(struct call *c)
{
	struct weft_quic_payload *payload = PTR(TAG);
	int err = weft_quic_unprotect(payload, BUF(SRC), NUMBER_OFFSET, NUMBER,
				      PTR(STATE));

	if (!err)
		payload->frames -= (unsigned long)PTR(SRC);
	return err;
}

EXPORT(weft_quic_protect, (BUF(SRC), NUMBER_OFFSET, NUMBER, PTR(STATE)),
       { PACKET(OUT), STATE_ARG(IN, weft_quic_keys) }, make_short_packet,
       .may_refuse = { { SRC, STATE } }, .more_variants = 1);
WRAPPED_EXPORT(weft_quic_unprotect, unprotect,
	       { PACKET(OUT), STATE_ARG(IN, weft_quic_keys),
		 [TAG] = { OUT | STRUCTURE,
			   sizeof(struct weft_quic_payload) } },
	       protect, .may_refuse = { { SRC, STATE }, { TAG, STATE } },
	       .more_variants = 1);

/* Version 1, with no connection IDs: the rest is the token and the tag. */
static void make_retry(struct call *c)
{
	static const u8 start[] = { 0xf0, 0, 0, 0, 1, 0, 0 };

	memcpy(PTR(SRC), start, sizeof(start));
	succeeds(weft_quic_tag_retry(BUF(SRC), BUF(AD)));
}

static int parse(struct call *c)
{
	struct weft_quic_header *header = PTR(TAG);
	int err = weft_quic_parse(header, BUF(SRC), 0);

	if (!err) {
		header->dcid -= (unsigned long)PTR(SRC);
		header->scid -= (unsigned long)PTR(SRC);
		header->token -= (unsigned long)PTR(SRC);
	}
	return err;
}

WRAPPED_EXPORT(weft_quic_parse, parse,
	       { PACKET(0), [TAG] = { OUT | STRUCTURE,
				      sizeof(struct weft_quic_header) } },
	       make_retry, .may_refuse = { { SRC, TAG } });
EXPORT(weft_quic_tag_retry, (BUF(SRC), BUF(AD)),
       { PACKET(OUT), [AD] = { IN | SIZED, 20 } }, make_retry);
EXPORT(weft_quic_verify_retry, (BUF(SRC), BUF(AD)),
       { PACKET(0), [AD] = { IN | SIZED, 20 } }, make_retry);
