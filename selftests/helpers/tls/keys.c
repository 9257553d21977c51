// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Derives the keys of a finished handshake, in the form that the kernel takes. */

#include <linux/tls.h>
#include <openssl/kdf.h>
#include <string.h>
#include <sys/socket.h>

#include "end.h"

#define MAX_KEY_SIZE 32
#define NONCE_SIZE 12

struct traffic_keys {
	unsigned char key[MAX_KEY_SIZE];
	unsigned char nonce[NONCE_SIZE];
};

static const EVP_MD *handshake_hash(const SSL *ssl)
{
	return SSL_CIPHER_get_handshake_digest(SSL_get_current_cipher(ssl));
}

/* HKDF-Expand-Label() of RFC 8446, section 7.1, with no context. */
static void expand_label(unsigned char *out, size_t len,
			 const struct end *sender, const char *label)
{
	const EVP_MD *hash = handshake_hash(sender->ssl);
	EVP_PKEY_CTX *kdf = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
	unsigned char info[32] = { 0, len };

	info[2] = sprintf((char *)info + 3, "tls13 %s", label);
	require(kdf && EVP_PKEY_derive_init(kdf) > 0 &&
			EVP_PKEY_CTX_set_hkdf_mode(
				kdf, EVP_KDF_HKDF_MODE_EXPAND_ONLY) > 0 &&
			EVP_PKEY_CTX_set_hkdf_md(kdf, hash) > 0 &&
			EVP_PKEY_CTX_set1_hkdf_key(kdf, sender->secret,
						   sender->secret_len) > 0 &&
			EVP_PKEY_CTX_add1_hkdf_info(kdf, info, info[2] + 4) >
				0 &&
			EVP_PKEY_derive(kdf, out, &len) > 0,
		"expand a secret");
	EVP_PKEY_CTX_free(kdf);
}

/* The key_block of RFC 5246, section 6.3. */
static void expand_master_secret(unsigned char *out, size_t len, const SSL *ssl)
{
	static const unsigned char label[] = "key expansion";
	EVP_PKEY_CTX *prf = EVP_PKEY_CTX_new_id(EVP_PKEY_TLS1_PRF, NULL);
	unsigned char master[SSL3_MASTER_SECRET_SIZE];
	unsigned char randoms[2][SSL3_RANDOM_SIZE];

	SSL_SESSION_get_master_key(SSL_get_session(ssl), master,
				   sizeof(master));
	SSL_get_server_random(ssl, randoms[0], SSL3_RANDOM_SIZE);
	SSL_get_client_random(ssl, randoms[1], SSL3_RANDOM_SIZE);
	require(prf && EVP_PKEY_derive_init(prf) > 0 &&
			EVP_PKEY_CTX_set_tls1_prf_md(prf, handshake_hash(ssl)) >
				0 &&
			EVP_PKEY_CTX_set1_tls1_prf_secret(prf, master,
							  sizeof(master)) > 0 &&
			EVP_PKEY_CTX_add1_tls1_prf_seed(
				prf, label, sizeof(label) - 1) > 0 &&
			EVP_PKEY_CTX_add1_tls1_prf_seed(
				prf, (unsigned char *)randoms,
				sizeof(randoms)) > 0 &&
			EVP_PKEY_derive(prf, out, &len) > 0,
		"expand the master secret");
	EVP_PKEY_CTX_free(prf);
}

static struct traffic_keys derive(const struct end *sender, size_t key_size,
				  size_t salt_size)
{
	/* In TLS 1.2, AES's records carry the rest of the nonce. */
	const size_t fixed_size = salt_size ?: NONCE_SIZE;
	const int server = SSL_is_server(sender->ssl);
	unsigned char block[2 * sizeof(struct traffic_keys)];
	struct traffic_keys keys = {};

	if (SSL_version(sender->ssl) == TLS1_3_VERSION) {
		expand_label(keys.key, key_size, sender, "key");
		expand_label(keys.nonce, NONCE_SIZE, sender, "iv");
		return keys;
	}
	expand_master_secret(block, sizeof(block), sender->ssl);
	memcpy(keys.key, block + server * key_size, key_size);
	memcpy(keys.nonce, block + 2 * key_size + server * fixed_size,
	       fixed_size);
	return keys;
}

/*
 * The kernel has a structure for each cipher. Its salt starts the nonce. In
 * TLS 1.2, the handshake's last record had the same keys, and the number 0.
 */
#define SET_KEYS_AS(type, cipher, fd, direction, sender)                       \
	({                                                                     \
		struct type info = { { SSL_version((sender)->ssl), cipher } }; \
		struct traffic_keys keys =                                     \
			derive(sender, sizeof(info.key), sizeof(info.salt));   \
                                                                               \
		memcpy(info.key, keys.key, sizeof(info.key));                  \
		memcpy(info.salt, keys.nonce, sizeof(info.salt));              \
		memcpy(info.iv, keys.nonce + sizeof(info.salt),                \
		       sizeof(info.iv));                                       \
		info.rec_seq[sizeof(info.rec_seq) - 1] = info.info.version ==  \
							 TLS_1_2_VERSION;      \
		setsockopt(fd, SOL_TLS, direction, &info, sizeof(info));       \
	})

int set_keys(int fd, int direction, const struct end *sender)
{
	switch (SSL_CIPHER_get_cipher_nid(
		SSL_get_current_cipher(sender->ssl))) {
	case NID_aes_128_gcm:
		return SET_KEYS_AS(tls12_crypto_info_aes_gcm_128,
				   TLS_CIPHER_AES_GCM_128, fd, direction,
				   sender);
	case NID_aes_256_gcm:
		return SET_KEYS_AS(tls12_crypto_info_aes_gcm_256,
				   TLS_CIPHER_AES_GCM_256, fd, direction,
				   sender);
	case NID_aes_128_ccm:
		return SET_KEYS_AS(tls12_crypto_info_aes_ccm_128,
				   TLS_CIPHER_AES_CCM_128, fd, direction,
				   sender);
	case NID_chacha20_poly1305:
		return SET_KEYS_AS(tls12_crypto_info_chacha20_poly1305,
				   TLS_CIPHER_CHACHA20_POLY1305, fd, direction,
				   sender);
	}
	errx(EXIT_FAILURE, "the cipher suite is unknown here");
}
