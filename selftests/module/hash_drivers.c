// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What a hash driver promises besides its digests. */

#include <crypto/hash.h>
#include <crypto/sha2.h>
#include <weft/aes-cmac.h>
#include <weft/hash-states.h>

#include "message.h"

#define CANARY 0xa5

static int expect_size(const char *what, size_t size, size_t expected)
{
	if (size == expected)
		return 0;
	pr_err("%s is %zu, not %zu\n", what, size, expected);
	return -EIO;
}

/* Of its own algorithm, and not of the largest. */
static size_t own_state_size(const struct algorithm *alg)
{
	if (strstarts(alg->name, "cmac-"))
		return sizeof(struct weft_cbc_mac_state);
	if (strstarts(alg->name, "sha3-"))
		return sizeof(struct weft_keccak_state);
	if (strstarts(alg->name, "blake2s"))
		return sizeof(struct weft_blake2s_state);
	if (strstarts(alg->name, "blake2b"))
		return sizeof(struct weft_blake2b_state);
	return alg->block_size == SHA256_BLOCK_SIZE ?
		       sizeof(struct weft_sha256_state) :
		       sizeof(struct weft_sha512_state);
}

static int check_sizes(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	struct crypto_shash *tfm = rig->subject.tfm;
	size_t exported = alg->exports_like_reference ?
				  crypto_shash_statesize(rig->reference.tfm) :
				  own_state_size(alg);
	int err = 0;

	err |= expect_size("digestsize", crypto_shash_digestsize(tfm),
			   first_size(alg->tag_sizes));
	err |= expect_size("blocksize", crypto_shash_blocksize(tfm),
			   alg->block_size);
	err |= expect_size("descsize", crypto_shash_descsize(tfm),
			   own_state_size(alg));
	err |= expect_size("statesize", crypto_shash_statesize(tfm), exported);
	return err;
}

static bool takes_key(const struct algorithm *alg, unsigned int len)
{
	if (alg->key_is_optional)
		return (len || __is_defined(WEFT_HAVE_BLOCK_ONLY_HASHES)) &&
		       len <= alg->max_key_len;
	return alg->max_key_len;
}

/* A driver must take the same keys as the kernel's, and refuse alike. */
static int check_keys(struct rig *rig)
{
	struct crypto_shash *reference = rig->reference.tfm;

	for (unsigned int len = 0; len <= 65; len++) {
		int ours =
			crypto_shash_setkey(rig->subject.tfm, rig->plain, len);
		int theirs = takes_key(rig->subject.alg, len) ? 0 : -EINVAL;

		if (reference)
			theirs =
				crypto_shash_setkey(reference, rig->plain, len);
		if (ours != theirs) {
			pr_err("a key of %u bytes: returned %d, not %d\n", len,
			       ours, theirs);
			return -EIO;
		}
	}
	return 0;
}

static struct shash_desc *desc_of(struct subject *subject)
{
	struct shash_desc *desc = subject->request;

	desc->tfm = subject->tfm;
	return desc;
}

/* @from hashes the message up to @split, and @to goes on from its state. */
static int hand_over(struct rig *rig, struct subject *from, struct subject *to,
		     unsigned int split, unsigned int len, const u8 *expected)
{
	struct shash_desc *first = desc_of(from), *second = desc_of(to);
	size_t size = crypto_shash_statesize(from->tfm);
	u8 digest[HASH_MAX_DIGESTSIZE], *state = rig->image;
	int err;

	memset(state, CANARY, 2 * size);
	random_fill(shash_desc_ctx(second), crypto_shash_descsize(to->tfm));
	err = crypto_shash_init(first);
	err = err ?: crypto_shash_update(first, rig->plain, split);
	err = err ?: crypto_shash_export(first, state);
	err = err ?: crypto_shash_import(second, state);
	err = err   ?:
		      crypto_shash_finup(second, rig->plain + split,
					 len - split, digest);

	if (!err && !memchr_inv(state + size, CANARY, size) &&
	    !memcmp(digest, expected, crypto_shash_digestsize(to->tfm)))
		return 0;
	pr_err("%s to %s after %u of %u bytes: an overrun, a wrong digest or error %d\n",
	       crypto_shash_driver_name(from->tfm),
	       crypto_shash_driver_name(to->tfm), split, len, err);
	return -EIO;
}

/* Hardware drivers export a SHA-2 shash into the kernel's own structure. */
static int check_exported_state(struct rig *rig)
{
	struct subject *ours = &rig->subject, *theirs = &rig->reference;
	unsigned int len = 2 * ours->alg->block_size + 2;
	u8 key[20], digest[HASH_MAX_DIGESTSIZE];
	struct test_request req = { .key = key, .key_len = sizeof(key) };
	int err;

	random_fill(key, sizeof(key));
	random_fill(rig->plain, len);
	err = subject_set_key(ours, &req);
	err = err ?: subject_set_key(theirs, &req);
	err = err   ?:
		      crypto_shash_digest(desc_of(theirs), rig->plain, len,
					  digest);

	for (unsigned int split = 0; !err && split <= len; split++) {
		err = hand_over(rig, ours, theirs, split, len, digest);
		err = err ?: hand_over(rig, theirs, ours, split, len, digest);
	}
	return err;
}

int check_hash_driver(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err;

	/* These call the driver directly, and so are for a task only. */
	if (!rig->subject.ops || !alg->block_size ||
	    rig->context != context_find("task"))
		return 0;

	err = check_sizes(rig) ?: check_keys(rig);
	if (!err && alg->exports_like_reference)
		err = check_exported_state(rig);
	return err;
}
