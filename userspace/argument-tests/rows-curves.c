// SPDX-License-Identifier: GPL-2.0 OR MIT
/* X25519, Ed25519 and P-256. */
#include "table.h"

#include <weft/ed25519.h>
#include <weft/p256.h>
#include <weft/x25519.h>

#define PRIVATE_KEY [KEY] = { IN, 32 }

EXPORT(weft_x25519_generate, (BUF(KEY), BUF(PUBLIC)),
       { [KEY] = { OUT, 32 }, [PUBLIC] = { OUT, 32 } });
EXPORT(weft_x25519_public_key, (BUF(PUBLIC), BUF(KEY)),
       { [PUBLIC] = { OUT, 32 }, PRIVATE_KEY });
EXPORT(weft_x25519_shared_secret, (BUF(DST), BUF(KEY), BUF(PEER)),
       { [DST] = { OUT, 32 }, PRIVATE_KEY, [PEER] = { IN, 32 } });

static const u8 some_key[32] = { 1, 2, 3 };

static void set_ed25519_key(struct call *c)
{
	succeeds(weft_ed25519_setkey(PTR(STATE), some_key, sizeof(some_key)));
}

static void sign_ed25519(struct call *c)
{
	set_ed25519_key(c);
	succeeds(weft_ed25519_public_key(PTR(STATE), BUF(PEER)));
	succeeds(weft_ed25519_sign(PTR(STATE), BUF(TAG), BUF(SRC)));
}

EXPORT(weft_ed25519_generate, (PTR(STATE), BUF(SEED)),
       { STATE_ARG(OUT, weft_ed25519_key), [SEED] = { OUT, 32 } });
EXPORT(weft_ed25519_setkey, (PTR(STATE), BUF(SEED)),
       { STATE_ARG(OUT, weft_ed25519_key), [SEED] = { IN, 32 } });
EXPORT(weft_ed25519_public_key, (PTR(STATE), BUF(PUBLIC)),
       { STATE_ARG(IN, weft_ed25519_key), [PUBLIC] = { OUT, 32 } },
       set_ed25519_key);
EXPORT(weft_ed25519_sign, (PTR(STATE), BUF(TAG), BUF(SRC)),
       { STATE_ARG(IN, weft_ed25519_key), [TAG] = { OUT, 64 },
	 [SRC] = { MESSAGE } },
       set_ed25519_key, .slow = true);
EXPORT(weft_ed25519_verify, (BUF(PEER), BUF(TAG), BUF(SRC)),
       { [PEER] = { IN, 32 }, [TAG] = { IN, 64 }, [SRC] = { MESSAGE } },
       sign_ed25519, .slow = true);

#define EACH_FORM .more_variants = 2, .slow = true
#define POINT(flags)                               \
	{                                          \
		flags, WEFT_P256_UNCOMPRESSED_SIZE \
	}

static size_t form_size(const struct call *c)
{
	static const size_t sizes[] = { WEFT_P256_COMPRESSED_SIZE,
					WEFT_P256_POINT_SIZE,
					WEFT_P256_UNCOMPRESSED_SIZE };

	return sizes[c->variant];
}

static void size_public_key(struct call *c)
{
	LEN(PUBLIC) = form_size(c);
}

static void make_peer(struct call *c)
{
	LEN(PEER) = form_size(c);
	succeeds(weft_p256_public_key(BUF(PEER), some_key, sizeof(some_key)));
}

static void sign_p256(struct call *c)
{
	make_peer(c);
	succeeds(weft_p256_sign(BUF(TAG), some_key, sizeof(some_key),
				WEFT_SHA256, BUF(SRC)));
}

EXPORT(weft_p256_generate, (BUF(KEY), BUF(PUBLIC)),
       { [KEY] = { OUT, 32 }, [PUBLIC] = POINT(OUT) }, size_public_key,
       EACH_FORM);
EXPORT(weft_p256_public_key, (BUF(PUBLIC), BUF(KEY)),
       { [PUBLIC] = POINT(OUT), PRIVATE_KEY }, size_public_key, EACH_FORM);
EXPORT(weft_p256_shared_secret, (BUF(DST), BUF(KEY), BUF(PEER)),
       { [DST] = { OUT, 32 }, PRIVATE_KEY, [PEER] = POINT(IN) }, make_peer,
       EACH_FORM);
EXPORT(weft_p256_sign, (BUF(TAG), BUF(KEY), WEFT_SHA256, BUF(SRC)),
       { [TAG] = { OUT, 64 }, PRIVATE_KEY, [SRC] = { IN, 32 } });
EXPORT(weft_p256_verify, (BUF(PEER), BUF(TAG), BUF(SRC)),
       { [PEER] = POINT(IN), [TAG] = { IN, 64 }, [SRC] = { IN | SIZED, 32 } },
       sign_p256, EACH_FORM);
EXPORT(weft_p256_validate, (BUF(PEER)), { [PEER] = POINT(IN) }, make_peer,
       EACH_FORM);
EXPORT(weft_p256_compress, (BUF(DST), BUF(PEER)),
       { [DST] = { OUT, WEFT_P256_COMPRESSED_SIZE }, [PEER] = POINT(IN) },
       make_peer, EACH_FORM);
EXPORT(weft_p256_decompress, (BUF(DST), BUF(PEER)),
       { [DST] = POINT(OUT), [PEER] = POINT(IN) }, make_peer, EACH_FORM);
