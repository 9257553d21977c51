// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Each exported function gets good arguments, and then the same with one of
 * them spoiled. That must give -EINVAL, or -ENOKEY for a zeroed key, and write
 * nothing.
 */

#include <linux/slab.h>
#include <linux/string.h>
#include <weft/preference.h>

#include "errors.h"
#include "exports.h"

void init_list(struct scatterlist list[2], u8 *buffer, size_t len)
{
	sg_init_table(list, 2);
	sg_set_buf(&list[0], buffer, len / 2);
	sg_set_buf(&list[1], buffer + len / 2, len - len / 2);
}

/* Calls with f->args, which differ from the good ones in @changed, if any. */
static bool behaves(const struct function *function, struct fixture *f,
		    int refusal, const char *changed, size_t value)
{
	bool keyless = f->good.has_key && !f->args.has_key;
	int result;
	bool wrote;

	memset(f->src, 0x36, sizeof(f->src));
	memset(&f->now, keyless ? 0 : 0x5c, sizeof(f->now));
	memset(f->now.dst, 0x5c, sizeof(f->now.dst));
	if (function->prepare && !keyless && function->prepare(f)) {
		pr_err("%ps failed\n", function->prepare);
		return false;
	}
	memcpy(&f->before, &f->now, sizeof(f->now));
	init_list(f->src_list, f->args.lists_overlap ? f->now.dst + 1 : f->src,
		  f->args.src_room);
	init_list(f->dst_list, f->now.dst, f->args.dst_room);

	result = function->call(f);
	wrote = memcmp(&f->before, &f->now, sizeof(f->now));
	f->args = f->good;

	if (refusal ? result == refusal && !wrote :
		      result == function->good_result && wrote)
		return true;
	pr_err("%ps, variant %d, changed argument %s (%zd): returned %d and wrote %s\n",
	       function->call, f->args.variant, changed, value, result,
	       wrote ? "something" : "nothing");
	return false;
}

#define behaves_with(function, f, argument, value, refusal)                   \
	({                                                                    \
		(f)->args.argument = (value);                                 \
		behaves(function, f, refusal, #argument, (f)->args.argument); \
	})

#define refuses(function, f, argument, value) \
	behaves_with(function, f, argument, value, -EINVAL)

/* It must take the sizes of its lists and no others. */
static bool test_size(const struct function *function, struct fixture *f,
		      size_t size)
{
	const size_t *keys = function->key_sizes, *tags = function->tag_sizes;
	bool ok = true;

	if (keys)
		ok &= behaves_with(function, f, key_len, size,
				   sizes_have(keys, size) ? 0 : -EINVAL);
	if (tags)
		ok &= behaves_with(function, f, tag_len, size,
				   sizes_have(tags, size) ? 0 : -EINVAL);
	if (function->iv_sizes)
		ok &= behaves_with(
			function, f, iv_len, size,
			sizes_have(function->iv_sizes, size) ? 0 : -EINVAL);
	else if (f->good.iv_len && size != f->good.iv_len)
		ok &= refuses(function, f, iv_len, size);
	return ok;
}

static bool test_variant(const struct function *function, struct fixture *f,
			 int variant, int variant_count)
{
	const struct arguments *good = &f->good;
	bool ok;

	f->good = function->good;
	f->good.variant = variant;
	f->good.key_len = first_size(function->key_sizes);
	f->good.tag_len = first_size(function->tag_sizes);
	if (function->iv_sizes)
		f->good.iv_len = function->iv_sizes[0];
	if (variant_count)
		f->good.iv_len = function->iv_lens[variant];
	f->args = f->good;
	ok = behaves(function, f, 0, "none", 0);

	if (good->has_key)
		ok &= behaves_with(function, f, has_key, false, -ENOKEY);
	if (variant_count) {
		ok &= refuses(function, f, variant, variant_count);
		ok &= refuses(function, f, variant, -1);
	}
	for (size_t size = 0; size <= MAX_WRONG_SIZE; size++) {
		/* The second would pass if it were cut to 32 bits. */
		ok &= test_size(function, f, size);
		ok &= test_size(function, f, size + SZ_4G);
		if (size < good->min_len ||
		    (good->whole_blocks_only && size % CBC_BLOCK_SIZE))
			ok &= refuses(function, f, len, size);
	}
	if (good->max_len) {
		ok &= refuses(function, f, len, good->max_len + 1);
		ok &= refuses(function, f, len, SIZE_MAX);
	}
	if (good->src_room) {
		ok &= refuses(function, f, src_room, good->src_room - 1);
		/* Would fit if it were cut to 32 bits. */
		ok &= refuses(function, f, len, good->len + SZ_4G);
	}
	if (good->dst_room) {
		ok &= refuses(function, f, dst_room, good->dst_room - 1);
		ok &= refuses(function, f, lists_overlap, true);
	}
	return ok;
}

static bool test_function(const struct function *function, struct fixture *f)
{
	int count = sizes_count(function->iv_lens);
	bool ok = true;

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
	for_each_row(row, function)
		ok &= test_function(row, f);
	kfree(f);
	/* The WireGuard tests try it with a name that exists. */
	ok &= !weft_is_preferred("no-such-algorithm");
	return ok ? 0 : -EIO;
}
