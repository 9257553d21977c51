// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What the tests know about each algorithm that Weft implements. */

#include <crypto/chacha20poly1305.h>
#include <linux/string.h>

#include "subject.h"

/* The kernel has this one in its library only. References only encrypt. */
static int xchacha20poly1305(struct subject *subject, struct test_request *req)
{
	const u8 *assoc = sg_virt(req->src);

	xchacha20poly1305_encrypt(sg_virt(req->dst) + req->assoc_len,
				  assoc + req->assoc_len, req->len, assoc,
				  req->assoc_len, req->iv, req->key);
	return 0;
}

static const struct algorithm algorithms[] = {
	{
		.name = "chacha20",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 16,
		.counter_step = 64,
		.counter_offset = 0,
		.reference_driver = "chacha20-generic",
	},
	{
		.name = "xchacha20",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 32,
		.counter_step = 64,
		.counter_offset = 24,
		.reference_driver = "xchacha20-generic",
	},
	{
		.name = "xchacha12",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 32,
		.counter_step = 64,
		.counter_offset = 24,
		.reference_driver = "xchacha12-generic",
	},
	{
		.name = "poly1305",
		.type = HASH,
		.tag_size = 16,
		.inline_key_size = 32,
		.reference_driver = "poly1305-generic",
	},
	{
		.name = "rfc7539",
		.type = AEAD,
		.key_size = 32,
		.iv_size = 12,
		.tag_size = 16,
		.reference_driver =
			"rfc7539(chacha20-generic,poly1305-generic)",
	},
	{
		.name = "rfc7539esp",
		.type = AEAD,
		.key_size = 36,
		.iv_size = 8,
		.tag_size = 16,
		.assoc_iv_size = 8,
		.reference_driver =
			"rfc7539esp(chacha20-generic,poly1305-generic)",
	},
	{
		.name = "xchacha20poly1305",
		.type = AEAD,
		.key_size = 32,
		.iv_size = 24,
		.tag_size = 16,
		.reference_call = xchacha20poly1305,
	},
};

const struct algorithm *algorithm_find(const char *name, size_t len)
{
	for (size_t i = 0; i < ARRAY_SIZE(algorithms); i++)
		if (!strncmp(algorithms[i].name, name, len) &&
		    !algorithms[i].name[len])
			return &algorithms[i];
	return NULL;
}
