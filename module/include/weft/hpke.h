/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Hybrid public-key encryption (RFC 9180), in weft_protocols.ko. Modes and
 * algorithms have the RFC's numbers, and keys its encodings.
 *
 * No function here sleeps or allocates. One that fails has written nothing,
 * but for the plaintext of an altered message, which is zeroed. -EIO means that
 * the machine miscomputed.
 *
 * A message's @dst may start at the same byte as its @src, and the associated
 * data may lie in @dst. Any other overlap with an output gives the right result
 * or -EINVAL, and a length that wraps the address space gives -EINVAL.
 */
#ifndef _WEFT_HPKE_H
#define _WEFT_HPKE_H

#include <weft/aead.h>
#include <weft/hash.h>

#define WEFT_HPKE_PRIVATE_KEY_SIZE 32
#define WEFT_HPKE_MAX_PUBLIC_KEY_SIZE 65
#define WEFT_HPKE_MIN_SEED_SIZE 32
#define WEFT_HPKE_MIN_PSK_SIZE 32
#define WEFT_HPKE_NONCE_SIZE 12
#define WEFT_HPKE_TAG_SIZE 16
/* Of a plaintext, with any AEAD. */
#define WEFT_HPKE_MAX_LEN WEFT_AES_GCM_MAX_LEN

/**
 * enum weft_hpke_mode - what shows the recipient who the sender is
 * @WEFT_HPKE_MODE_BASE: nothing
 * @WEFT_HPKE_MODE_PSK: a key that both have
 * @WEFT_HPKE_MODE_AUTH: the sender's private key
 * @WEFT_HPKE_MODE_AUTH_PSK: both
 */
enum weft_hpke_mode {
	WEFT_HPKE_MODE_BASE = 0,
	WEFT_HPKE_MODE_PSK = 1,
	WEFT_HPKE_MODE_AUTH = 2,
	WEFT_HPKE_MODE_AUTH_PSK = 3,
};

/**
 * enum weft_hpke_kem - a key encapsulation
 * @WEFT_HPKE_KEM_P256: DHKEM(P-256, HKDF-SHA256); public keys of 65 bytes
 * @WEFT_HPKE_KEM_X25519: DHKEM(X25519, HKDF-SHA256); of 32 bytes
 */
enum weft_hpke_kem {
	WEFT_HPKE_KEM_P256 = 0x10,
	WEFT_HPKE_KEM_X25519 = 0x20,
};

/**
 * enum weft_hpke_kdf - a key derivation
 * @WEFT_HPKE_KDF_SHA256: HKDF-SHA256, which exports up to 8160 bytes
 * @WEFT_HPKE_KDF_SHA384: HKDF-SHA384; 12240
 * @WEFT_HPKE_KDF_SHA512: HKDF-SHA512; 16320
 */
enum weft_hpke_kdf {
	WEFT_HPKE_KDF_SHA256 = 1,
	WEFT_HPKE_KDF_SHA384 = 2,
	WEFT_HPKE_KDF_SHA512 = 3,
};

/**
 * enum weft_hpke_aead - a cipher for the messages
 * @WEFT_HPKE_AEAD_AES_128_GCM: AES-128-GCM
 * @WEFT_HPKE_AEAD_AES_256_GCM: AES-256-GCM
 * @WEFT_HPKE_AEAD_CHACHA20_POLY1305: ChaCha20-Poly1305
 * @WEFT_HPKE_AEAD_EXPORT_ONLY: none; the context only exports secrets
 */
enum weft_hpke_aead {
	WEFT_HPKE_AEAD_AES_128_GCM = 1,
	WEFT_HPKE_AEAD_AES_256_GCM = 2,
	WEFT_HPKE_AEAD_CHACHA20_POLY1305 = 3,
	WEFT_HPKE_AEAD_EXPORT_ONLY = 0xffff,
};

/**
 * struct weft_hpke_suite - the algorithms that both sides use
 * @kem: for the key pairs
 * @kdf: for the context's keys and its exports
 * @aead: for the messages
 */
struct weft_hpke_suite {
	enum weft_hpke_kem kem;
	enum weft_hpke_kdf kdf;
	enum weft_hpke_aead aead;
};

/**
 * struct weft_hpke_params - one side's part in an exchange
 * @suite: the same on both sides, as are the next seven
 * @mode: which of the following are needed
 * @info: what the exchange is for, or NULL
 * @info_len: any length
 * @psk: in the PSK modes, the key that both have. A password will not do.
 * @psk_len: at least %WEFT_HPKE_MIN_PSK_SIZE
 * @psk_id: in the PSK modes, that key's name
 * @psk_id_len: at least 1
 * @private_key: this side's: a recipient's, or in the AUTH modes a sender's
 * @private_len: %WEFT_HPKE_PRIVATE_KEY_SIZE
 * @peer_key: the other side's public key: a recipient's, or in the AUTH modes
 *	a sender's
 * @peer_len: as weft_hpke_public_key_size() says
 * @seed: for tests: makes a sender's ephemeral key, which is otherwise random.
 *	To use one twice gives the messages away.
 * @seed_len: at least %WEFT_HPKE_MIN_SEED_SIZE
 *
 * What this side does not need in its mode must have a length of 0, so that a
 * key is never ignored by mistake.
 */
struct weft_hpke_params {
	struct weft_hpke_suite suite;
	enum weft_hpke_mode mode;
	const u8 *info;
	size_t info_len;
	const u8 *psk;
	size_t psk_len;
	const u8 *psk_id;
	size_t psk_id_len;
	const u8 *private_key;
	size_t private_len;
	const u8 *peer_key;
	size_t peer_len;
	const u8 *seed;
	size_t seed_len;
};

/**
 * struct weft_hpke_ctx - one side's keys, for its owner to erase after use
 *
 * It counts messages, so only one thread at a time may seal or open with it.
 * Never seal with both a context and its copy.
 */
struct weft_hpke_ctx {
	/* private: */
	struct weft_aead_key key;
	u8 base_nonce[WEFT_HPKE_NONCE_SIZE];
	u8 exporter_secret[WEFT_HASH_MAX_DIGEST_SIZE];
	struct weft_hpke_suite suite;
	bool sends;
	u64 sequence;
};

/**
 * weft_hpke_public_key_size() - the length of a public or encapsulated key
 * @kem: the key encapsulation
 *
 * Context: Any.
 * Return: That, or 0 for an unknown algorithm.
 */
size_t weft_hpke_public_key_size(enum weft_hpke_kem kem);

/**
 * weft_hpke_generate() - make a random key pair
 * @kem: the key encapsulation
 * @private_key: receives @private_len bytes, which are the caller's to erase
 * @private_len: %WEFT_HPKE_PRIVATE_KEY_SIZE
 * @public_key: receives @public_len bytes
 * @public_len: as weft_hpke_public_key_size() says
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for an unknown algorithm or a wrong size, -EIO, or -EAGAIN
 * as weft_x25519_generate() does.
 */
int __must_check weft_hpke_generate(enum weft_hpke_kem kem, u8 *private_key,
				    size_t private_len, u8 *public_key,
				    size_t public_len);

/**
 * weft_hpke_derive() - make the key pair that a seed stands for
 * @kem: the key encapsulation
 * @private_key: receives @private_len bytes; for X25519, not yet clamped
 * @private_len: %WEFT_HPKE_PRIVATE_KEY_SIZE
 * @public_key: receives @public_len bytes
 * @public_len: as weft_hpke_public_key_size() says
 * @seed: as secret as the private key
 * @seed_len: at least %WEFT_HPKE_MIN_SEED_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for an unknown algorithm or a wrong size, or -EIO.
 */
int __must_check weft_hpke_derive(enum weft_hpke_kem kem, u8 *private_key,
				  size_t private_len, u8 *public_key,
				  size_t public_len, const u8 *seed,
				  size_t seed_len);

/**
 * weft_hpke_setup_sender() - start an exchange
 * @ctx: receives the sender's keys
 * @enc: receives the encapsulated key, which the recipient needs
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the sender's
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for an unknown algorithm or mode, a wrong size or a P-256
 * private key out of range; -EKEYREJECTED for a public key that is malformed,
 * off its curve or of small order; -EIO; or -EAGAIN as weft_hpke_generate()
 * does.
 */
int __must_check weft_hpke_setup_sender(struct weft_hpke_ctx *ctx, u8 *enc,
					size_t enc_len,
					const struct weft_hpke_params *params);

/**
 * weft_hpke_setup_recipient() - join an exchange
 * @ctx: receives the recipient's keys
 * @enc: the sender's encapsulated key
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the recipient's
 *
 * Success says nothing of the sender. A wrong one's messages will not open.
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_setup_sender(), but never -EAGAIN.
 */
int __must_check
weft_hpke_setup_recipient(struct weft_hpke_ctx *ctx, const u8 *enc,
			  size_t enc_len,
			  const struct weft_hpke_params *params);

/**
 * weft_hpke_seal() - encrypt and authenticate the next message
 * @ctx: a sender's
 * @dst: receives the ciphertext and the tag
 * @dst_len: at least @src_len + %WEFT_HPKE_TAG_SIZE
 * @src: the plaintext
 * @src_len: at most %WEFT_HPKE_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for a wrong size; -ENOKEY if @ctx is zeroed; -EPERM if it
 * is the other side's; -EOPNOTSUPP if it only exports; or -EOVERFLOW after
 * 2^64 - 1 messages.
 */
int __must_check weft_hpke_seal(struct weft_hpke_ctx *ctx, u8 *dst,
				size_t dst_len, const u8 *src, size_t src_len,
				const u8 *ad, size_t ad_len);

/**
 * weft_hpke_open() - check and decrypt the next message
 * @ctx: a recipient's
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @dst_len: at least @src_len - %WEFT_HPKE_TAG_SIZE
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_seal(), or -EBADMSG if the message was altered or is not
 * the next. Then @ctx still waits for the same one.
 */
int __must_check weft_hpke_open(struct weft_hpke_ctx *ctx, u8 *dst,
				size_t dst_len, const u8 *src, size_t src_len,
				const u8 *ad, size_t ad_len);

/**
 * weft_hpke_export() - derive a secret that the other side can derive too
 * @ctx: either side's
 * @out: receives @out_len bytes
 * @out_len: at most what &enum weft_hpke_kdf says
 * @purpose: the RFC's exporter context, or NULL
 * @purpose_len: any length
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY if @ctx is zeroed.
 */
int __must_check weft_hpke_export(const struct weft_hpke_ctx *ctx, u8 *out,
				  size_t out_len, const u8 *purpose,
				  size_t purpose_len);

/**
 * weft_hpke_seal_once() - start an exchange, and seal its only message
 * @dst: receives the ciphertext and the tag
 * @dst_len: at least @src_len + %WEFT_HPKE_TAG_SIZE
 * @src: the plaintext
 * @src_len: at most %WEFT_HPKE_MAX_LEN
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length
 * @enc: receives the encapsulated key
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the sender's
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_setup_sender() and weft_hpke_seal().
 */
int __must_check weft_hpke_seal_once(u8 *dst, size_t dst_len, const u8 *src,
				     size_t src_len, const u8 *ad,
				     size_t ad_len, u8 *enc, size_t enc_len,
				     const struct weft_hpke_params *params);

/**
 * weft_hpke_open_once() - join an exchange, and open its only message
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @dst_len: at least @src_len - %WEFT_HPKE_TAG_SIZE
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length
 * @enc: the sender's encapsulated key
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the recipient's
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_setup_recipient() and weft_hpke_open().
 */
int __must_check weft_hpke_open_once(u8 *dst, size_t dst_len, const u8 *src,
				     size_t src_len, const u8 *ad,
				     size_t ad_len, const u8 *enc,
				     size_t enc_len,
				     const struct weft_hpke_params *params);

/**
 * weft_hpke_send_export() - start an exchange, and derive its only secret
 * @out: receives @out_len bytes
 * @out_len: at most what &enum weft_hpke_kdf says
 * @purpose: the RFC's exporter context, or NULL
 * @purpose_len: any length
 * @enc: receives the encapsulated key
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the sender's
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_setup_sender().
 */
int __must_check weft_hpke_send_export(u8 *out, size_t out_len,
				       const u8 *purpose, size_t purpose_len,
				       u8 *enc, size_t enc_len,
				       const struct weft_hpke_params *params);

/**
 * weft_hpke_receive_export() - join an exchange, and derive its only secret
 * @out: receives @out_len bytes
 * @out_len: at most what &enum weft_hpke_kdf says
 * @purpose: the RFC's exporter context, or NULL
 * @purpose_len: any length
 * @enc: the sender's encapsulated key
 * @enc_len: as weft_hpke_public_key_size() says
 * @params: the recipient's
 *
 * Context: Any but NMI.
 * Return: As weft_hpke_setup_recipient().
 */
int __must_check
weft_hpke_receive_export(u8 *out, size_t out_len, const u8 *purpose,
			 size_t purpose_len, const u8 *enc, size_t enc_len,
			 const struct weft_hpke_params *params);

#endif /* _WEFT_HPKE_H */
