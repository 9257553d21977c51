/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A long request with CRYPTO_TFM_REQ_MAY_SLEEP lets other tasks run, as those of
 * skcipher_walk do. A kernel that does not preempt has no other way to them.
 */
#ifndef WEFT_YIELD_H
#define WEFT_YIELD_H

#include <linux/crypto.h>
#include <linux/sched.h>

#include "dispatch/simd.h"

/* Not a single section: a fused AEAD pays for each end of a piece. */
#define WEFT_STRIDE_BYTES (4 * WEFT_SECTION_BYTES)

/* Whether @req, of @len bytes in all, is to go in strides. */
static inline bool weft_yields(const struct crypto_async_request *req,
			       size_t len)
{
	return unlikely(len > WEFT_STRIDE_BYTES) &&
	       req->flags & CRYPTO_TFM_REQ_MAY_SLEEP;
}

/*
 * Comes before each piece of a stream, and returns how many of @len bytes it may
 * have. @yielding is the stream's section, or NULL if it is not to sleep.
 */
static inline size_t weft_stride(struct weft_simd *yielding, size_t len)
{
	if (likely(!yielding))
		return len;
	if (need_resched()) {
		weft_simd_close(yielding);
		cond_resched();
	}
	return min_t(size_t, len, WEFT_STRIDE_BYTES);
}

#endif /* WEFT_YIELD_H */
