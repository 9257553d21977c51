// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The caller's buffer need not be aligned. An export leaves out what the buffer
 * still holds of earlier blocks.
 */
#include "sha2-export.h"

#include <weft/hash-states.h>

#include "platform.h"

/* What an exported state counts of @count bytes. */
static u64 exported_count(u64 count, size_t block_size)
{
	return WEFT_EXPORTS_TAIL_LENGTH ? round_down(count, block_size) : count;
}

/* The buffer ends the kernel's structure. The tail's length may follow it. */
static void export_tail(u8 *out, const u8 *buffer, u64 count, size_t block_size)
{
	memcpy_and_pad(out, block_size, buffer, count % block_size, 0);
	if (WEFT_EXPORTS_TAIL_LENGTH)
		out[block_size] = count % block_size;
}

static void import_tail(u8 *buffer, u64 *count, const u8 *in, size_t block_size)
{
	memcpy(buffer, in, block_size);
	if (WEFT_EXPORTS_TAIL_LENGTH)
		*count += in[block_size];
}

int weft_sha256_export_core(struct shash_desc *desc, void *out)
{
	const struct weft_sha256_state *ours = shash_desc_ctx(desc);
	struct sha256_state *theirs = out;

	memcpy(theirs->state, ours->h, sizeof(theirs->state));
	put_unaligned(exported_count(ours->count, SHA256_BLOCK_SIZE),
		      &theirs->count);
	return 0;
}

int weft_sha256_import_core(struct shash_desc *desc, const void *in)
{
	struct weft_sha256_state *ours = shash_desc_ctx(desc);
	const struct sha256_state *theirs = in;

	memcpy(ours->h, theirs->state, sizeof(ours->h));
	ours->count = get_unaligned(&theirs->count);
	return 0;
}

int weft_sha256_export(struct shash_desc *desc, void *out)
{
	const struct weft_sha256_state *ours = shash_desc_ctx(desc);

	export_tail(out + offsetof(struct sha256_state, buf), ours->buffer,
		    ours->count, SHA256_BLOCK_SIZE);
	return weft_sha256_export_core(desc, out);
}

int weft_sha256_import(struct shash_desc *desc, const void *in)
{
	struct weft_sha256_state *ours = shash_desc_ctx(desc);
	int err = weft_sha256_import_core(desc, in);

	if (!err)
		import_tail(ours->buffer, &ours->count,
			    in + offsetof(struct sha256_state, buf),
			    SHA256_BLOCK_SIZE);
	return err;
}

int weft_sha512_export_core(struct shash_desc *desc, void *out)
{
	const struct weft_sha512_state *ours = shash_desc_ctx(desc);
	struct sha512_state *theirs = out;

	memcpy(theirs->state, ours->h, sizeof(theirs->state));
	put_unaligned(exported_count(ours->count, SHA512_BLOCK_SIZE),
		      &theirs->count[0]);
	put_unaligned(0, &theirs->count[1]);
	return 0;
}

int weft_sha512_import_core(struct shash_desc *desc, const void *in)
{
	struct weft_sha512_state *ours = shash_desc_ctx(desc);
	const struct sha512_state *theirs = in;

	/* Nobody has hashed 2^64 bytes. */
	if (get_unaligned(&theirs->count[1]))
		return -EINVAL;
	memcpy(ours->h, theirs->state, sizeof(ours->h));
	ours->count = get_unaligned(&theirs->count[0]);
	return 0;
}

int weft_sha512_export(struct shash_desc *desc, void *out)
{
	const struct weft_sha512_state *ours = shash_desc_ctx(desc);

	export_tail(out + offsetof(struct sha512_state, buf), ours->buffer,
		    ours->count, SHA512_BLOCK_SIZE);
	return weft_sha512_export_core(desc, out);
}

int weft_sha512_import(struct shash_desc *desc, const void *in)
{
	struct weft_sha512_state *ours = shash_desc_ctx(desc);
	int err = weft_sha512_import_core(desc, in);

	if (!err)
		import_tail(ours->buffer, &ours->count,
			    in + offsetof(struct sha512_state, buf),
			    SHA512_BLOCK_SIZE);
	return err;
}
