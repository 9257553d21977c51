/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * One set of calls for every AEAD. A sealed message is the ciphertext followed
 * by the tag. A key must never seal twice with one nonce.
 *
 * No function here sleeps or allocates. Any number of threads may use a key
 * once it is set.
 *
 * @dst may start at the same byte as @src, and the nonce and the associated
 * data may lie in an output. Any other overlap with an output gives the right
 * result or -EINVAL, and a length that wraps the address space gives -EINVAL.
 * The check of long, unordered scatterlists has a limit: see docs/api.md.
 */
#ifndef _WEFT_AEAD_H
#define _WEFT_AEAD_H

#include <weft/aes-ccm.h>
#include <weft/aes-gcm.h>
#include <weft/chacha20poly1305.h>

#define WEFT_AEAD_MAX_KEY_SIZE 32
#define WEFT_AEAD_MAX_NONCE_SIZE 24
#define WEFT_AEAD_MAX_TAG_SIZE 16
#define WEFT_AEAD_MAX_HIDDEN_SIZE 4

/**
 * enum weft_aead_algorithm - an AEAD, with its whole tag
 * @WEFT_AEAD_AES_128_GCM: see <weft/aes-gcm.h>
 * @WEFT_AEAD_AES_192_GCM: the same with a 24-byte key
 * @WEFT_AEAD_AES_256_GCM: the same with a 32-byte key
 * @WEFT_AEAD_CHACHA20_POLY1305: see <weft/chacha20poly1305.h>
 * @WEFT_AEAD_XCHACHA20_POLY1305: the same with a 24-byte nonce
 * @WEFT_AEAD_AES_128_CCM: see <weft/aes-ccm.h>. As in RFC 5116, the nonce has 12
 *	bytes, and so a plaintext has under 2^24.
 * @WEFT_AEAD_AES_192_CCM: the same with a 24-byte key
 * @WEFT_AEAD_AES_256_CCM: the same with a 32-byte key
 */
enum weft_aead_algorithm {
	WEFT_AEAD_AES_128_GCM = 1,
	WEFT_AEAD_AES_192_GCM,
	WEFT_AEAD_AES_256_GCM,
	WEFT_AEAD_CHACHA20_POLY1305,
	WEFT_AEAD_XCHACHA20_POLY1305,
	WEFT_AEAD_AES_128_CCM,
	WEFT_AEAD_AES_192_CCM,
	WEFT_AEAD_AES_256_CCM,
};

/**
 * struct weft_aead_key - an expanded key, for its owner to erase after use
 */
struct weft_aead_key {
	/* private: */
	union {
		struct weft_aes_gcm_key gcm;
		struct weft_aes_ccm_key ccm;
		u8 chacha[WEFT_CHACHA20POLY1305_KEY_SIZE];
	};
	enum weft_aead_algorithm algorithm;
};

/**
 * weft_aead_key_size() - the length of an AEAD's key
 * @algorithm: the AEAD
 *
 * Context: Any.
 * Return: That, or 0 for an unknown algorithm.
 */
size_t weft_aead_key_size(enum weft_aead_algorithm algorithm);

/**
 * weft_aead_nonce_size() - the length of an AEAD's nonce
 * @algorithm: the AEAD
 *
 * Context: Any.
 * Return: That, or 0 for an unknown algorithm.
 */
size_t weft_aead_nonce_size(enum weft_aead_algorithm algorithm);

/**
 * weft_aead_tag_size() - the length of an AEAD's tag
 * @algorithm: the AEAD
 *
 * Context: Any.
 * Return: That, or 0 for an unknown algorithm.
 */
size_t weft_aead_tag_size(enum weft_aead_algorithm algorithm);

/**
 * weft_aead_setkey() - expand a key
 * @key: receives it, and is left as it was after an error
 * @algorithm: the AEAD
 * @bytes: the key
 * @len: as weft_aead_key_size() says
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown algorithm or a wrong size.
 */
int __must_check weft_aead_setkey(struct weft_aead_key *key,
				  enum weft_aead_algorithm algorithm,
				  const u8 *bytes, size_t len);

/**
 * weft_aead_seal() - encrypt and authenticate a buffer
 * @dst: receives the ciphertext and the tag
 * @dst_len: at least @src_len + weft_aead_tag_size()
 * @src: the plaintext
 * @src_len: up to the algorithm's limit
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length, but see %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: as weft_aead_nonce_size() says
 * @key: from weft_aead_setkey()
 *
 * Context: Any but NMI.
 * Return: 0, -EINVAL for a wrong size, or -ENOKEY for a key that is zeroed.
 */
int __must_check weft_aead_seal(u8 *dst, size_t dst_len, const u8 *src,
				size_t src_len, const u8 *ad, size_t ad_len,
				const u8 *nonce, size_t nonce_len,
				const struct weft_aead_key *key);

/**
 * weft_aead_open() - check and decrypt a buffer
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @dst_len: at least @src_len - weft_aead_tag_size()
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length, but see %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: as weft_aead_nonce_size() says
 * @key: from weft_aead_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aead_seal(), or -EBADMSG if the message was altered, and then
 * the plaintext in @dst is zeroed.
 */
int __must_check weft_aead_open(u8 *dst, size_t dst_len, const u8 *src,
				size_t src_len, const u8 *ad, size_t ad_len,
				const u8 *nonce, size_t nonce_len,
				const struct weft_aead_key *key);

/**
 * weft_aead_open_hidden() - open a message with a field whose length is secret
 * @message: associated data that ends with the field, the ciphertext and the
 *	tag. The plaintext replaces the ciphertext. All of it must be writable, and
 *	nothing else may read it during the call.
 * @len: their length together, up to %WEFT_AES_GCM_MAX_LEN. It must leave room
 *	for the longest field and a tag.
 * @ad_len: of the associated data before the field
 * @hidden_len: of the field, from 1 to %WEFT_AEAD_MAX_HIDDEN_SIZE. To check it
 *	would be to branch on it, so any other is reduced into that range.
 * @nonce: the nonce
 * @nonce_len: as weft_aead_nonce_size() says
 * @key: from weft_aead_setkey()
 *
 * This is for QUIC's packet number. It runs the same instructions whatever
 * @hidden_len, on which only the address of the text depends.
 *
 * Context: Any but NMI.
 * Return: As weft_aead_seal(), -EBADMSG if the message was altered, or -EOPNOTSUPP
 * for a key of CCM. After any error, @message is as it was.
 */
int __must_check weft_aead_open_hidden(u8 *message, size_t len, size_t ad_len,
				       size_t hidden_len, const u8 *nonce,
				       size_t nonce_len,
				       const struct weft_aead_key *key);

/**
 * weft_aead_seal_sg() - encrypt and authenticate a scatterlist
 * @dst: receives the ciphertext and the tag
 * @dst_len: at least @src_len + weft_aead_tag_size()
 * @src: the plaintext
 * @src_len: up to the algorithm's limit
 * @ad: associated data, authenticated but not encrypted
 * @ad_len: any length, but see %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: as weft_aead_nonce_size() says
 * @key: from weft_aead_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aead_seal(), and -EINVAL for a list that is too short.
 */
int __must_check weft_aead_seal_sg(struct scatterlist *dst, size_t dst_len,
				   struct scatterlist *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aead_key *key);

/**
 * weft_aead_open_sg() - check and decrypt a scatterlist
 * @dst: receives the plaintext, which is unchecked until the call returns
 * @dst_len: at least @src_len - weft_aead_tag_size()
 * @src: the ciphertext and the tag
 * @src_len: their length together
 * @ad: the associated data that was sealed with it
 * @ad_len: any length, but see %WEFT_AES_CCM_MAX_LEN
 * @nonce: the nonce
 * @nonce_len: as weft_aead_nonce_size() says
 * @key: from weft_aead_setkey()
 *
 * Context: Any but NMI.
 * Return: As weft_aead_open(), and -EINVAL for a list that is too short.
 */
int __must_check weft_aead_open_sg(struct scatterlist *dst, size_t dst_len,
				   struct scatterlist *src, size_t src_len,
				   const u8 *ad, size_t ad_len, const u8 *nonce,
				   size_t nonce_len,
				   const struct weft_aead_key *key);

#endif /* _WEFT_AEAD_H */
