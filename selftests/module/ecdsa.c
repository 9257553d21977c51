// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The drivers that verify ECDSA, Weft's and the kernel's. */

#include <linux/sched.h>
#include <linux/slab.h>

#include "ecdsa.h"
#include "exports/nist-curves.h"
#include "layout.h"
#include "random.h"
#include "verifier.h"

#define MAX_MESSAGE (SZ_64K + SZ_1K)

/* Of a signature. An akcipher takes only the first. */
enum form {
	FORM_ASN1,
	FORM_P1363,
	FORM_RAW,
};

struct bytes {
	const void *start;
	size_t len;
};

static const struct ecdsa_case {
	const char *name;
	size_t size; /* of the curve's numbers */
	enum form form;
	struct bytes key, signature, digest;
	size_t padding; /* zeroes after the signature */
	int key_err, err;
} cases[] = {
#include "ecdsa-cases.h"
};

struct party {
	struct crypto_verifier *tfm;
	struct layout *layout;
	u8 *message;
};

static int party_open(struct party *party, const char *driver, enum form form)
{
	static const char *const templates[] = { "x962", "p1363", NULL };
	char name[CRYPTO_MAX_ALG_NAME];

	if (VERIFIER_IS_SIG && templates[form])
		snprintf(name, sizeof(name), "%s(%s)", templates[form], driver);
	else
		strscpy(name, driver, sizeof(name));
	party->tfm = crypto_alloc_verifier(name, 0, 0);
	party->layout = layout_alloc();
	party->message = kmalloc(MAX_MESSAGE, GFP_KERNEL);
	if (!party->layout || !party->message)
		return -ENOMEM;
	return PTR_ERR_OR_ZERO(party->tfm);
}

/* Also after a failed party_open(), and on a party of zeroes. */
static void party_close(struct party *party)
{
	if (!IS_ERR_OR_NULL(party->tfm))
		crypto_free_verifier(party->tfm);
	layout_free(party->layout);
	kfree(party->message);
}

static int set_key(struct party *party, struct bytes key)
{
	return crypto_verifier_set_key(party->tfm, key.start, key.len);
}

/* The kernel's driver loses its place after some empty segments. */
static bool takes_any_list(struct party *party)
{
	return strstr(crypto_tfm_alg_driver_name(&party->tfm->base), "-weft-");
}

static int verify(struct party *party, const struct ecdsa_case *c)
{
	size_t signature_len = c->signature.len + c->padding;
	size_t len = signature_len + c->digest.len;
	struct scatterlist flat, *list = &flat;
	u8 *message = party->message;

	memcpy(message, c->signature.start, c->signature.len);
	memset(message + c->signature.len, 0, c->padding);
	memcpy(message + signature_len, c->digest.start, c->digest.len);
	sg_init_one(&flat, message, len);
	if (!VERIFIER_IS_SIG && !c->padding && takes_any_list(party)) {
		struct cut cut = { random_below(CUT_RANDOM + 1),
				   random_below(len + 1) };

		list = layout_fill(party->layout, cut, message, len);
	}
	cond_resched();
	return crypto_verifier_verify(party->tfm, message, list, signature_len,
				      c->digest.len);
}

static bool differs(const char *name, const char *step, int got, int expected)
{
	if (got != expected)
		pr_err("%s: %s gave %d, and not %d\n", name, step, got,
		       expected);
	return got != expected;
}

static bool is_same(struct bytes a, struct bytes b)
{
	return a.len == b.len && !memcmp(a.start, b.start, a.len);
}

/* A key stays for as long as the rows share it, since the kernel is slow to take one. */
static int run_cases(struct party *party, size_t size, enum form form)
{
	const struct ecdsa_case *last = NULL;
	bool failed = false;

	for (const struct ecdsa_case *c = cases; c < cases + ARRAY_SIZE(cases);
	     c++) {
		if (c->size != size || c->form != form)
			continue;
		if (!last)
			failed |= differs(c->name, "going without a key",
					  verify(party, c), -EINVAL);
		if (!last || !is_same(c->key, last->key))
			failed |= differs(c->name, "setting the key",
					  set_key(party, c->key), c->key_err);
		/* The template decodes a signature before it misses the key. */
		failed |= differs(c->name, "verifying", verify(party, c),
				  VERIFIER_IS_SIG && !c->signature.len ?
					  -EBADMSG :
					  c->err);
		last = c;
	}
	return failed || !last ? -EBADE : 0;
}

static size_t size_of_curve(const char *driver)
{
	return strstarts(driver, "ecdsa-nist-p256") ? 32 : 48;
}

int test_ecdsa_cases(const char *driver)
{
	enum form last = VERIFIER_IS_SIG ? FORM_RAW : FORM_ASN1;
	int err = 0;

	for (enum form form = FORM_ASN1; !err && form <= last; form++) {
		struct party party;

		err = party_open(&party, driver, form) ?:
			      run_cases(&party, size_of_curve(driver), form);
		party_close(&party);
	}
	return err;
}

struct pair {
	struct party weft, kernel;
	size_t size;
	bool failed;

	/* A valid signature, and the case that points to these. */
	u8 key[1 + 2 * MAX_SCALAR], signature[2 * MAX_SCALAR + 8], digest[64];
	struct ecdsa_case c;
};

static int compare(struct pair *pair, const char *name)
{
	int err = verify(&pair->weft, &pair->c);

	if (differs(name, "Weft", err, verify(&pair->kernel, &pair->c))) {
		pr_err("the signature is %*phN\n", (int)pair->c.signature.len,
		       pair->signature);
		pair->failed = true;
	}
	return err;
}

static int sign_at_random(struct pair *pair)
{
	static const enum weft_hash_algorithm hashes[] = {
		WEFT_SHA224, WEFT_SHA256, WEFT_SHA384, WEFT_SHA512
	};
	enum weft_hash_algorithm hash = hashes[random_below(4)];
	size_t size = pair->size, len = weft_hash_digest_size(hash);
	u8 secret[MAX_SCALAR], plain[2 * MAX_SCALAR];
	const struct nist_curve *curve = nist_curve_of_size(size);
	int err;

	random_fill(secret, size);
	random_fill(pair->digest, len);
	err = curve->public_key(pair->key, 1 + 2 * size, secret, size);
	if (!err)
		err = curve->sign(plain, 2 * size, secret, size, hash,
				  pair->digest, len);
	if (err)
		return err;
	pair->c = (struct ecdsa_case){
		.key = { pair->key, 1 + 2 * size },
		.signature = { pair->signature,
			       encode_signature(pair->signature, plain, size) },
		.digest = { pair->digest, len },
	};
	return set_key(&pair->weft, pair->c.key) ?:
		       set_key(&pair->kernel, pair->c.key);
}

static void compare_flipped(struct pair *pair, u8 *byte, u8 bits)
{
	*byte ^= bits;
	compare(pair, "a changed byte");
	*byte ^= bits;
}

/* Every value of each tag, length and padding, and every shorter length. */
static void damage_encoding(struct pair *pair)
{
	size_t s = 5 + pair->size, len = pair->c.signature.len;
	const size_t places[] = { 0, 1, 2, 3, 4, s, s + 1, s + 2 };

	for (size_t i = 0; i < ARRAY_SIZE(places); i++)
		for (unsigned int bits = 1; bits <= U8_MAX && !pair->failed;
		     bits++)
			compare_flipped(pair, pair->signature + places[i],
					bits);
	for (pair->c.signature.len = 0; pair->c.signature.len < len;
	     pair->c.signature.len++)
		compare(pair, "a cut signature");
}

static bool have_same_sizes(struct crypto_verifier *a,
			    struct crypto_verifier *b)
{
#if VERIFIER_IS_SIG
	return crypto_sig_keysize(a) == crypto_sig_keysize(b) &&
	       crypto_sig_digestsize(a) == crypto_sig_digestsize(b) &&
	       crypto_sig_maxsize(a) == crypto_sig_maxsize(b);
#else
	return crypto_akcipher_maxsize(a) == crypto_akcipher_maxsize(b);
#endif
}

static int run_likeness(struct pair *pair, unsigned int rounds)
{
	for (unsigned int round = 0; round < rounds; round++) {
		int err = sign_at_random(pair) ?:
				  compare(pair, "a valid signature");

		if (err)
			return err;
		compare_flipped(pair,
				pair->digest + random_below(pair->c.digest.len),
				BIT(random_below(8)));
		compare_flipped(pair,
				pair->signature +
					random_below(pair->c.signature.len),
				BIT(random_below(8)));
	}
	/* A template would decode these for both. */
	if (!VERIFIER_IS_SIG)
		damage_encoding(pair);
	pair->failed |= differs(
		"the sizes", "comparing",
		have_same_sizes(pair->weft.tfm, pair->kernel.tfm), true);
	return pair->failed ? -EBADE : 0;
}

int test_ecdsa_likeness(const char *driver, unsigned int rounds)
{
	struct pair pair = { .size = size_of_curve(driver) };
	char generic[32];
	int err;

	snprintf(generic, sizeof(generic), "ecdsa-nist-p%zu-generic",
		 pair.size * BITS_PER_BYTE);
	err = party_open(&pair.weft, driver, FORM_ASN1);
	err = err ?: party_open(&pair.kernel, generic, FORM_ASN1);
	err = err ?: run_likeness(&pair, rounds);
	party_close(&pair.weft);
	party_close(&pair.kernel);
	return err;
}
