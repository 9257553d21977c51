// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The keys and tag sizes that a driver takes. The catalogue, the
 * kernel's own driver and Weft's must all agree.
 */

#include <crypto/aead.h>
#include <linux/printk.h>

#include "catalogue/authenc-key.h"
#include "message.h"

static int expect_verdict(struct rig *rig, const struct test_request *req,
			  bool valid)
{
	int expected = valid ? 0 : -EINVAL, reference = expected;
	int subject = subject_set_key(&rig->subject, req);

	/* Only the kernel's own driver has a verdict. */
	if (rig->reference.tfm)
		reference = subject_set_key(&rig->reference, req);
	if (subject == reference && subject == expected)
		return 0;
	pr_err("%s key of %u bytes and tag of %u, weak keys %s: returned %d, and the reference %d\n",
	       valid ? "a valid" : "an invalid", req->key_len, req->tag_len,
	       req->forbid_weak_keys ? "forbidden" : "allowed", subject,
	       reference);
	return -EIO;
}

/* A key of every size, from none to one too long. */
static int check_keys(struct rig *rig, bool equal_halves, bool forbid_weak_keys)
{
	const struct algorithm *alg = rig->subject.alg;
	bool weak = equal_halves && alg->equal_halves_are_weak;
	u8 key[MAX_KEY_SIZE + 1];
	struct test_request req = { .key = key,
				    .mac_key = key,
				    .mac_key_len = alg->mac_key_size,
				    .tag_len = first_size(alg->tag_sizes),
				    .forbid_weak_keys = forbid_weak_keys };
	int err = 0;

	for (; !err && req.key_len <= sizeof(key); req.key_len++) {
		unsigned int half = req.key_len / 2;

		random_fill(key, sizeof(key));
		if (equal_halves)
			memcpy(key + half, key, half);
		err = expect_verdict(rig, &req,
				     sizes_have(alg->key_sizes, req.key_len) &&
					     !(weak && forbid_weak_keys));
	}
	return err;
}

static int check_tag_sizes(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	struct test_request req = { .key = rig->plain,
				    .mac_key = rig->plain,
				    .key_len = first_size(alg->key_sizes) };
	int err = 0;

	for (; !err && req.tag_len <= alg->tag_sizes[0] + 1; req.tag_len++)
		err = expect_verdict(rig, &req,
				     driver_takes_tag(alg, req.tag_len));
	return err;
}

/* Of the @len bytes in rig->image, with the byte at @spoiled changed by @change. */
static int check_authenc_key(struct rig *rig, size_t len, size_t spoiled,
			     u8 change, int expected)
{
	int subject, reference;

	rig->image[spoiled] += change;
	subject = crypto_aead_setkey(rig->subject.tfm, rig->image, len);
	reference = crypto_aead_setkey(rig->reference.tfm, rig->image, len);
	rig->image[spoiled] -= change;
	if (subject == expected && reference == expected)
		return 0;
	pr_err("a key of %zu bytes, with %u added to byte %zu: returned %d, and the reference %d\n",
	       len, change, spoiled, subject, reference);
	return -EIO;
}

/* A key that is cut short, or has any byte of its header wrong. */
static int check_authenc_headers(struct rig *rig)
{
	const size_t header_size = sizeof(struct authenc_header), key_len = 16;
	size_t len = write_authenc_key(rig->image, rig->plain, 40, rig->plain,
				       key_len);
	int err = 0;

	for (size_t cut = 0; !err && cut <= len; cut++)
		err = check_authenc_key(rig, cut, 0, 0,
					cut < header_size + key_len ? -EINVAL :
								      0);
	for (size_t i = 0; !err && i < header_size; i++)
		err = check_authenc_key(rig, len, i, 4, -EINVAL) ?:
			      check_authenc_key(rig, len, i, U8_MAX, -EINVAL);
	return err;
}

int check_settings(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	int err;

	/* export_errors.c does this for the exported functions. */
	if (!rig->subject.ops || !alg->key_sizes)
		return 0;

	err = check_keys(rig, false, false);
	if (!err && alg->type == TYPE_SKCIPHER)
		err = check_keys(rig, false, true)	   ?:
			      check_keys(rig, true, false) ?:
			      check_keys(rig, true, true);
	if (!err && alg->type == TYPE_AEAD)
		err = check_tag_sizes(rig);
	if (!err && alg->mac_key_size)
		err = check_authenc_headers(rig);
	return err;
}
