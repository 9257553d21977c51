// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The fused cores. Their contracts are in cores.h. */
#include "chacha/blocks.h"
#include "chachapoly/cores.h"
#include "poly1305/radix64.h"

/* Poly1305 as ChaCha's side job: it absorbs the blocks from @next to @end. */
struct mac_job {
	u64 h[3];
	struct weft_poly1305_state *state;
	const u8 *next, *end;
};

static __always_inline void mac_step(void *data)
{
	struct mac_job *job = data;

	if (likely(job->next != job->end)) {
		poly1305_block(job->h, job->state, job->next, 1);
		job->next += WEFT_POLY1305_BLOCK_SIZE;
	}
}

static __always_inline void mac_finish(void *data)
{
	struct mac_job *job = data;

	while (job->next != job->end)
		mac_step(job);
}

static __always_inline struct side_job
mac_start(struct mac_job *job, struct weft_poly1305_state *state,
	  const u8 *text, size_t len)
{
	poly1305_copy(job->h, state->h);
	job->state = state;
	job->next = text;
	job->end = text + len;
	return (struct side_job){ mac_step, mac_finish, job };
}

void CORE(chachapoly_keystream)(struct weft_stream_state *state, u8 *out,
				size_t blocks, struct weft_poly1305_state *mac,
				const u8 *text, size_t text_len)
{
	struct mac_job job;

	stream_keystream(state, out, blocks,
			 mac_start(&job, mac, text, text_len));
	poly1305_copy(mac->h, job.h);
}

/* The first batch absorbs @text_len bytes, and each later one a batch more. */
static __always_inline void crypt_and_mac(struct weft_stream_state *state,
					  u8 *dst, const u8 *src, size_t len,
					  struct weft_poly1305_state *mac,
					  const u8 *text, size_t text_len)
{
	const u8 *end = src + len;
	struct mac_job job;
	struct side_job side_job = mac_start(&job, mac, text, text_len);

	do {
		stream_crypt_batch(state, dst, src, side_job);
		dst += STREAM_BATCH_BYTES;
		src += STREAM_BATCH_BYTES;
		job.end += STREAM_BATCH_BYTES;
	} while (src != end);
	poly1305_copy(mac->h, job.h);
}

void CORE(chachapoly_seal)(struct weft_stream_state *state, u8 *dst,
			   const u8 *src, size_t len,
			   struct weft_poly1305_state *mac, size_t backlog)
{
	crypt_and_mac(state, dst, src, len, mac, dst - backlog, backlog);
}

void CORE(chachapoly_open)(struct weft_stream_state *state, u8 *dst,
			   const u8 *src, size_t len,
			   struct weft_poly1305_state *mac)
{
	crypt_and_mac(state, dst, src, len, mac, src, STREAM_BATCH_BYTES);
}
