/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The key of an authenc or authencesn driver. */
#ifndef CATALOGUE_AUTHENC_KEY_H
#define CATALOGUE_AUTHENC_KEY_H

#include "algorithm.h"

/* A netlink attribute. HMAC's key follows it, and then AES's. */
struct authenc_header {
	unsigned short size, type;
	unsigned char cipher_key_len[4]; /* big-endian */
};

/* Returns the length of @key. */
static inline size_t write_authenc_key(unsigned char *key, const void *mac_key,
				       size_t mac_key_len,
				       const void *cipher_key,
				       unsigned char cipher_key_len)
{
	const struct authenc_header header = { sizeof(header),
					       1,
					       { [3] = cipher_key_len } };

	memcpy(key, &header, sizeof(header));
	memcpy(key + sizeof(header), mac_key, mac_key_len);
	memcpy(key + sizeof(header) + mac_key_len, cipher_key, cipher_key_len);
	return sizeof(header) + mac_key_len + cipher_key_len;
}

#endif
