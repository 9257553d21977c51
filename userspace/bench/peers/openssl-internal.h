/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * EVP costs more than a short message does, so the primitives are called below
 * it. Only OpenSSL's static library has them, and it installs no header.
 */
#include <openssl/aes.h>
#include <stddef.h>
#include <stdint.h>

void ChaCha20_ctr32(uint8_t *out, const uint8_t *in, size_t len,
		    const void *key, const void *counter);
size_t Poly1305_ctx_size(void);
void Poly1305_Init(void *ctx, const uint8_t *key);
void Poly1305_Update(void *ctx, const uint8_t *in, size_t len);
void Poly1305_Final(void *ctx, uint8_t *tag);

/* Returns how many bytes are left after the last whole block. */
size_t SHA3_absorb(uint64_t lanes[25], const uint8_t *in, size_t len,
		   size_t rate);

/* Each has room for either hash's. */
struct blake2_params {
	uint64_t opaque[8];
};

struct blake2_state {
	uint64_t opaque[64];
};

typedef void blake2_defaults(struct blake2_params *params);
typedef int blake2_init(struct blake2_state *state,
			const struct blake2_params *params);
typedef int blake2_update(struct blake2_state *state, const void *in,
			  size_t len);
typedef int blake2_final(uint8_t *digest, struct blake2_state *state);

blake2_defaults ossl_blake2s_param_init, ossl_blake2b_param_init;
blake2_init ossl_blake2s_init, ossl_blake2b_init;
blake2_update ossl_blake2s_update, ossl_blake2b_update;
blake2_final ossl_blake2s_final, ossl_blake2b_final;
void ossl_blake2b_param_set_digest_length(struct blake2_params *params,
					  uint8_t len);

int ossl_x25519(uint8_t *shared, const uint8_t *key, const uint8_t *peer_key);
void ossl_x25519_public_from_private(uint8_t *public_key, const uint8_t *key);

/* The zeroes that choose plain Ed25519, with no context and no prehashing. */
#define PLAIN_ED25519 0, 0, 0, NULL, 0

int ossl_ed25519_public_from_private(void *library, uint8_t *public_key,
				     const uint8_t *seed, const char *query);
int ossl_ed25519_sign(uint8_t *signature, const uint8_t *message, size_t len,
		      const uint8_t *public_key, const uint8_t *seed,
		      uint8_t has_domain, uint8_t prehashed,
		      uint8_t has_context, const uint8_t *context,
		      size_t context_len, void *library, const char *query);
int ossl_ed25519_verify(const uint8_t *message, size_t len,
			const uint8_t *signature, const uint8_t *public_key,
			uint8_t has_domain, uint8_t prehashed,
			uint8_t has_context, const uint8_t *context,
			size_t context_len, void *library, const char *query);

#ifdef __x86_64__
#define AES_HW(name) aesni_##name
#else
#define AES_HW(name) aes_v8_##name
#endif

typedef int expand_function(const uint8_t *bytes, int bits, AES_KEY *key);
typedef void xts_function(const uint8_t *in, uint8_t *out, size_t len,
			  const AES_KEY *data_key, const AES_KEY *tweak_key,
			  const uint8_t *iv);

expand_function AES_HW(set_encrypt_key), AES_HW(set_decrypt_key);
xts_function AES_HW(xts_encrypt), AES_HW(xts_decrypt);
void AES_HW(encrypt)(const uint8_t *in, uint8_t *out, const void *key);
void AES_HW(ctr32_encrypt_blocks)(const uint8_t *in, uint8_t *out,
				  size_t blocks, const void *key,
				  const uint8_t counter[16]);
void AES_HW(cbc_encrypt)(const uint8_t *in, uint8_t *out, size_t len,
			 const void *key, uint8_t iv[16], int encrypting);
