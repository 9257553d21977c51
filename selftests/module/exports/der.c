// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/ecdsa.h> */

#include <linux/string.h>
#include <weft/ecdsa.h>

#include "curves.h"

#define MAX_SIGNATURE_SIZE 96

/* r = 0x0100, and s = 0x80, which needs a zero before it. */
static const u8 small[] = { 0x30, 8, 2, 2, 1, 0, 2, 2, 0, 0x80 };

#define refuses(len, ...)                                                  \
	returns(-EBADMSG,                                                  \
		weft_ecdsa_from_der(out.first, len, (u8[]){ __VA_ARGS__ }, \
				    sizeof((u8[]){ __VA_ARGS__ })))

static void test_small_numbers(size_t len)
{
	u8 signature[MAX_SIGNATURE_SIZE] = {};

	signature[len / 2 - 2] = 1;
	signature[len - 1] = 0x80;
	clear_outputs();
	holds(weft_ecdsa_to_der(out.first, sizeof(out.first), signature, len) ==
		      sizeof(small) &&
	      wrote_only(small, sizeof(small)));
	returns(-EINVAL, weft_ecdsa_to_der(out.first, sizeof(small) - 1,
					   signature, len));
	gives(signature, len,
	      weft_ecdsa_from_der(out.first, len, small, sizeof(small)));
}

/* In place. */
static void test_greatest_numbers(size_t len)
{
	u8 bytes[WEFT_ECDSA_MAX_DER_SIZE];

	memset(bytes, 0xff, len);
	holds(weft_ecdsa_to_der(bytes, sizeof(bytes), bytes, len) == len + 8);
	holds(!weft_ecdsa_from_der(bytes, len, bytes, len + 8) &&
	      !memchr_inv(bytes, 0xff, len));
}

static void test_refusals(size_t len)
{
	/* A negative s, a padded r, a length in the long form, a byte more. */
	refuses(len, 0x30, 6, 2, 1, 1, 2, 1, 0x80);
	refuses(len, 0x30, 7, 2, 2, 0, 1, 2, 1, 1);
	refuses(len, 0x30, 0x81, 6, 2, 1, 1, 2, 1, 1);
	refuses(len, 0x30, 6, 2, 1, 1, 2, 1, 1, 0);
	returns(-EBADMSG, weft_ecdsa_from_der(out.first, len, NULL, 0));
}

void test_der(void)
{
	static const u8 zeroes[MAX_SIGNATURE_SIZE];

	for (size_t len = 64; len <= MAX_SIGNATURE_SIZE; len += 32) {
		test_small_numbers(len);
		test_greatest_numbers(len);
		test_refusals(len);
	}
	refuses_sizes_but(n == 64 || n == 96,
			  weft_ecdsa_from_der(out.first, n, small,
					      sizeof(small)));
	refuses_sizes_but(n == 64 || n == 96,
			  weft_ecdsa_to_der(out.first, sizeof(out.first),
					    zeroes, n));
}
