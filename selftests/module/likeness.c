// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * What consumers get from the kernel's drivers though no contract promises it,
 * and so must get from Weft's.
 */

#include <crypto/aead.h>
#include <crypto/hash.h>
#include <crypto/skcipher.h>

#include "random.h"
#include "message.h"

#define SIV_SIZE 16

/* Adds 1 to @differences, and says so, unless both drivers give the same. */
#define compare(differences, rig, property)                            \
	do {                                                           \
		unsigned int ours = property((rig)->subject.tfm);      \
		unsigned int its = property((rig)->reference.tfm);     \
                                                                       \
		if (ours != its)                                       \
			pr_err(#property ": %u, not %u\n", ours, its); \
		(differences) += ours != its;                          \
	} while (0)

#define aead_chunksize(tfm) (crypto_aead_alg(tfm)->chunksize)
#define key_is_optional(tfm) \
	(crypto_shash_alg(tfm)->base.cra_flags & CRYPTO_ALG_OPTIONAL_KEY)

/* Templates and consumers size their buffers by these. */
int check_properties(struct rig *rig)
{
	int differences = 0;

	if (!rig->subject.ops || !rig->reference.tfm)
		return 0;

	switch (rig->subject.alg->type) {
	case TYPE_SKCIPHER:
		compare(differences, rig, crypto_skcipher_blocksize);
		compare(differences, rig, crypto_skcipher_chunksize);
		compare(differences, rig, crypto_skcipher_ivsize);
		compare(differences, rig, crypto_skcipher_min_keysize);
		compare(differences, rig, crypto_skcipher_max_keysize);
		break;
	case TYPE_AEAD:
		compare(differences, rig, crypto_aead_blocksize);
		compare(differences, rig, aead_chunksize);
		compare(differences, rig, crypto_aead_ivsize);
		compare(differences, rig, crypto_aead_maxauthsize);
		break;
	case TYPE_HASH:
		compare(differences, rig, crypto_shash_blocksize);
		compare(differences, rig, crypto_shash_digestsize);
		compare(differences, rig, key_is_optional);
		/*
		 * An engine keeps room for the state of the kernel's fallback. The one
		 * that has a fallback for CMAC, Tegra's, asks it for the size.
		 */
		differences +=
			strcmp(rig->subject.alg->name, "cmac-aes") &&
			crypto_shash_statesize(rig->subject.tfm) >
				crypto_shash_statesize(rig->reference.tfm);
		break;
	default:
		break;
	}
	return differences ? -EIO : 0;
}

/* Runs @script's request in rig->image, with the text moved down by @shift. */
static int run_shifted(struct rig *rig, const struct script *script,
		       unsigned int shift)
{
	struct test_request req = script->req;
	struct scatterlist src, dst;
	u8 iv[MAX_IV_SIZE];

	memcpy(iv, script->iv, sizeof(iv));
	memcpy(rig->image + shift, script->input, req.len);
	sg_init_one(&src, rig->image + shift, req.len);
	sg_init_one(&dst, rig->image, req.len);
	req.iv = iv;
	req.src = &src;
	req.dst = &dst;
	if (!rig->context->call(&rig->subject, &req) &&
	    !memcmp(rig->image, script->output, req.len))
		return 0;
	pr_err("%u bytes go wrong if they move down by %u\n", req.len, shift);
	return -EIO;
}

/*
 * The kernel's AEADs read their IV before they write, so it may lie in the text,
 * unless they write it back.
 */
int check_iv_in_text(struct rig *rig)
{
	const struct algorithm *alg = rig->subject.alg;
	struct message message =
		random_message(rig, CUT_NOWHERE, SZ_4K + SZ_1K);
	struct scatterlist src, dst;
	struct test_request req;
	struct script script;
	int err;

	if (!rig->subject.ops || alg->type != TYPE_AEAD || alg->chains_iv)
		return 0;
	message.operation = ENCRYPT;
	err = message_prepare(&script, rig, message);
	if (err)
		return err;

	req = script.req;
	req.iv = memcpy(rig->image + req.assoc_len, script.iv, alg->iv_size);
	req.src = &src;
	req.dst = &dst;
	sg_init_one(&src, script.input, script.input_len);
	sg_init_one(&dst, rig->image, script.output_len);
	if (rig->context->call(&rig->subject, &req) ||
	    memcmp(req.iv, script.output + req.assoc_len,
		   script.output_len - req.assoc_len))
		return -EIO;
	return 0;
}

/* mac80211's AES-SIV decrypts a text to where its IV was, just before it. */
int check_moving_text(struct rig *rig)
{
	int err = 0;

	if (!rig->subject.ops || !rig->subject.alg->text_may_move_down)
		return 0;

	for (unsigned int i = 0; !err && i < 60; i++) {
		struct message message = random_message(
			rig, CUT_NOWHERE,
			1 + (i < 40 ? 17 * i : random_length(14)));
		struct script script;

		err = message_prepare(&script, rig, message) ?:
			      run_shifted(rig, &script, SIV_SIZE);
	}
	return err;
}
