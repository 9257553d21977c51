/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * BLAKE2s as RFC 7693 writes it. libsodium has none, and OpenSSL 3.0 has no
 * shorter digest without a key.
 */
#ifndef UNIT_ORACLE_BLAKE2S_H
#define UNIT_ORACLE_BLAKE2S_H

#include "platform.h"

void oracle_blake2s(u8 *digest, size_t digest_len, const u8 *data, size_t len,
		    const u8 *key, size_t key_len);

#endif
