// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ECDSA's signatures in DER. */
#include "table.h"

#include <weft/ecdsa.h>

#define MAX_SIGNATURE_SIZE 96
/* Each curve, with numbers of the full width and with a short r. */
#define EACH_SHAPE .more_variants = 3

static size_t make_signature(u8 *signature, const struct call *c)
{
	size_t len = c->variant % 2 ? MAX_SIGNATURE_SIZE : 64;

	random_fill(signature, len);
	memset(signature, 0, c->variant / 2 * 20);
	return len;
}

static void make_der(struct call *c)
{
	u8 signature[MAX_SIGNATURE_SIZE];

	LEN(DST) = make_signature(signature, c);
	LEN(SRC) = weft_ecdsa_to_der(BUF(SRC), signature, LEN(DST));
}

/* With just the room that it takes, since all of DST is compared. */
static void make_plain(struct call *c)
{
	LEN(SRC) = make_signature(PTR(SRC), c);
	LEN(DST) = weft_ecdsa_to_der(BUF(DST), BUF(SRC));
}

EXPORT(weft_ecdsa_from_der, (BUF(DST), BUF(SRC)),
       { [DST] = { OUT | SIZED, MAX_SIGNATURE_SIZE },
	 [SRC] = { IN | SIZED, WEFT_ECDSA_MAX_DER_SIZE } },
       make_der, EACH_SHAPE);
EXPORT(weft_ecdsa_to_der, (BUF(DST), BUF(SRC)),
       { [DST] = { OUT | SIZED, WEFT_ECDSA_MAX_DER_SIZE },
	 [SRC] = { IN | SIZED, MAX_SIGNATURE_SIZE } },
       make_plain, EACH_SHAPE);
