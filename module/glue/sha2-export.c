// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The caller's buffer need not be aligned. An export leaves out what the buffer
 * still holds of earlier blocks.
 */
#include "sha2-export.h"

#include <weft/hash-states.h>

#include "platform.h"

int weft_sha256_export(struct shash_desc *desc, void *out)
{
	const struct weft_sha256_state *ours = shash_desc_ctx(desc);
	struct sha256_state *theirs = out;

	memcpy(theirs->state, ours->h, sizeof(theirs->state));
	put_unaligned(ours->count, &theirs->count);
	memcpy_and_pad(theirs->buf, sizeof(theirs->buf), ours->buffer,
		       ours->count % SHA256_BLOCK_SIZE, 0);
	return 0;
}

int weft_sha256_import(struct shash_desc *desc, const void *in)
{
	struct weft_sha256_state *ours = shash_desc_ctx(desc);
	const struct sha256_state *theirs = in;

	memcpy(ours->h, theirs->state, sizeof(ours->h));
	ours->count = get_unaligned(&theirs->count);
	memcpy(ours->buffer, theirs->buf, sizeof(ours->buffer));
	return 0;
}

int weft_sha512_export(struct shash_desc *desc, void *out)
{
	const struct weft_sha512_state *ours = shash_desc_ctx(desc);
	struct sha512_state *theirs = out;

	memcpy(theirs->state, ours->h, sizeof(theirs->state));
	put_unaligned(ours->count, &theirs->count[0]);
	put_unaligned(0, &theirs->count[1]);
	memcpy_and_pad(theirs->buf, sizeof(theirs->buf), ours->buffer,
		       ours->count % SHA512_BLOCK_SIZE, 0);
	return 0;
}

int weft_sha512_import(struct shash_desc *desc, const void *in)
{
	struct weft_sha512_state *ours = shash_desc_ctx(desc);
	const struct sha512_state *theirs = in;

	/* Nobody has hashed 2^64 bytes. */
	if (get_unaligned(&theirs->count[1]))
		return -EINVAL;
	memcpy(ours->h, theirs->state, sizeof(ours->h));
	ours->count = get_unaligned(&theirs->count[0]);
	memcpy(ours->buffer, theirs->buf, sizeof(ours->buffer));
	return 0;
}
