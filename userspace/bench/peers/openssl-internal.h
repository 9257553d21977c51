/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * EVP costs more than a short message does, so the primitives are called below
 * it. Only OpenSSL's static library has them, and it installs no header.
 */
#include <stddef.h>
#include <stdint.h>

void ChaCha20_ctr32(uint8_t *out, const uint8_t *in, size_t len,
		    const void *key, const void *counter);
size_t Poly1305_ctx_size(void);
void Poly1305_Init(void *ctx, const uint8_t *key);
void Poly1305_Update(void *ctx, const uint8_t *in, size_t len);
void Poly1305_Final(void *ctx, uint8_t *tag);
