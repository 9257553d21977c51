// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "judge.h"

#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/err.h>

#include "template/arena.h"

static struct arena inputs, outputs;

static bool is_same(const struct encoding *a, const struct encoding *b)
{
	return a->len == b->len && !memcmp(a->bytes, b->bytes, a->len);
}

static struct encoding openssl_encode(const u8 *signature, size_t len)
{
	ECDSA_SIG *pair = ECDSA_SIG_new();
	struct encoding der;
	u8 *to = der.bytes;

	assert_true(
		ECDSA_SIG_set0(pair, BN_bin2bn(signature, len / 2, NULL),
			       BN_bin2bn(signature + len / 2, len / 2, NULL)));
	der.len = i2d_ECDSA_SIG(pair, &to);
	ECDSA_SIG_free(pair);
	return der;
}

/* Its parser takes BER, so its own verification compares in this way too. */
static bool openssl_decode(u8 *signature, size_t len,
			   const struct encoding *der)
{
	const u8 *from = der->bytes;
	ECDSA_SIG *pair = d2i_ECDSA_SIG(NULL, &from, der->len);
	int size = len / 2;
	struct encoding again;
	bool fits;

	fits = pair &&
	       BN_bn2binpad(ECDSA_SIG_get0_r(pair), signature, size) > 0 &&
	       BN_bn2binpad(ECDSA_SIG_get0_s(pair), signature + size, size) > 0;
	ECDSA_SIG_free(pair);
	ERR_clear_error();
	if (!fits)
		return false;
	again = openssl_encode(signature, len);
	return is_same(der, &again);
}

static u8 *place(struct arena *arena, size_t len)
{
	return arena_place(
		arena, len,
		random_below(4) ? BEFORE_GUARD_PAGE : AFTER_GUARD_PAGE, 0);
}

static const u8 *place_input(const u8 *bytes, size_t len)
{
	return memcpy(place(&inputs, len), bytes, len);
}

static void insist(bool holds, const char *fault, const u8 *input, size_t len)
{
	if (holds)
		return;
	printf("# the input is ");
	for (size_t i = 0; i < len; i++)
		printf("%02x", input[i]);
	printf("\n");
	fail_msg("%s", fault);
}

/* Whether the output is @len @expected bytes, and the rest is untouched. */
static bool wrote_only(const u8 *expected, size_t len)
{
	return !memcmp(outputs.buffer, expected, len) &&
	       all_bytes_are(outputs.buffer + len, outputs.len - len, PAINT) &&
	       arena_margins_intact(&outputs);
}

static bool encodes_as(const struct encoding *der, size_t room,
		       const u8 *signature, size_t len)
{
	int result = weft_ecdsa_to_der(place(&outputs, room), room,
				       place_input(signature, len), len);

	if (room < der->len)
		return result == -EINVAL && wrote_only(der->bytes, 0);
	return result == der->len && wrote_only(der->bytes, der->len);
}

bool judge_encoding(const struct encoding *der, size_t signature_len)
{
	u8 expected[MAX_SIGNATURE_SIZE];
	bool is_good = openssl_decode(expected, signature_len, der);
	int err = weft_ecdsa_from_der(place(&outputs, signature_len),
				      signature_len,
				      place_input(der->bytes, der->len),
				      der->len);

	insist(err == (is_good ? 0 : -EBADMSG), "OpenSSL has another verdict",
	       der->bytes, der->len);
	insist(wrote_only(expected, is_good ? signature_len : 0),
	       "the output is wrong", der->bytes, der->len);
	insist(err || encodes_as(der, der->len, expected, signature_len),
	       "the signature has another encoding", der->bytes, der->len);
	return !err;
}

struct encoding judge_signature(const u8 *signature, size_t len)
{
	struct encoding der = openssl_encode(signature, len);
	const size_t rooms[] = { WEFT_ECDSA_MAX_DER_SIZE, der.len - 1,
				 random_below(2 * der.len) };

	assert_in_range(der.len, 8, len + 8);
	for (size_t i = 0; i < ARRAY_SIZE(rooms); i++)
		insist(encodes_as(&der, rooms[i], signature, len),
		       "it is not encoded as in OpenSSL", signature, len);
	assert_true(judge_encoding(&der, len));
	return der;
}
