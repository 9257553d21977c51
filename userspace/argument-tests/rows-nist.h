/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One of NIST's curves, whose names the includer spells: FUNCTION(), SIZE_OF(). */
#include "table.h"

/* Expands FUNCTION() before EXPORT() pastes it. */
#define CURVE_EXPORT(...) EXPORT(__VA_ARGS__)

#define PRIVATE_KEY [KEY] = { IN, SIZE_OF(SCALAR) }

static const u8 some_key[SIZE_OF(SCALAR)] = { 1, 2, 3 };

#define EACH_FORM .more_variants = 2, .slow = true
#define POINT(flags)                         \
	{                                    \
		flags, SIZE_OF(UNCOMPRESSED) \
	}

static size_t form_size(const struct call *c)
{
	static const size_t sizes[] = { SIZE_OF(COMPRESSED), SIZE_OF(POINT),
					SIZE_OF(UNCOMPRESSED) };

	return sizes[c->variant];
}

static void size_public_key(struct call *c)
{
	LEN(PUBLIC) = form_size(c);
}

static void make_peer(struct call *c)
{
	LEN(PEER) = form_size(c);
	succeeds(FUNCTION(public_key)(BUF(PEER), some_key, sizeof(some_key)));
}

static void sign(struct call *c)
{
	make_peer(c);
	succeeds(FUNCTION(sign)(BUF(TAG), some_key, sizeof(some_key),
				WEFT_SHA256, BUF(SRC)));
}

CURVE_EXPORT(FUNCTION(generate), (BUF(KEY), BUF(PUBLIC)),
	     { [KEY] = { OUT, SIZE_OF(SCALAR) }, [PUBLIC] = POINT(OUT) },
	     size_public_key, EACH_FORM);
CURVE_EXPORT(FUNCTION(public_key), (BUF(PUBLIC), BUF(KEY)),
	     { [PUBLIC] = POINT(OUT), PRIVATE_KEY }, size_public_key,
	     EACH_FORM);
CURVE_EXPORT(
	FUNCTION(shared_secret), (BUF(DST), BUF(KEY), BUF(PEER)),
	{ [DST] = { OUT, SIZE_OF(SCALAR) }, PRIVATE_KEY, [PEER] = POINT(IN) },
	make_peer, EACH_FORM);
CURVE_EXPORT(
	FUNCTION(sign), (BUF(TAG), BUF(KEY), WEFT_SHA256, BUF(SRC)),
	{ [TAG] = { OUT, SIZE_OF(SIGNATURE) }, PRIVATE_KEY, [SRC] = { IN, 32 } });
CURVE_EXPORT(FUNCTION(verify), (BUF(PEER), BUF(TAG), BUF(SRC)),
	     { [PEER] = POINT(IN),
	       [TAG] = { IN, SIZE_OF(SIGNATURE) },
	       [SRC] = { IN | SIZED, 32 } },
	     sign, EACH_FORM);
CURVE_EXPORT(FUNCTION(validate), (BUF(PEER)), { [PEER] = POINT(IN) }, make_peer,
	     EACH_FORM);
CURVE_EXPORT(FUNCTION(compress), (BUF(DST), BUF(PEER)),
	     { [DST] = { OUT, SIZE_OF(COMPRESSED) }, [PEER] = POINT(IN) },
	     make_peer, EACH_FORM);
CURVE_EXPORT(FUNCTION(decompress), (BUF(DST), BUF(PEER)),
	     { [DST] = POINT(OUT), [PEER] = POINT(IN) }, make_peer, EACH_FORM);
