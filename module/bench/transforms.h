/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the contenders that go through the crypto API share. */
#ifndef WEFT_TRANSFORMS_H
#define WEFT_TRANSFORMS_H

#include "policy/bench-drivers.h"
#include "contender.h"

/* Both the type and the mask of a look-up. */
static inline u32 flags_of(const struct contender *c)
{
	return str_has_prefix(c->name, WEFT_BENCH_PREFIX) ?
		       CRYPTO_ALG_INTERNAL :
		       0;
}

static inline int finish(struct contender *c, int err)
{
	err = crypto_wait_req(err, &c->wait);
	/* A consumer's other work would keep requests from overlapping too. */
	rmb();
	return err;
}

/* Only where Weft has drivers of ECDSA. */
int sig_open(struct contender *c);
int sig_serve(struct contender *c, struct batch *batch);
void sig_close(struct contender *c);

#endif /* WEFT_TRANSFORMS_H */
