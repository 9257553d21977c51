/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Timing one driver through the crypto API. */
#ifndef WEFT_TIMING_H
#define WEFT_TIMING_H

#include <linux/crypto.h>
#include <linux/sizes.h>

#define TIMING_MAX_BYTES SZ_64K
#define TIMING_MAX_KEY 64
#define TIMING_MAX_MICROSECONDS 1000000

struct timing {
	/* What to time. */
	char type[16];
	char name[CRYPTO_MAX_ALG_NAME];
	unsigned int bytes, microseconds;
	u8 key[TIMING_MAX_KEY];
	unsigned int key_size;

	/* The result. */
	char driver[CRYPTO_MAX_ALG_NAME];
	u64 requests, nanoseconds;
};

/* Sleeps, and returns -EINTR soon after a signal. */
int timing_run(struct timing *timing);

#endif /* WEFT_TIMING_H */
