// SPDX-License-Identifier: GPL-2.0 OR MIT
/* X25519 and Ed25519. */
#include "table.h"

#include <weft/ed25519.h>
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
