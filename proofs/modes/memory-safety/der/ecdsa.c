// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/ecdsa.h>, on buffers that are apart or overlap in any way. */
#include "model.h"

#define memcpy copy_bytes
static void copy_bytes(u8 *to, const u8 *from, size_t len);

#include "exports/ecdsa.c"

static u8 *input, *output;
static size_t input_len, output_len;

/* Any one byte of the output, and what it held before the call. */
static size_t watched;
static u8 before;

/* Safety must not depend on the data, so a copy may give any value. */
static void copy_bytes(u8 *to, const u8 *from, size_t len)
{
	require(readable(from, len));
	require(writable(to, len));
	require(apart(to, len, from, len));
	if (!__CPROVER_same_object(to, output))
		__CPROVER_havoc_object(to);
	else if (watched < output_len && !apart(to, len, output + watched, 1))
		output[watched] = any(u8);
}

/* Apart, each is an object of just its length, so that any overrun shows. */
void set_up(void)
{
	input_len = any_length();
	output_len = any_length();
	if (any(bool)) {
		input = any_bytes(input_len);
		output = any_bytes(output_len);
	} else {
		size_t input_at = any_length(), output_at = any_length();
		u8 *both = any_bytes(
			max(input_at + input_len, output_at + output_len));

		input = both + input_at;
		output = both + output_at;
	}
	watched = any(size_t);
	if (watched < output_len)
		before = output[watched];
}

static bool wrote_at_most(size_t len)
{
	return watched < len || watched >= output_len ||
	       output[watched] == before;
}

PROOF(weft_ecdsa_from_der)
{
	if (weft_ecdsa_from_der(output, output_len, input, input_len))
		require(wrote_at_most(0));
}

PROOF(weft_ecdsa_to_der)
{
	int len = weft_ecdsa_to_der(output, output_len, input, input_len);

	require(wrote_at_most(max(len, 0)));
	if (len >= 0)
		require(len <= output_len);
	else
		require(output_len < WEFT_ECDSA_MAX_DER_SIZE ||
			(input_len != 64 && input_len != 96));
}
