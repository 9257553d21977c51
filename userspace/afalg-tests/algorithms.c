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
					   le32toh(counter), in->key);
}

/* The IV is the nonce, then a 64-bit block counter. */
static void xchacha20(uint8_t *out, const struct plaintext *in)
{
	uint64_t counter;

	memcpy(&counter, in->iv + crypto_stream_xchacha20_NONCEBYTES,
	       sizeof(counter));
	crypto_stream_xchacha20_xor_ic(out, in->text, in->text_len, in->iv,
				       le64toh(counter), in->key);
}

/* libsodium has no 12-round ChaCha, so this asks the kernel's C code. */
static void kernel_xchacha12(uint8_t *out, const struct plaintext *in)
{
	const struct algorithm *alg = algorithm_find("xchacha12");
	struct iovec text = { (void *)in->text, in->text_len };
	struct msghdr msg = { .msg_iov = &text, .msg_iovlen = 1 };
	int fd = alg_connect(alg, "xchacha12-generic", in->key);
	union alg_control control;

	alg_set_control(&msg, &control, ALG_OP_ENCRYPT, in->iv, alg->iv_size,
			0);
	assert_int_equal(sendmsg(fd, &msg, 0), in->text_len);
	assert_int_equal(recv(fd, out, in->text_len, 0), in->text_len);
	close(fd);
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
						  in->key);
}

/* RFC 7634: the nonce is the last 4 bytes of the key, then the IV. */
static void rfc7539esp(uint8_t *out, const struct plaintext *in)
{
	struct plaintext inner = *in;
	uint8_t nonce[12];

	memcpy(nonce, in->key + 32, 4);
	memcpy(nonce + 4, in->iv, 8);
	inner.iv = nonce;
	inner.assoc_len -= 8;
	rfc7539(out, &inner);
}

static const struct algorithm algorithms[] = {
	{
		.name = "chacha20",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 16,
		.oracle = chacha20,
	},
	{
		.name = "xchacha20",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 32,
		.oracle = xchacha20,
	},
	{
		.name = "xchacha12",
		.type = SKCIPHER,
		.key_size = 32,
		.iv_size = 32,
		.oracle = kernel_xchacha12,
	},
	{
		.name = "poly1305",
		.type = HASH,
		.tag_size = 16,
		.inline_key_size = 32,
		.oracle = poly1305,
	},
	{
		.name = "rfc7539(chacha20,poly1305)",
		.type = AEAD,
		.key_size = 32,
		.iv_size = 12,
		.tag_size = 16,
		.oracle = rfc7539,
	},
	{
		.name = "rfc7539esp(chacha20,poly1305)",
		.type = AEAD,
		.key_size = 36,
		.iv_size = 8,
		.tag_size = 16,
		.assoc_iv_size = 8,
		.oracle = rfc7539esp,
	},
};

const struct algorithm *algorithm_find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(algorithms); i++)
		if (!strcmp(algorithms[i].name, name))
			return &algorithms[i];
	return NULL;
}
