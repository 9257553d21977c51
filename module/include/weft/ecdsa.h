/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The two forms of an ECDSA signature. The plain one, which Weft signs and
 * verifies, is r and then s: 64 bytes on P-256, and 96 on P-384. X.509, PKCS#7
 * and TLS have DER instead: a SEQUENCE of two INTEGERs, as in RFC 3279, 2.2.3.
 *
 * Each plain signature has just one DER. Whether r and s are in the curve's
 * range is left to the function that verifies them.
 *
 * An output may overlap the input. A function that fails has written nothing.
 * Both take variable time, and neither sleeps or allocates.
 */
#ifndef _WEFT_ECDSA_H
#define _WEFT_ECDSA_H

#include <weft/types.h>

/* Enough for any signature. One on P-256 takes at most 72 bytes. */
#define WEFT_ECDSA_MAX_DER_SIZE 104

/**
 * weft_ecdsa_from_der() - read a signature that is in DER
 * @signature: receives @signature_len bytes
 * @signature_len: 64 or 96, by the signer's curve
 * @der: the encoded signature, which may be any bytes
 * @der_len: its exact length
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for a wrong @signature_len or a buffer that wraps; or
 * -EBADMSG if a length or an integer is not in its shortest form, an integer is
 * negative or too wide, any byte follows, or @der is otherwise malformed.
 */
int __must_check weft_ecdsa_from_der(u8 *signature, size_t signature_len,
				     const u8 *der, size_t der_len);

/**
 * weft_ecdsa_to_der() - write a signature in DER
 * @der: receives as many bytes as the call returns
 * @der_len: the room in @der. %WEFT_ECDSA_MAX_DER_SIZE is always enough.
 * @signature: r and then s
 * @signature_len: 64 or 96
 *
 * Context: Any but NMI.
 * Return: The length of the DER, or -EINVAL for a wrong @signature_len, too
 * little room or a buffer that wraps.
 */
int __must_check weft_ecdsa_to_der(u8 *der, size_t der_len, const u8 *signature,
				   size_t signature_len);

#endif /* _WEFT_ECDSA_H */
