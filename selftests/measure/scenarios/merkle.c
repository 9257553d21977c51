// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <linux/gfp.h>
#include <weft/merkle.h>

#include "measure.h"

/* Enough for the widest lanes, and some left over. */
#define LEAVES 43
#define LEAF_SIZE 150
#define OLD_SIZE 21

/* A leaf is secret, but every digest is public. */
#define measure_tree(...) \
	measure_as((.is_deep = true, .only_text_is_secret = true), __VA_ARGS__)

struct log {
	struct weft_merkle_tree *tree;
	enum weft_hash_algorithm algorithm;
	size_t size; /* of a digest */
	const u8 *leaves[LEAVES];
	size_t lens[LEAVES];
	u8 roots[2][WEFT_MERKLE_MAX_DIGEST_SIZE];
	u8 bytes[SZ_8K]; /* a proof, or the saved tree */
	size_t len;
};

static void append(struct log *log)
{
	for (size_t i = 0; i < LEAVES; i++) {
		log->leaves[i] = scene.plain.text + i;
		log->lens[i] = LEAF_SIZE;
	}
	measure_tree(weft_merkle_append_many, log->tree, log->leaves, log->lens,
		     LEAVES - 1, GFP_ATOMIC);
	measure_tree(weft_merkle_append, log->tree, log->leaves[LEAVES - 1],
		     LEAF_SIZE, GFP_ATOMIC);
	measure_tree(weft_merkle_size, log->tree);
	measure_tree(weft_merkle_root, log->tree, log->roots[0], log->size,
		     OLD_SIZE);
	measure_tree(weft_merkle_root, log->tree, log->roots[1], log->size,
		     LEAVES);
}

static void prove(struct log *log)
{
	measure_tree(weft_merkle_prove_inclusion, log->tree, log->bytes,
		     sizeof(log->bytes), 5, LEAVES);
	log->len = scene.result;
	measure_tree(weft_merkle_verify_inclusion, log->algorithm, log->size,
		     log->bytes, log->len, 5, log->leaves[5], LEAF_SIZE, LEAVES,
		     log->roots[1]);
	measure_tree(weft_merkle_prove_consistency, log->tree, log->bytes,
		     sizeof(log->bytes), OLD_SIZE, LEAVES);
	log->len = scene.result;
	measure_tree(weft_merkle_verify_consistency, log->algorithm, log->size,
		     log->bytes, log->len, OLD_SIZE, log->roots[0], LEAVES,
		     log->roots[1]);
}

static void save_and_load(struct log *log)
{
	measure_tree(weft_merkle_flush, log->tree, 3);
	measure_tree(weft_merkle_flushed, log->tree);
	measure_tree(weft_merkle_saved_size, log->tree);
	measure_tree(weft_merkle_save, log->tree, log->bytes,
		     sizeof(log->bytes));
	log->len = scene.result;
	measure_tree(weft_merkle_load, log->tree, log->bytes, log->len,
		     GFP_ATOMIC);
}

static void run_merkle(void)
{
	static const enum weft_hash_algorithm algorithms[] = {
		WEFT_SHA256, WEFT_SHA512, WEFT_SHA3_256, WEFT_BLAKE2B
	};
	struct log *log = scene.context;

	log->algorithm = algorithms[scene.variant];
	log->size = weft_hash_digest_size(log->algorithm);
	measure_tree(weft_merkle_create, &log->tree, log->algorithm, log->size,
		     GFP_ATOMIC);
	append(log);
	prove(log);
	save_and_load(log);
	measure_tree(weft_merkle_destroy, log->tree);
}

ROWS_OF(scenario) = {
	{ "merkle", run_merkle, FLAT, 4 },
};
