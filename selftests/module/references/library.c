// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What the kernel has in its library, and some kernels only there. */

#include <crypto/blake2b.h>
#include <crypto/blake2s.h>
#include <crypto/chacha20poly1305.h>
#include <crypto/poly1305.h>

#include "reference.h"

static int xchacha20poly1305(struct subject *subject, struct test_request *req)
{
	const u8 *assoc = sg_virt(req->src);

	xchacha20poly1305_encrypt(sg_virt(req->dst) + req->assoc_len,
				  assoc + req->assoc_len, req->len, assoc,
				  req->assoc_len, req->iv, req->key);
	return 0;
}

/* The key comes first, as it does for the driver. */
static int library_poly1305(struct subject *subject, struct test_request *req)
{
	const u8 *key = sg_virt(req->src);
	struct poly1305_desc_ctx state;

	if (req->len < POLY1305_KEY_SIZE)
		return -ENOKEY;
	poly1305_init(&state, key);
	poly1305_update(&state, key + POLY1305_KEY_SIZE,
			req->len - POLY1305_KEY_SIZE);
	poly1305_final(&state, sg_virt(req->dst));
	return 0;
}

static int library_blake2s(struct subject *subject, struct test_request *req)
{
	weft_kernel_blake2s(req->key, req->key_len, sg_virt(req->src), req->len,
			    sg_virt(req->dst), req->tag_len);
	return 0;
}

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

ROWS_OF(reference) = {
	{ "xchacha20poly1305", xchacha20poly1305 },
	{ "poly1305", library_poly1305, IS_ENABLED(CONFIG_CRYPTO_POLY1305) },
	{ "blake2s-256", library_blake2s },
	{ "blake2b-256", library_blake2b, IS_ENABLED(CONFIG_CRYPTO_BLAKE2B) },
};
