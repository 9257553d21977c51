// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What the tests know about each of Weft's hashes, and about HMAC. */

#include <crypto/blake2b.h>
#include <crypto/blake2s.h>

#include "subject.h"

/* The kernel has this one in its library only. */
static int library_blake2s(struct subject *subject, struct test_request *req)
{
	weft_kernel_blake2s(req->key, req->key_len, sg_virt(req->src), req->len,
			    sg_virt(req->dst), req->tag_len);
	return 0;
}

/* A kernel that has this in its library may have no driver for it. */
static int library_blake2b(struct subject *subject, struct test_request *req)
{
#if IS_ENABLED(CONFIG_CRYPTO_LIB_BLAKE2B)
	blake2b(req->key, req->key_len, sg_virt(req->src), req->len,
		sg_virt(req->dst), req->tag_len);
	return 0;
#else
	return -ENOENT;
#endif
}

#define HASH_ROW(short_name, bits, block, ...)                       \
	{                                                            \
		.name = short_name, .type = HASH,                    \
		.tag_sizes = SIZES((bits) / 8), .block_size = block, \
		__VA_ARGS__                                          \
	}

#define SHA2(bits, block)                                                  \
	HASH_ROW("sha" #bits, bits, block, .exports_like_reference = true, \
		 .reference_driver = "sha" #bits "-generic",               \
		 .lib_driver = "sha" #bits "-lib")
#define HMAC(bits, block)                                                    \
	HASH_ROW("hmac-sha" #bits, bits, block, .max_key_len = MAX_KEY_SIZE, \
		 .exports_like_reference = true,                             \
		 .reference_driver = "hmac(sha" #bits "-generic)",           \
		 .lib_driver = "hmac-sha" #bits "-lib")
#define SHA3(bits)                                             \
	HASH_ROW("sha3-" #bits, bits, 200 - (bits) / 4,        \
		 .reference_driver = "sha3-" #bits "-generic", \
		 .lib_driver = "sha3-" #bits "-lib")
#define BLAKE2S(bits)                                           \
	HASH_ROW("blake2s-" #bits, bits, 64, .max_key_len = 32, \
		 .key_is_optional = true, .reference_call = library_blake2s)
#define BLAKE2B(bits)                                                        \
	HASH_ROW("blake2b-" #bits, bits, 128, .max_key_len = 64,             \
		 .key_is_optional = true, .reference_call = library_blake2b, \
		 .lib_driver = "blake2b-" #bits "-lib",                      \
		 .reference_driver =                                         \
			 DRIVER_IF(IS_ENABLED(CONFIG_CRYPTO_BLAKE2B),        \
				   "blake2b-" #bits "-generic"))

/* clang-format off */
const struct algorithm hash_algorithms[] = {
	SHA2(224, 64),	SHA2(256, 64),	SHA2(384, 128),	SHA2(512, 128),
	HMAC(224, 64),	HMAC(256, 64),	HMAC(384, 128),	HMAC(512, 128),
	SHA3(224),	SHA3(256),	SHA3(384),	SHA3(512),
	BLAKE2S(128),	BLAKE2S(160),	BLAKE2S(224),	BLAKE2S(256),
	BLAKE2B(160),	BLAKE2B(256),	BLAKE2B(384),	BLAKE2B(512),
	{}
};
/* clang-format on */
