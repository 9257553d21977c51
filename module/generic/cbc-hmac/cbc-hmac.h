/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * AES-CBC, and then HMAC of the ciphertext between a header and a trailer. Sizes
 * are the caller's to check, and @dst is @src or apart from it. No SIMD section
 * stays open between calls.
 */
#ifndef WEFT_CBC_HMAC_MODE_H
#define WEFT_CBC_HMAC_MODE_H

#include "aes/cbc.h"

#include <weft/aes-cbc-hmac.h>

struct weft_cbc_hmac_tiers {
	enum weft_tier cipher, hash;
	/* Of the family that has both in one core. With generic, they take turns. */
	enum weft_tier interleaved;
};

/* All that describes a message but its header and text. It outlives a stream. */
struct weft_cbc_hmac_params {
	struct weft_cbc_hmac_tiers tiers;
	const struct weft_aes_cbc_hmac_key *key;
	const u8 *trailer; /* lies apart from the output */
	size_t trailer_len;
	size_t tag_len;
};

struct weft_cbc_hmac_stream {
	union weft_hash_state inner;
	u8 chain[WEFT_AES_BLOCK_SIZE]; /* the IV, and then the next one */
	const struct weft_cbc_hmac_params *params;
};

static inline bool weft_cbc_hmac_takes(enum weft_hash_algorithm hash)
{
#ifdef WEFT_LEGACY_HASHES
	if (hash == WEFT_SHA1)
		return true;
#endif
	return hash >= WEFT_SHA256 && hash <= WEFT_SHA512;
}

/* Each of these leaves the rest of @key alone. */
void weft_cbc_hmac_expand_mac_key(enum weft_tier hash_tier,
				  struct weft_aes_cbc_hmac_key *key,
				  enum weft_hash_algorithm hash,
				  const u8 *bytes, size_t len);

static inline void
weft_cbc_hmac_expand_cipher_key(enum weft_tier tier,
				struct weft_aes_cbc_hmac_key *key,
				const u8 *bytes, size_t len)
{
	weft_aes_expand_key(tier, &key->cipher.forward, &key->cipher.inverse,
			    bytes, len);
}

void weft_cbc_hmac_start(struct weft_cbc_hmac_stream *stream,
			 const struct weft_cbc_hmac_params *params,
			 const u8 iv[WEFT_AES_BLOCK_SIZE]);

/* Gives any bytes to the MAC. */
void weft_cbc_hmac_absorb(struct weft_cbc_hmac_stream *stream, const u8 *data,
			  size_t len);

/*
 * Encrypts whole blocks, and gives the start of their ciphertext to the MAC. Returns
 * the length of that. The rest is the caller's to give, since it may be the last.
 */
size_t __must_check weft_cbc_hmac_encrypt(struct weft_cbc_hmac_stream *stream,
					  u8 *dst, const u8 *src, size_t len);

/* These give the MAC its last @data and the trailer, and wipe its state. */
void weft_cbc_hmac_tag(struct weft_cbc_hmac_stream *stream, const u8 *data,
		       size_t len, u8 *tag);
int __must_check weft_cbc_hmac_verify(struct weft_cbc_hmac_stream *stream,
				      const u8 *data, size_t len,
				      const u8 *tag);

/* Of the decryption, which follows a right tag. */
static inline struct weft_cbc_params
weft_cbc_hmac_cipher(const struct weft_cbc_hmac_params *params, bool decrypting)
{
	return (struct weft_cbc_params){ .tier = params->tiers.cipher,
					 .key = &params->key->cipher,
					 .decrypting = decrypting };
}

/* Ends a stream with a contiguous text, which its tag follows. */
static __always_inline void
weft_cbc_hmac_seal(struct weft_cbc_hmac_stream *stream, u8 *dst, const u8 *src,
		   size_t len)
{
	size_t taken = weft_cbc_hmac_encrypt(stream, dst, src, len);

	weft_cbc_hmac_tag(stream, dst + taken, len - taken, dst + len);
}

/*
 * The same to open, where the MAC also takes @header_len bytes before @src. Returns
 * 0, or -EBADMSG with nothing written.
 */
static __always_inline int
weft_cbc_hmac_open(struct weft_cbc_hmac_stream *stream, u8 *dst, const u8 *src,
		   size_t len, size_t header_len)
{
	const struct weft_cbc_params cipher =
		weft_cbc_hmac_cipher(stream->params, true);
	int err = weft_cbc_hmac_verify(stream, src - header_len,
				       header_len + len, src + len);

	if (!err)
		weft_cbc_crypt(&cipher, stream->chain, dst, src, len);
	return err;
}

#endif /* WEFT_CBC_HMAC_MODE_H */
