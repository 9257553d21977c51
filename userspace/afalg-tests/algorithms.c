// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "algorithms.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

#include "alg_socket.h"

/* The IV is a 32-bit block counter, then the nonce. */
static void chacha20(uint8_t *out, const struct plaintext *in)
{
	uint32_t counter;

	memcpy(&counter, in->iv, sizeof(counter));
	crypto_stream_chacha20_ietf_xor_ic(out, in->text, in->text_len,
					   in->iv + sizeof(counter),
					   le32toh(counter), in->key->bytes);
}

/* The IV is the nonce, then a 64-bit block counter. */
static void xchacha20(uint8_t *out, const struct plaintext *in)
{
	uint64_t counter;

	memcpy(&counter, in->iv + crypto_stream_xchacha20_NONCEBYTES,
	       sizeof(counter));
	crypto_stream_xchacha20_xor_ic(out, in->text, in->text_len, in->iv,
				       le64toh(counter), in->key->bytes);
}

static void poly1305(uint8_t *out, const struct plaintext *in)
{
	const size_t key_size = crypto_onetimeauth_poly1305_KEYBYTES;

	crypto_onetimeauth_poly1305(out, in->text + key_size,
				    in->text_len - key_size, in->text);
}

static void rfc7539(uint8_t *out, const struct plaintext *in)
{
	crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, in->text,
						  in->text_len, in->assoc,
						  in->assoc_len, NULL, in->iv,
						  in->key->bytes);
}

/* RFC 7634: the nonce is the last 4 bytes of the key, then the IV. */
static void rfc7539esp(uint8_t *out, const struct plaintext *in)
{
	struct plaintext inner = *in;
	uint8_t nonce[12];

	memcpy(nonce, in->key->bytes + 32, 4);
	memcpy(nonce + 4, in->iv, 8);
	inner.iv = nonce;
	inner.assoc_len -= 8;
	rfc7539(out, &inner);
}

#define GCM_GENERIC "gcm_base(ctr(aes-generic),ghash-generic)"
#define GCM_LIB "gcm_base(ctr(aes-lib),ghash-lib)"

static const struct algorithm algorithms[] = {
	{
		.name = "chacha20",
		.type = SKCIPHER,
		.key_sizes = { 32 },
		.iv_size = 16,
		.library = chacha20,
	},
	{
		.name = "xchacha20",
		.type = SKCIPHER,
		.key_sizes = { 32 },
		.iv_size = 32,
		.library = xchacha20,
	},
	{
		.name = "xchacha12",
		.type = SKCIPHER,
		.key_sizes = { 32 },
		.iv_size = 32,
		.generic_driver = "xchacha12-generic",
		.lib_driver = "xchacha12-lib",
	},
	{
		.name = "poly1305",
		.type = HASH,
		.tag_sizes = { 16 },
		.inline_key_size = 32,
		.library = poly1305,
	},
	{
		.name = "rfc7539(chacha20,poly1305)",
		.type = AEAD,
		.key_sizes = { 32 },
		.iv_size = 12,
		.tag_sizes = { 16 },
		.library = rfc7539,
	},
	{
		.name = "rfc7539esp(chacha20,poly1305)",
		.type = AEAD,
		.key_sizes = { 36 },
		.iv_size = 8,
		.tag_sizes = { 16 },
		.assoc_iv_size = 8,
		.library = rfc7539esp,
	},
	{
		.name = "aes",
		.type = SKCIPHER,
		.key_sizes = { 24, 16, 32 },
		.ecb_block_size = 16,
		.generic_driver = "aes-generic",
		.lib_driver = "aes-lib",
	},
	{
		.name = "ctr(aes)",
		.type = SKCIPHER,
		.key_sizes = { 16, 24, 32 },
		.iv_size = 16,
		.generic_driver = "ctr(aes-generic)",
		.lib_driver = "ctr(aes-lib)",
	},
	{
		.name = "xts(aes)",
		.type = SKCIPHER,
		.key_sizes = { 64, 48, 32 },
		.iv_size = 16,
		.min_text_len = 16,
		.generic_driver = "xts(ecb(aes-generic))",
		.lib_driver = "xts(ecb(aes-lib))",
	},
	{
		.name = "gcm(aes)",
		.type = AEAD,
		.key_sizes = { 32, 24, 16 },
		.iv_size = 12,
		.tag_sizes = { 16, 15, 14, 13, 12, 8, 4 },
		.generic_driver = GCM_GENERIC,
		.lib_driver = GCM_LIB,
	},
	{
		.name = "rfc4106(gcm(aes))",
		.type = AEAD,
		.key_sizes = { 20, 28, 36 },
		.iv_size = 8,
		.tag_sizes = { 16, 12, 8 },
		.assoc_lens = { 8, 12 },
		.assoc_iv_size = 8,
		.generic_driver = "rfc4106(" GCM_GENERIC ")",
		.lib_driver = "rfc4106(" GCM_LIB ")",
	},
};

const struct algorithm *algorithm_find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(algorithms); i++)
		if (!strcmp(algorithms[i].name, name))
			return &algorithms[i];
	for (const struct algorithm *row = hash_algorithms; row->name; row++)
		if (!strcmp(row->name, name))
			return row;
	return NULL;
}

/* A miss runs modprobe, so the answer is kept. */
const char *oracle_driver(const struct algorithm *alg)
{
	static const char *found[ARRAY_SIZE(algorithms)];
	const char **driver = &found[alg - algorithms];

	if (!*driver)
		*driver = alg_exists(alg, alg->generic_driver) ?
				  alg->generic_driver :
				  alg->lib_driver;
	return *driver;
}

void ask_oracle(const struct algorithm *alg, uint8_t *out,
		const struct plaintext *in)
{
	struct iovec input[] = { { (void *)in->assoc, in->assoc_len },
				 { (void *)in->text, in->text_len } };
	struct msghdr msg = { .msg_iov = input,
			      .msg_iovlen = ARRAY_SIZE(input) };
	size_t out_len = in->text_len + in->key->tag_size;
	union alg_control control;
	uint8_t *reply;
	int fd;

	if (alg->library)
		alg->library(out, in);
	else if (!alg->generic_driver)
		ask_openssl(alg, out, in);
	if (!alg->generic_driver || !out_len)
		return;

	/* The reply repeats the associated data. */
	reply = malloc(in->assoc_len + out_len);
	assert_non_null(reply);
	fd = alg_connect(alg, oracle_driver(alg), in->key);
	alg_set_control(&msg, &control, ALG_OP_ENCRYPT, in->iv, alg->iv_size,
			in->assoc_len);
	assert_int_equal(sendmsg(fd, &msg, 0), in->assoc_len + in->text_len);
	assert_int_equal(recv(fd, reply, in->assoc_len + out_len, 0),
			 in->assoc_len + out_len);
	memcpy(out, reply + in->assoc_len, out_len);
	free(reply);
	close(fd);
}

size_t sizes_count(const size_list sizes)
{
	return strlen((const char *)sizes);
}

bool sizes_have(const size_list sizes, size_t size)
{
	return size <= UINT8_MAX && memchr(sizes, size, sizes_count(sizes));
}
