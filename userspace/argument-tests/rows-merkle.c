// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A tree is the module's own memory, so two tests of their own place it. */
#include <malloc.h>

#include "tests.h"

#include <weft/merkle.h>

#define DIGEST_SIZE 32
#define LEAVES 8
#define PROOF_SIZE (3 * DIGEST_SIZE)
#define SAVED_SIZE (60 + LEAVES * DIGEST_SIZE)

static struct weft_merkle_tree *tree;

static void grow_tree(struct call *c)
{
	weft_merkle_destroy(tree);
	succeeds(weft_merkle_create(&tree, WEFT_SHA256, DIGEST_SIZE,
				    GFP_KERNEL));
	for (u8 leaf = 0; leaf < LEAVES; leaf++)
		succeeds(weft_merkle_append(tree, &leaf, 1, GFP_KERNEL));
}

/* The start of the root stands for the tree, which a failure leaves alone. */
static int outcome(int err)
{
	u8 root[DIGEST_SIZE];

	if (err) {
		assert_int_equal(weft_merkle_size(tree), LEAVES);
		return err;
	}
	succeeds(weft_merkle_root(tree, root, sizeof(root),
				  weft_merkle_size(tree)));
	return get_unaligned_le32(root) >> 1;
}

static int append(struct call *c)
{
	grow_tree(c);
	return outcome(weft_merkle_append(tree, BUF(SRC), GFP_KERNEL));
}

static void link_leaves(struct call *c)
{
	const u8 **leaves = PTR(POINTERS);
	size_t *lens = PTR(LENS);

	leaves[0] = PTR(SRC);
	lens[0] = LEN(SRC);
	leaves[1] = PTR(SECOND);
	lens[1] = LEN(SECOND);
}

static int append_many(struct call *c)
{
	grow_tree(c);
	return outcome(weft_merkle_append_many(tree, PTR(POINTERS), PTR(LENS),
					       2, GFP_KERNEL));
}

static void save(struct call *c)
{
	grow_tree(c);
	assert_int_equal(weft_merkle_save(tree, BUF(SRC)), SAVED_SIZE);
}

/* Of leaf 3, and of the size 4, whose proof is the root of the other half. */
static void prove(struct call *c)
{
	grow_tree(c);
	succeeds(weft_merkle_root(tree, BUF(TAG), LEAVES));
	if (LEN(SECOND)) {
		succeeds(weft_merkle_root(tree, BUF(SECOND), 4));
		assert_int_equal(weft_merkle_prove_consistency(tree, BUF(AD), 4,
							       LEAVES),
				 LEN(AD));
	} else {
		*(u8 *)PTR(SRC) = 3;
		assert_int_equal(weft_merkle_prove_inclusion(tree, BUF(AD), 3,
							     LEAVES),
				 LEN(AD));
	}
}

PLAIN_EXPORT(weft_merkle_create);
PLAIN_EXPORT(weft_merkle_destroy);
PLAIN_EXPORT(weft_merkle_size);
PLAIN_EXPORT(weft_merkle_flushed);
PLAIN_EXPORT(weft_merkle_flush);
PLAIN_EXPORT(weft_merkle_saved_size);
WRAPPED_EXPORT(weft_merkle_append, append, { [SRC] = { MESSAGE } });
WRAPPED_EXPORT(weft_merkle_append_many, append_many,
	       { [SRC] = { MESSAGE },
		 [SECOND] = { MESSAGE },
		 [POINTERS] = { IN | STRUCTURE, 2 * sizeof(u8 *) },
		 [LENS] = { IN | STRUCTURE, 2 * sizeof(size_t) } },
	       .link = link_leaves);
EXPORT(weft_merkle_root, (tree, BUF(DST), LEAVES),
       { [DST] = { OUT | SIZED, DIGEST_SIZE } }, grow_tree);
EXPORT(weft_merkle_prove_inclusion, (tree, BUF(DST), 3, LEAVES),
       { [DST] = { OUT | SIZED, PROOF_SIZE } }, grow_tree);
EXPORT(weft_merkle_prove_consistency, (tree, BUF(DST), 4, LEAVES),
       { [DST] = { OUT | SIZED, PROOF_SIZE } }, grow_tree);
EXPORT(weft_merkle_save, (tree, BUF(DST)),
       { [DST] = { OUT | SIZED, SAVED_SIZE } }, grow_tree);
EXPORT(weft_merkle_load, (tree, BUF(SRC), GFP_KERNEL),
       { [SRC] = { IN | SIZED, SAVED_SIZE } }, save);
EXPORT(weft_merkle_verify_inclusion,
       (WEFT_SHA256, DIGEST_SIZE, BUF(AD), 3, BUF(SRC), LEAVES, PTR(TAG)),
       { [AD] = { IN | SIZED, PROOF_SIZE },
	 [SRC] = { IN | SIZED, 1 },
	 [TAG] = { IN, DIGEST_SIZE } },
       prove);
EXPORT(weft_merkle_verify_consistency,
       (WEFT_SHA256, DIGEST_SIZE, BUF(AD), 4, PTR(SECOND), LEAVES, PTR(TAG)),
       { [AD] = { IN | SIZED, DIGEST_SIZE },
	 [SECOND] = { IN, DIGEST_SIZE },
	 [TAG] = { IN, DIGEST_SIZE } },
       prove);

static void expect_refusals(struct weft_merkle_tree *of, u8 *bytes)
{
	const u8 *leaves[] = { bytes };
	const size_t lens[] = { 1 };
	const int results[] = {
		weft_merkle_append(of, bytes, 1, GFP_KERNEL),
		weft_merkle_append_many(of, leaves, lens, 1, GFP_KERNEL),
		weft_merkle_append_many(of, (const void *)bytes, lens, 1,
					GFP_KERNEL),
		weft_merkle_append_many(of, leaves, (const void *)bytes, 1,
					GFP_KERNEL),
		weft_merkle_root(of, bytes, DIGEST_SIZE, LEAVES),
		weft_merkle_prove_inclusion(of, bytes, PROOF_SIZE, 3, LEAVES),
		weft_merkle_prove_consistency(of, bytes, PROOF_SIZE, 4, LEAVES),
		weft_merkle_save(of, bytes, SAVED_SIZE),
		weft_merkle_load(of, bytes, SAVED_SIZE, GFP_KERNEL),
	};

	for (size_t i = 0; i < ARRAY_SIZE(results); i++)
		assert_int_equal(results[i], -EINVAL);
}

/* That is what a failed weft_merkle_create() leaves of a zeroed pointer. */
void a_null_tree_is_refused(void **state)
{
	struct weft_merkle_tree *none = NULL;
	u8 bytes[SAVED_SIZE] = {};

	assert_int_equal(weft_merkle_create(&none, WEFT_SHA256, 1, GFP_KERNEL),
			 -EINVAL);
	expect_refusals(none, bytes);
	assert_int_equal(weft_merkle_flush(none, 0), -EINVAL);
	assert_int_equal(weft_merkle_saved_size(none), -EINVAL);
	assert_int_equal(weft_merkle_size(none), 0);
	assert_int_equal(weft_merkle_flushed(none), 0);
}

void a_buffer_in_the_tree_is_refused(void **state)
{
	/* malloc() rounds a size up by less than this. */
	const size_t slack = 16;
	int before;

	grow_tree(NULL);
	before = outcome(0);
	for (size_t at = 0; at < malloc_usable_size(tree) - slack;
	     at += sizeof(long))
		expect_refusals(tree, (u8 *)tree + at);
	assert_int_equal(outcome(0), before);
}
