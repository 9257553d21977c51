/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Calls the two functions between guard pages, and holds them to OpenSSL. */
#ifndef DER_JUDGE_H
#define DER_JUDGE_H

#include "template/random.h"
#include "template/test.h"

#include <weft/ecdsa.h>

#define MAX_SIGNATURE_SIZE 96
#define for_each_signature_len(len) \
	for (size_t len = 64; len <= MAX_SIGNATURE_SIZE; len += 32)

/* Long enough for lengths of two bytes. */
struct encoding {
	u8 bytes[400];
	size_t len;
};

/* Weft must write what OpenSSL does, only if it has the room, and read it back. */
struct encoding judge_signature(const u8 *signature, size_t len);

/*
 * Returns whether Weft accepts @der. It must do so just if OpenSSL does, and
 * then @der must be the encoding that Weft writes for that signature. So no
 * signature has two.
 */
bool judge_encoding(const struct encoding *der, size_t signature_len);

#endif
