// SPDX-License-Identifier: GPL-2.0 OR MIT
/* A kpp driver of Weft's, beside the kernel's generic one. */

#include <crypto/curve25519.h>
#include <crypto/kpp.h>
#include <linux/sched.h>
#include <linux/string.h>

#include "exports/exports.h"
#include "exports/nist-curves.h"
#include "kpp.h"
#include "layout.h"
#include "random.h"

#define ROOM 104 /* more than any key or result takes */
#define UNTOUCHED 0x5c

struct party {
	struct subject subject;
	const struct context *context;
	struct crypto_kpp *tfm;
	struct kpp_request *request;
	bool shared; /* which operation to call */
	u8 output[ROOM];
};

struct pair {
	const struct curve *curve;
	unsigned int key_len; /* the curve's */
	struct party weft, kernel;
	struct layout *src, *dst;
	u8 peer[ROOM]; /* the source of every request that has one */
	bool failed;
};

struct curve {
	const char *prefix, *reference;
	unsigned int key_len; /* and that of a shared secret */
	unsigned int public_len;
	int (*set_key)(struct crypto_kpp *tfm, const u8 *key, unsigned int len);
	void (*test_oddities)(struct pair *pair);
};

struct shape {
	bool shared, in_place, empty_first;
	unsigned int src_len, dst_len;
	unsigned int src_room,
		dst_room; /* in the lists; 0 is no source at all */
};

static void judge(struct pair *pair, bool right, const char *claim, int line)
{
	if (right)
		return;
	pr_err("kpp.c:%d: expected %s\n", line, claim);
	pair->failed = true;
}

#define expect(pair, claim) judge(pair, claim, #claim, __LINE__)

static int call_party(struct subject *subject, struct test_request *unused)
{
	struct party *party = container_of(subject, struct party, subject);

	return party->shared ?
		       crypto_kpp_compute_shared_secret(party->request) :
		       crypto_kpp_generate_public_key(party->request);
}

/* The kernel's own iterator skips a page after such a segment. */
static struct scatterlist *after_empty_segment(struct scatterlist head[2],
					       struct scatterlist *sg)
{
	sg_init_table(head, 2);
	sg_set_page(head, sg_page(sg), 0, PAGE_SIZE);
	sg_chain(head, 2, sg);
	return head;
}

/* Leaves the destination's bytes in party->output. */
static int ask(struct pair *pair, struct party *party, struct shape shape)
{
	struct cut cut = { party == &pair->weft ? random_below(CUT_RANDOM) :
						  CUT_NOWHERE,
			   random_below(pair->key_len) };
	struct scatterlist *src = NULL, *dst, heads[2][2];
	int err;

	memset(party->output, UNTOUCHED, ROOM);
	if (shape.in_place)
		memcpy(party->output, pair->peer, ROOM);
	dst = layout_fill(pair->dst, cut, party->output, shape.dst_room);
	if (shape.in_place)
		src = dst;
	else if (shape.src_room)
		src = layout_fill(pair->src, cut, pair->peer, shape.src_room);
	if (shape.empty_first && party == &pair->weft) {
		src = after_empty_segment(heads[0], src);
		dst = after_empty_segment(heads[1], dst);
	}

	party->shared = shape.shared;
	kpp_request_set_input(party->request, src, shape.src_len);
	kpp_request_set_output(party->request, dst, shape.dst_len);
	cond_resched();
	err = party->context->call(&party->subject, NULL);

	gather(party->output, dst, shape.dst_room);
	expect(pair, layout_holds(pair->dst, party->output));
	expect(pair, !src || src == dst || layout_holds(pair->src, pair->peer));
	expect(pair, party->request->dst_len == shape.dst_len);
	return err;
}

static struct shape public_key(void)
{
	return (struct shape){ .dst_len = ROOM, .dst_room = ROOM };
}

static struct shape shared_secret(const struct pair *pair)
{
	struct shape shape = public_key();

	shape.shared = true;
	shape.src_len = pair->curve->public_len;
	shape.src_room = pair->curve->public_len;
	return shape;
}

/* A copy of @shape with one member changed. */
#define but(shape, member, value)                  \
	({                                         \
		typeof(shape) _##member = (shape); \
                                                   \
		_##member.member = (value);        \
		_##member;                         \
	})

static bool outputs_match(const struct pair *pair)
{
	return !memcmp(pair->weft.output, pair->kernel.output, ROOM);
}

static bool both_answer(struct pair *pair, struct shape shape)
{
	return !ask(pair, &pair->weft, shape) &&
	       !ask(pair, &pair->kernel, shape) && outputs_match(pair);
}

static bool weft_refuses(struct pair *pair, struct shape shape, int err)
{
	return ask(pair, &pair->weft, shape) == err &&
	       !memchr_inv(pair->weft.output, UNTOUCHED, ROOM);
}

static bool both_refuse(struct pair *pair, struct shape shape)
{
	return weft_refuses(pair, shape, -EINVAL) &&
	       ask(pair, &pair->kernel, shape) == -EINVAL;
}

/* A destination that is too short gets as much as it holds. */
static bool both_overflow(struct pair *pair, struct shape shape)
{
	return ask(pair, &pair->weft, shape) == -EINVAL &&
	       ask(pair, &pair->kernel, shape) == -EINVAL &&
	       outputs_match(pair);
}

static bool both_set_key(struct pair *pair, const u8 *key, unsigned int len,
			 int err)
{
	return pair->curve->set_key(pair->weft.tfm, key, len) == err &&
	       pair->curve->set_key(pair->kernel.tfm, key, len) == err;
}

static void random_key(const struct pair *pair, u8 key[ROOM])
{
	random_fill(key, ROOM);
	/* In range on NIST's curves. Linux 6.1 checks its 64-bit words in reverse. */
	key[0] &= 0x7f;
	key[pair->key_len - 1] &= 0x7f;
}

/* Each side computes the secret from the other's public key. */
static void test_agreement(struct pair *pair, unsigned int weft_key_len)
{
	struct party *weft = &pair->weft, *kernel = &pair->kernel;
	u8 key[ROOM], weft_public[ROOM];

	random_key(pair, key);
	expect(pair, !pair->curve->set_key(weft->tfm, key, weft_key_len));
	random_key(pair, key);
	expect(pair, !pair->curve->set_key(kernel->tfm, key, pair->key_len));
	expect(pair, !ask(pair, weft, public_key()));
	expect(pair, !ask(pair, kernel, public_key()));
	memcpy(weft_public, weft->output, ROOM);
	/* The last agreement left its key there, and this one must be new. */
	expect(pair, memcmp(weft_public, pair->peer, ROOM));

	memcpy(pair->peer, kernel->output, ROOM);
	expect(pair, !ask(pair, weft, shared_secret(pair)));
	memcpy(pair->peer, weft_public, ROOM);
	expect(pair, !ask(pair, kernel, shared_secret(pair)));
	expect(pair, outputs_match(pair));
}

static void test_keys(struct pair *pair)
{
	u8 key[ROOM] = {};

	expect(pair, both_set_key(pair, key, pair->key_len, -EINVAL));
	random_key(pair, key);
	for (unsigned int len = 1; len <= ROOM; len++)
		expect(pair, both_set_key(pair, key, len,
					  len == pair->key_len ? 0 : -EINVAL));
	/* One that is too long has left the key as it was, the same in both. */
	expect(pair, both_answer(pair, public_key()));
}

static void test_lists(struct pair *pair)
{
	unsigned int len = pair->curve->public_len,
		     cut = 1 + random_below(pair->key_len - 1);
	struct shape shared = shared_secret(pair);

	expect(pair, both_answer(pair, but(shared, in_place, true)));
	expect(pair, both_answer(pair, but(shared, empty_first, true)));
	expect(pair, both_answer(pair, but(shared, dst_room, pair->key_len)));
	expect(pair, both_answer(pair, but(shared, dst_len, cut)));
	expect(pair, both_answer(pair, but(public_key(), dst_len, 0)));
	expect(pair, both_refuse(pair, but(shared, src_room, len - 1)));
	expect(pair,
	       both_overflow(pair, but(shared, dst_room, pair->key_len - 1)));
	expect(pair, both_overflow(pair, but(public_key(), dst_room, len - 1)));
}

static int curve25519_set_key(struct crypto_kpp *tfm, const u8 *key,
			      unsigned int len)
{
	return crypto_kpp_set_secret(tfm, key, len);
}

static void test_curve25519_oddities(struct pair *pair)
{
	struct shape shared = shared_secret(pair);

	/* The generic driver allows these, and the x86 one does not. */
	expect(pair, weft_refuses(pair, but(shared, shared, false), -EINVAL));
	expect(pair,
	       weft_refuses(pair, but(public_key(), shared, true), -EINVAL));
	/* Both read a whole key, whatever its length is said to be. */
	expect(pair,
	       both_answer(pair, but(shared, src_len, pair->key_len - 1)));

	/* Over the prime, with the top bit set and more bytes after it. */
	memset(pair->peer, 0xff, ROOM);
	shared.src_room = ROOM;
	expect(pair, both_answer(pair, but(shared, src_len, ROOM)));

	/* A point of order 4, which gives zeroes. */
	memset(pair->peer, 0, ROOM);
	pair->peer[0] = 1;
	expect(pair, both_answer(pair, shared));
}

struct ecdh_secret {
	unsigned short type, len, key_size;
	u8 key[ROOM];
};

#define ECDH_HEADER_SIZE offsetof(struct ecdh_secret, key)

static struct ecdh_secret ecdh_secret(const u8 *key, unsigned int len)
{
	struct ecdh_secret secret = { CRYPTO_KPP_SECRET_TYPE_ECDH,
				      ECDH_HEADER_SIZE + len, len };

	memcpy(secret.key, key, len);
	return secret;
}

static int ecdh_set_key(struct crypto_kpp *tfm, const u8 *key, unsigned int len)
{
	struct ecdh_secret secret = ecdh_secret(key, len);

	return crypto_kpp_set_secret(tfm, &secret, secret.len);
}

static bool both_decode(struct pair *pair, struct ecdh_secret secret,
			unsigned int len, int err)
{
	return crypto_kpp_set_secret(pair->weft.tfm, &secret, len) == err &&
	       crypto_kpp_set_secret(pair->kernel.tfm, &secret, len) == err;
}

static void test_ecdh_encoding(struct pair *pair)
{
	struct ecdh_secret good;
	u8 key[ROOM];

	random_key(pair, key);
	good = ecdh_secret(key, pair->key_len);
	for (unsigned int len = 0; len <= sizeof(good); len++)
		expect(pair, both_decode(pair, good, len,
					 len < good.len ? -EINVAL : 0));
	expect(pair,
	       both_decode(pair, but(good, type, CRYPTO_KPP_SECRET_TYPE_DH),
			   good.len, -EINVAL));
	expect(pair, both_decode(pair, but(good, len, good.len + 1),
				 sizeof(good), -EINVAL));
	expect(pair,
	       both_decode(pair, but(good, key_size, 0), good.len, -EINVAL));
	expect(pair, crypto_kpp_set_secret(pair->weft.tfm, NULL, good.len) ==
			     -EINVAL);
}

/* From 2 to n - 3. Linux 6.1 gets the ends wrong, so it is not asked. */
static void test_ecdh_range(struct pair *pair)
{
	u8 low[MAX_SCALAR] = {}, high[MAX_SCALAR];

	memcpy(high, nist_curve_of_size(pair->key_len)->order, pair->key_len);
	for (int i = 0; i <= 3;
	     i++, low[pair->key_len - 1]++, high[pair->key_len - 1]--) {
		expect(pair, ecdh_set_key(pair->weft.tfm, low, pair->key_len) ==
				     (i < 2 ? -EINVAL : 0));
		expect(pair,
		       ecdh_set_key(pair->weft.tfm, high, pair->key_len) ==
			       (i < 3 ? -EINVAL : 0));
	}
	memset(high, 0xff, pair->key_len);
	expect(pair, both_set_key(pair, high, pair->key_len, -EINVAL));
	expect(pair, weft_refuses(pair, public_key(), -ENOKEY));
}

static void test_ecdh_oddities(struct pair *pair)
{
	struct shape shared = but(shared_secret(pair), src_room, ROOM);

	expect(pair, both_answer(pair, but(shared, shared, false)));
	expect(pair, both_answer(pair, but(public_key(), shared, true)));
	expect(pair,
	       both_refuse(pair, but(shared, src_len, shared.src_len - 1)));
	expect(pair,
	       both_refuse(pair, but(shared, src_len, shared.src_len + 1)));

	/* Off the curve, infinity as zeroes, and over the prime. */
	pair->peer[random_below(shared.src_len)] ^= 1;
	expect(pair, both_refuse(pair, shared));
	memset(pair->peer, 0, ROOM);
	expect(pair, both_refuse(pair, shared));
	memset(pair->peer, 0xff, ROOM);
	expect(pair, both_refuse(pair, shared));

	test_ecdh_encoding(pair);
	test_ecdh_range(pair);
}

static const struct curve curves[] = {
	{ "curve25519-weft-", "curve25519-generic", 32, 32, curve25519_set_key,
	  test_curve25519_oddities },
	{ "ecdh-nist-p256-weft-", "ecdh-nist-p256-generic", 32, 64,
	  ecdh_set_key, test_ecdh_oddities },
	{ "ecdh-nist-p384-weft-", "ecdh-nist-p384-generic", 48, 96,
	  ecdh_set_key, test_ecdh_oddities },
};

static const struct curve *curve_of(const char *driver)
{
	for (size_t i = 0; i < ARRAY_SIZE(curves); i++)
		if (strstarts(driver, curves[i].prefix))
			return &curves[i];
	return NULL;
}

bool is_kpp_driver(const char *driver)
{
	return curve_of(driver);
}

static void *kpp_alloc(const char *driver)
{
	return crypto_alloc_kpp(driver, 0, 0);
}

static void *kpp_alloc_request(void *tfm)
{
	return kpp_request_alloc(tfm, GFP_KERNEL);
}

static int kpp_set_key(struct subject *subject, const struct test_request *req)
{
	struct crypto_kpp *tfm = subject->tfm;
	const char *driver = crypto_tfm_alg_driver_name(&tfm->base);

	return curve_of(driver)->set_key(tfm, req->key, req->key_len);
}

static int kpp_call(struct subject *subject, struct test_request *req)
{
	kpp_request_set_callback(subject->request, 0, NULL, NULL);
	kpp_request_set_input(subject->request, req->src, req->len);
	kpp_request_set_output(subject->request, req->dst, req->tag_len);
	return crypto_kpp_compute_shared_secret(subject->request);
}

static void kpp_free(void *tfm)
{
	crypto_free_kpp(tfm);
}

const struct driver_ops kpp_ops = {
	kpp_alloc, kpp_alloc_request, kpp_set_key,
	kpp_call,  kpp_free,	      offsetof(struct crypto_kpp, base)
};

static void test_pair(struct pair *pair, unsigned int rounds)
{
	expect(pair, crypto_kpp_maxsize(pair->weft.tfm) ==
			     crypto_kpp_maxsize(pair->kernel.tfm));
	expect(pair, weft_refuses(pair, public_key(), -ENOKEY));
	expect(pair, weft_refuses(pair, shared_secret(pair), -ENOKEY));

	for (; rounds && !pair->failed; rounds--) {
		/* Twice with a key that Weft generates. */
		test_agreement(pair, pair->key_len);
		test_agreement(pair, 0);
		test_agreement(pair, 0);
		test_keys(pair);
		test_lists(pair);
		pair->curve->test_oddities(pair);
	}
}

/*
 * Where the kernel has X25519 in its library only, that gives the results, and
 * there is no driver to compare refusals with.
 */
static void test_beside_library(struct pair *pair, unsigned int rounds)
{
	struct shape shared = shared_secret(pair);
	u8 key[ROOM], *expected = pair->kernel.output;

	expect(pair, weft_refuses(pair, public_key(), -ENOKEY));
	for (rounds *= 4; rounds; rounds--) {
		random_key(pair, key);
		random_fill(pair->peer, ROOM);
		memset(expected, UNTOUCHED, ROOM);
		expect(pair,
		       !curve25519_set_key(pair->weft.tfm, key, pair->key_len));
		expect(pair, curve25519_generate_public(expected, key));
		expect(pair, !ask(pair, &pair->weft, public_key()) &&
				     outputs_match(pair));
		expect(pair, curve25519(expected, key, pair->peer));
		expect(pair,
		       !ask(pair, &pair->weft, shared) && outputs_match(pair));
	}
	expect(pair,
	       weft_refuses(pair, but(shared, src_room, pair->key_len - 1),
			    -EINVAL));
	expect(pair, ask(pair, &pair->weft,
			 but(shared, dst_room, pair->key_len - 1)) == -EINVAL);
}

static int open_party(struct party *party, const char *driver,
		      const struct context *context)
{
	struct crypto_kpp *tfm = crypto_alloc_kpp(driver, 0, 0);

	if (IS_ERR(tfm)) {
		pr_err("cannot open %s (%pe)\n", driver, tfm);
		return PTR_ERR(tfm);
	}
	party->subject.call = call_party;
	party->context = context;
	party->tfm = tfm;
	party->request = kpp_request_alloc(tfm, GFP_KERNEL);
	if (!party->request)
		return -ENOMEM;
	kpp_request_set_callback(party->request, 0, NULL, NULL);
	return 0;
}

static void close_party(struct party *party)
{
	kpp_request_free(party->request);
	if (party->tfm)
		crypto_free_kpp(party->tfm);
}

int test_kpp_driver(const char *driver, const struct context *context,
		    unsigned int rounds)
{
	struct pair pair = { curve_of(driver), .src = layout_alloc(),
			     .dst = layout_alloc() };
	int err = pair.src && pair.dst ? 0 : -ENOMEM;

	pair.key_len = pair.curve->key_len;
	if (!err)
		err = open_party(&pair.weft, driver, context);
	if (err)
		goto out;

	if (!IS_ENABLED(CONFIG_CRYPTO_CURVE25519) &&
	    strstarts(driver, "curve25519")) {
		test_beside_library(&pair, rounds);
		goto out;
	}
	err = open_party(&pair.kernel, pair.curve->reference,
			 context_find("task"));
	if (!err)
		test_pair(&pair, rounds);
out:
	close_party(&pair.kernel);
	close_party(&pair.weft);
	layout_free(pair.dst);
	layout_free(pair.src);
	return pair.failed ? -EIO : err;
}
