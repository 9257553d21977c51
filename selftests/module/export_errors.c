// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Each exported function gets good arguments, and then the same with one of
 * them spoiled. That must give -EINVAL and write nothing.
 */

#include <linux/slab.h>
#include <linux/string.h>
#include <weft/chacha.h>
#include <weft/chacha20poly1305.h>
#include <weft/poly1305.h>

#include "subject.h"

#define TEXT_LEN 200
#define TAG_LEN 16
#define SEALED_LEN (TEXT_LEN + TAG_LEN)
#define MAX_WRONG_SIZE 64

/* A size of zero marks an argument that the function does not have. */
struct arguments {
	int variant;
	size_t len, key_len, iv_len, tag_len;
	size_t src_room, dst_room; /* in the scatterlists */
	size_t min_len, max_len;
};

struct fixture {
	struct arguments args, good;
	struct scatterlist src_list[2], dst_list[2];
	u8 src[SEALED_LEN];

	/* All that a call can write, and a copy from before it. */
	struct {
		u8 dst[SEALED_LEN];
		struct weft_poly1305_ctx ctx;
	} now, before;
};

struct function {
	int (*call)(struct fixture *f);
	const size_t *iv_lens; /* of each variant, if any, and then 0 */
	struct arguments good;
	int good_result;
};

/* The source buffer doubles as key, IV and associated data. */
#define CHACHA_ARGUMENTS(f, dst, source)                         \
	(f)->args.variant, dst, source, (f)->args.len, (f)->src, \
		(f)->args.iv_len, (f)->src, (f)->args.key_len
#define AEAD_ARGUMENTS(f, dst, source)                                        \
	(f)->args.variant, dst, source, (f)->args.len, (f)->src, 7, (f)->src, \
		(f)->args.iv_len, (f)->src, (f)->args.key_len

static int chacha(struct fixture *f)
{
	return weft_chacha(CHACHA_ARGUMENTS(f, f->now.dst, f->src));
}

static int chacha_sg(struct fixture *f)
{
	return weft_chacha_sg(CHACHA_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int aead_seal(struct fixture *f)
{
	return weft_chacha20poly1305_seal(
		AEAD_ARGUMENTS(f, f->now.dst, f->src));
}

static int aead_open(struct fixture *f)
{
	return weft_chacha20poly1305_open(
		AEAD_ARGUMENTS(f, f->now.dst, f->src));
}

static int aead_seal_sg(struct fixture *f)
{
	return weft_chacha20poly1305_seal_sg(
		AEAD_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int aead_open_sg(struct fixture *f)
{
	return weft_chacha20poly1305_open_sg(
		AEAD_ARGUMENTS(f, f->dst_list, f->src_list));
}

static int poly1305(struct fixture *f)
{
	return weft_poly1305(f->now.dst, f->args.tag_len, f->src, f->args.len,
			     f->src, f->args.key_len);
}

static int poly1305_init(struct fixture *f)
{
	return weft_poly1305_init(&f->now.ctx, f->src, f->args.key_len);
}

static int poly1305_update_sg(struct fixture *f)
{
	return weft_poly1305_update_sg(&f->now.ctx, f->src_list, f->args.len);
}

static int poly1305_final(struct fixture *f)
{
	int err = weft_poly1305_final(&f->now.ctx, f->now.dst, f->args.tag_len);

	if (!err && memchr_inv(&f->now.ctx, 0, sizeof(f->now.ctx))) {
		pr_err("the context is not wiped\n");
		return -EIO;
	}
	return err;
}

#define CHACHA .len = TEXT_LEN, .key_len = 32
#define SEAL CHACHA, .max_len = WEFT_CHACHA20POLY1305_MAX_LEN
#define OPEN                                                  \
	.len = SEALED_LEN, .key_len = 32, .min_len = TAG_LEN, \
	.max_len = WEFT_CHACHA20POLY1305_MAX_LEN + TAG_LEN

static const size_t chacha_ivs[] = { 16, 32, 32, 0 };
static const size_t aead_nonces[] = { 12, 24, 0 };

static const struct function functions[] = {
	{
		.call = chacha,
		.iv_lens = chacha_ivs,
		.good = { CHACHA },
	},
	{
		.call = chacha_sg,
		.iv_lens = chacha_ivs,
		.good = { CHACHA, .src_room = TEXT_LEN, .dst_room = TEXT_LEN },
	},
	{
		.call = aead_seal,
		.iv_lens = aead_nonces,
		.good = { SEAL },
	},
	{
		.call = aead_seal_sg,
		.iv_lens = aead_nonces,
		.good = { SEAL, .src_room = TEXT_LEN, .dst_room = SEALED_LEN },
	},
	{
		.call = aead_open,
		.iv_lens = aead_nonces,
		.good = { OPEN },
		.good_result = -EBADMSG,
	},
	{
		.call = aead_open_sg,
		.iv_lens = aead_nonces,
		.good = { OPEN, .src_room = SEALED_LEN, .dst_room = TEXT_LEN },
		.good_result = -EBADMSG,
	},
	{
		.call = poly1305,
		.good = { .len = TEXT_LEN, .key_len = 32, .tag_len = TAG_LEN },
	},
	{
		.call = poly1305_init,
		.good = { .key_len = 32 },
	},
	{
		.call = poly1305_update_sg,
		.good = { .len = TEXT_LEN, .src_room = TEXT_LEN },
	},
	{
		.call = poly1305_final,
		.good = { .tag_len = TAG_LEN },
	},
};

/* Two segments, so that a list proves short only after its first. */
static void init_list(struct scatterlist list[2], u8 *buffer, size_t len)
{
	sg_init_table(list, 2);
	sg_set_buf(&list[0], buffer, len / 2);
	sg_set_buf(&list[1], buffer + len / 2, len - len / 2);
}

/* Calls with f->args, which differ from the good ones in @spoiled, if any. */
static bool behaves(const struct function *function, struct fixture *f,
		    const char *spoiled, size_t value)
{
	bool wrote;
	int result;

	memset(f->src, 0x36, sizeof(f->src));
	memset(&f->now, 0x5c, sizeof(f->now));
	weft_poly1305_init(&f->now.ctx, f->src, WEFT_POLY1305_KEY_SIZE);
	weft_poly1305_update(&f->now.ctx, f->src, 21);
	memcpy(&f->before, &f->now, sizeof(f->now));
	init_list(f->src_list, f->src, f->args.src_room);
	init_list(f->dst_list, f->now.dst, f->args.dst_room);

	result = function->call(f);
	wrote = memcmp(&f->before, &f->now, sizeof(f->now));
	f->args = f->good;

	if (spoiled ? result == -EINVAL && !wrote :
		      result == function->good_result && wrote)
		return true;
	pr_err("%ps, variant %d, spoiled argument %s (%zd): returned %d and wrote %s\n",
	       function->call, f->args.variant, spoiled ?: "none", value,
	       result, wrote ? "something" : "nothing");
	return false;
}

#define behaves_with(function, f, argument, value)                   \
	({                                                           \
		(f)->args.argument = (value);                        \
		behaves(function, f, #argument, (f)->args.argument); \
	})

static bool test_variant(const struct function *function, struct fixture *f,
			 int variant, int variant_count)
{
	const struct arguments *good = &f->good;
	bool ok;

	f->good = function->good;
	f->good.variant = variant;
	if (variant_count)
		f->good.iv_len = function->iv_lens[variant];
	f->args = f->good;
	ok = behaves(function, f, NULL, 0);

	if (variant_count) {
		ok &= behaves_with(function, f, variant, variant_count);
		ok &= behaves_with(function, f, variant, -1);
	}
	for (size_t size = 0; size <= MAX_WRONG_SIZE; size++) {
		if (good->key_len && size != good->key_len)
			ok &= behaves_with(function, f, key_len, size);
		if (good->iv_len && size != good->iv_len)
			ok &= behaves_with(function, f, iv_len, size);
		if (good->tag_len && size != good->tag_len)
			ok &= behaves_with(function, f, tag_len, size);
		if (size < good->min_len)
			ok &= behaves_with(function, f, len, size);
	}
	if (good->max_len) {
		ok &= behaves_with(function, f, len, good->max_len + 1);
		ok &= behaves_with(function, f, len, SIZE_MAX);
	}
	if (good->src_room) {
		ok &= behaves_with(function, f, src_room, good->src_room - 1);
		/* Would fit if it were cut to 32 bits. */
		ok &= behaves_with(function, f, len, good->len + SZ_4G);
	}
	if (good->dst_room)
		ok &= behaves_with(function, f, dst_room, good->dst_room - 1);
	return ok;
}

static bool test_function(const struct function *function, struct fixture *f)
{
	int count = 0;
	bool ok = true;

	while (function->iv_lens && function->iv_lens[count])
		count++;
	for (int variant = 0; variant < max(count, 1); variant++)
		ok &= test_variant(function, f, variant, count);
	return ok;
}

int test_export_errors(void)
{
	struct fixture *f = kzalloc(sizeof(*f), GFP_KERNEL);
	bool ok = true;

	if (!f)
		return -ENOMEM;
	for (size_t i = 0; i < ARRAY_SIZE(functions); i++)
		ok &= test_function(&functions[i], f);
	kfree(f);
	return ok ? 0 : -EIO;
}
