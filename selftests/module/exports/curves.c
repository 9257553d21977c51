// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The curves' exported functions, on standard examples and on bad input. */

#include <linux/sched.h>
#include <linux/string.h>
#include <weft/p384.h>
#include <weft/x25519.h>

#include "curves.h"
#include "exports.h"

#define UNTOUCHED 0x5c

struct curve_outputs out;
static bool failed;

void clear_outputs(void)
{
	memset(&out, UNTOUCHED, sizeof(out));
}

void judge_claim(const char *claim, bool right)
{
	if (right)
		return;
	pr_err_ratelimited("wrong: %s\n", claim);
	failed = true;
}

bool wrote_only(const u8 *expected, size_t len)
{
	return (!len || !memcmp(out.first, expected, len)) &&
	       !memchr_inv((u8 *)&out + len, UNTOUCHED, sizeof(out) - len);
}

static void expect_no_keys(void)
{
	returns(-EAGAIN, weft_x25519_generate(out.first, 32, out.second, 32));
	returns(-EAGAIN, weft_ed25519_generate(&out.key, out.first, 32));
	returns(-EAGAIN, weft_p256_generate(out.first, 32, out.second, 64));
	returns(-EAGAIN, weft_p384_generate(out.first, 48, out.second, 96));
}

int test_unseeded(void)
{
	failed = false;
	expect_no_keys();
	return failed ? -EIO : 0;
}

static void (*const tests[])(void) = { test_x25519, test_ed25519, test_p256,
				       test_p384, test_der };

static int test_curve(struct subject *subject, struct test_request *req)
{
	failed = false;
	tests[subject->variant]();
	if (!may_generate_keys())
		expect_no_keys();
	return failed ? -EIO : 0;
}

int test_curves(const struct context *context)
{
	struct subject subject = { .call = test_curve };
	int err = wait_for_random_bytes();

	for (; !err && subject.variant < ARRAY_SIZE(tests); subject.variant++) {
		cond_resched();
		err = context->call(&subject, NULL);
	}
	return err;
}
