/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What a test may know of an algorithm, in a kernel or in user space. */
#ifndef CATALOGUE_ALGORITHM_H
#define CATALOGUE_ALGORITHM_H

#ifdef __KERNEL__
#include <linux/string.h>
#include <linux/types.h>
#else
#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#endif

enum algorithm_type {
	TYPE_CIPHER, /* of single blocks */
	TYPE_SKCIPHER,
	TYPE_AEAD,
	TYPE_HASH,
	TYPE_KPP,
	TYPE_SIGNATURE,
	TYPE_PERMUTATION,
};

/* A list of sizes ends with 0, and NULL is an empty one. */
#define SIZES(...) ((const size_t[]){ __VA_ARGS__, 0 })

#define for_each_size(size, sizes) \
	for (const size_t *size = (sizes); size && *size; size++)

/* For a max_key_len with no limit. It is longer than any hash's block. */
#define ANY_KEY_LEN 160

#define CBC_BLOCK_SIZE 16

struct algorithm {
	const char *name; /* as it starts the names of Weft's drivers */
	const char *family; /* of selftests/families.txt */
	enum algorithm_type type;

	/* If Weft has a driver: the name that consumers ask for. */
	const char *kernel_name;
	/* The kernel's own driver, and what newer kernels have in its place. */
	const char *reference_driver, *lib_driver;
	/* For those in between, whose library has the hash but not yet AES. */
	const char *lib_hash_driver;
	/* How a template would build it from rows above, which are in braces. */
	const char *template;
	/* If it is only a driver for the mode of another row: that row. */
	const char *wraps;
	/* Like one above it but for its sizes or its hash, and so tested less. */
	bool is_variant;
	/* The benchmark has no case for it. Nor need it have one for a variant. */
	bool is_untimed;
	/* A build with WEFT_LEGACY_HASHES=n lacks it. */
	bool is_legacy;

	/* The first of each list is the one that most tests use. */
	const size_t *key_sizes;
	const size_t *tag_sizes; /* or of a digest, a secret or a signature */
	const size_t *assoc_lens; /* authenticated bytes; NULL allows any */
	unsigned int iv_size;
	unsigned int public_key_size;
	unsigned int min_text_len;
	bool fixed_len; /* it takes no more than that, either */
	bool whole_blocks_only; /* of CBC_BLOCK_SIZE */
	bool is_slow; /* even for a short text */
	unsigned int inline_key_size; /* a key that starts the data */
	unsigned int assoc_iv_size; /* an IV that ends the associated data */
	bool equal_halves_are_weak; /* of a key */
	bool text_may_move_down; /* from the source to a lower destination */

	/* If the IV has a block counter. */
	unsigned int counter_step; /* bytes of text for each count */
	unsigned int counter_offset;
	bool counter_is_be128; /* or else little-endian */

	/* Its IV becomes that of a next message, which continues the chain. */
	bool chains_iv;

	/*
	 * Of CCM. A driver's IV is a counter block: a byte that is 14 less the
	 * nonce's size, the nonce, and bytes that it ignores.
	 */
	const size_t *nonce_sizes;

	/*
	 * Of CBC with HMAC. The key_sizes are AES's. A driver's key is a header with
	 * that size, then HMAC's key, then AES's.
	 */
	unsigned int mac_key_size; /* the usual one; any will do */
	unsigned int min_tag_size; /* a driver takes all from this to the first */
	/* The least associated data: an SPI, and a sequence number's high half. */
	unsigned int esn_size;

	/* Of a hash. */
	unsigned int block_size;
	unsigned int max_key_len; /* it takes any shorter key too */
	bool key_is_optional; /* an empty key then means none */
	bool exports_like_reference; /* its state */
};

/* Whether its output is a text as long as its input, and not only a tag. */
static inline bool transforms_text(const struct algorithm *alg)
{
	return alg->type == TYPE_CIPHER || alg->type == TYPE_SKCIPHER ||
	       alg->type == TYPE_AEAD || alg->type == TYPE_PERMUTATION;
}

static inline size_t sizes_count(const size_t *sizes)
{
	size_t count = 0;

	for_each_size(size, sizes)
		count++;
	return count;
}

static inline bool sizes_have(const size_t *sizes, size_t wanted)
{
	for_each_size(size, sizes)
		if (*size == wanted)
			return true;
	return false;
}

static inline bool driver_takes_tag(const struct algorithm *alg, size_t size)
{
	if (alg->min_tag_size)
		return size >= alg->min_tag_size && size <= alg->tag_sizes[0];
	return sizes_have(alg->tag_sizes, size);
}

/* The most of @len bytes that can be a text. */
static inline size_t whole_text_len(const struct algorithm *alg, size_t len)
{
	return alg->whole_blocks_only ? len - len % CBC_BLOCK_SIZE : len;
}

/* The first byte of CCM's IV, from the nonce's size, and the reverse. */
static inline unsigned char ccm_complement(unsigned char size)
{
	return 14 - size;
}

/* Gives 0 for an empty list. */
static inline unsigned int first_size(const size_t *sizes)
{
	return sizes ? sizes[0] : 0;
}

#endif
