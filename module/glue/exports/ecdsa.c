// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/ecdsa.h>, by sections 8.1, 8.3 and 10.1 of X.690. */
#include <weft/ecdsa.h>
#include <weft/p256.h>
#include <weft/p384.h>

#include "loop-contract.h"
#include "overlap.h"
#include "protocol-platform.h"

#define TAG_INTEGER 0x02
#define TAG_SEQUENCE 0x30
#define SIGN_BIT 0x80

/* A tag, and a length in the short form, which DER demands below 128. */
#define HEADER_SIZE 2

static_assert(WEFT_ECDSA_MAX_DER_SIZE ==
	      3 * HEADER_SIZE + 2 + WEFT_P384_SIGNATURE_SIZE);
static_assert(WEFT_ECDSA_MAX_DER_SIZE - HEADER_SIZE < 128);

static bool are_usable(const u8 *signature, size_t signature_len, const u8 *der,
		       size_t der_len)
{
	return (signature_len == WEFT_P256_SIGNATURE_SIZE ||
		signature_len == WEFT_P384_SIGNATURE_SIZE) &&
	       !weft_wraps(signature, signature_len) &&
	       !weft_wraps(der, der_len);
}

/*
 * Reads the INTEGER at *@der into the end of @number, and moves past it. Fewer
 * than 128 bytes are left, so a length in the long form is too great.
 */
static bool read_integer(u8 *number, size_t size, const u8 **der, const u8 *end)
{
	const u8 *at = *der;
	size_t len;

	if (end - at < HEADER_SIZE || at[0] != TAG_INTEGER)
		return false;
	len = at[1];
	at += HEADER_SIZE;
	if (!len || len > (size_t)(end - at) || at[0] & SIGN_BIT)
		return false;

	/* A zero may lead only to keep the number from being negative. */
	if (len > 1 && !at[0]) {
		at++;
		len--;
		if (!(at[0] & SIGN_BIT))
			return false;
	}
	if (len > size)
		return false;

	memcpy(number + size - len, at, len);
	*der = at + len;
	return true;
}

int weft_ecdsa_from_der(u8 *signature, size_t signature_len, const u8 *der,
			size_t der_len)
{
	u8 plain[WEFT_P384_SIGNATURE_SIZE] = {};
	size_t size = signature_len / 2;
	const u8 *end;

	if (!are_usable(signature, signature_len, der, der_len))
		return -EINVAL;
	if (der_len < HEADER_SIZE || der_len > WEFT_ECDSA_MAX_DER_SIZE ||
	    der[0] != TAG_SEQUENCE || der[1] != der_len - HEADER_SIZE)
		return -EBADMSG;

	end = der + der_len;
	der += HEADER_SIZE;
	if (!read_integer(plain, size, &der, end) ||
	    !read_integer(plain + size, size, &der, end) || der != end)
		return -EBADMSG;

	memcpy(signature, plain, signature_len);
	return 0;
}
EXPORT_SYMBOL_GPL(weft_ecdsa_from_der);

/* Returns how many bytes it wrote. */
static size_t write_integer(u8 *der, const u8 *number, size_t size)
{
	size_t zeroes = 0, len = HEADER_SIZE;

	while (zeroes < size - 1 && !number[zeroes])
		loop_contract(writes(zeroes), invariant(zeroes < size),
			      decreases(size - zeroes)) {
			zeroes++;
		}
	if (number[zeroes] & SIGN_BIT)
		der[len++] = 0;
	memcpy(der + len, number + zeroes, size - zeroes);
	len += size - zeroes;

	der[0] = TAG_INTEGER;
	der[1] = len - HEADER_SIZE;
	return len;
}

int weft_ecdsa_to_der(u8 *der, size_t der_len, const u8 *signature,
		      size_t signature_len)
{
	size_t size = signature_len / 2, len = HEADER_SIZE;
	u8 encoded[WEFT_ECDSA_MAX_DER_SIZE];

	if (!are_usable(signature, signature_len, der, der_len))
		return -EINVAL;

	len += write_integer(encoded + len, signature, size);
	len += write_integer(encoded + len, signature + size, size);
	if (len > der_len)
		return -EINVAL;

	encoded[0] = TAG_SEQUENCE;
	encoded[1] = len - HEADER_SIZE;
	memcpy(der, encoded, len);
	return len;
}
EXPORT_SYMBOL_GPL(weft_ecdsa_to_der);
