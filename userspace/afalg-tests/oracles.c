// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "oracles.h"

#include <endian.h>
#include <openssl/evp.h>
#include <sodium.h>
#include <stdio.h>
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

static void cmac(uint8_t *out, const struct plaintext *in)
{
	char cipher[32];

	snprintf(cipher, sizeof(cipher), "aes-%zu-cbc", 8 * in->key->size);
	assert_non_null(EVP_Q_mac(NULL, "cmac", NULL, cipher, NULL,
				  in->key->bytes, in->key->size, in->text,
				  in->text_len, out, in->key->tag_size, NULL));
}

ORACLE("chacha20", chacha20);
ORACLE("xchacha20", xchacha20);
ORACLE("poly1305", poly1305);
ORACLE("rfc7539", rfc7539);
ORACLE("rfc7539esp", rfc7539esp);
ORACLE("cmac-aes", cmac);

extern const struct oracle *const __start_oracles[], *const __stop_oracles[];

/* Any other cipher is compared with the catalogue's reference driver. */
static oracle_t *own_oracle(const struct algorithm *alg)
{
	for (size_t i = 0; __start_oracles + i < __stop_oracles; i++)
		if (!strcmp(__start_oracles[i]->algorithm, alg->name))
			return __start_oracles[i]->call;
	return NULL;
}

/* BLAKE2 is always keyed: OpenSSL 3.0 has its shorter digests in no other form. */
static void ask_openssl(const struct algorithm *alg, uint8_t *out,
			const struct plaintext *in)
{
	size_t size = in->key->tag_size;
	const OSSL_PARAM parameters[] = { OSSL_PARAM_size_t("size", &size),
					  OSSL_PARAM_END };
	const char *digest = NULL;
	char mac[32] = "hmac";

	if (!alg->max_key_len) {
		assert_true(EVP_Q_digest(NULL, alg->name, NULL, in->text,
					 in->text_len, out, NULL));
		return;
	}
	if (alg->key_is_optional)
		snprintf(mac, sizeof(mac), "%smac", alg->family);
	else
		digest = alg->name + strlen("hmac-");
	assert_non_null(EVP_Q_mac(NULL, mac, NULL, digest, parameters,
				  in->key->bytes, in->key->size, in->text,
				  in->text_len, out, size, NULL));
}

static const char *find_reference_driver(const struct algorithm *alg)
{
	assert_non_null(alg->reference_driver);
	if (alg_exists(alg, alg->reference_driver))
		return alg->reference_driver;
	if (alg->lib_hash_driver && alg_exists(alg, alg->lib_hash_driver))
		return alg->lib_hash_driver;
	return alg->lib_driver;
}

/* A miss runs modprobe, so the answer is kept. */
const char *oracle_driver(const struct algorithm *alg)
{
	static const struct algorithm *latest;
	static const char *driver;

	if (alg->block_size || own_oracle(alg))
		return NULL;
	if (alg != latest)
		driver = find_reference_driver(alg);
	latest = alg;
	assert_non_null(driver);
	return driver;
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

	if (own_oracle(alg))
		own_oracle(alg)(out, in);
	else if (alg->block_size)
		ask_openssl(alg, out, in);
	if (!oracle_driver(alg) || !out_len)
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
