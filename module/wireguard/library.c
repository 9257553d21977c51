// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * <crypto/chacha20poly1305.h> on Weft's exported functions. The prototypes are
 * the kernel's, so that the symbols' CRCs are too.
 */
#include <crypto/algapi.h>
#include <crypto/chacha20poly1305.h>
#include <linux/export.h>
#include <linux/string.h>
#include <weft/chacha.h>
#include <weft/chacha20poly1305.h>
#include <weft/poly1305.h>

#define KEY_SIZE CHACHA20POLY1305_KEY_SIZE
#define TAG_SIZE CHACHA20POLY1305_AUTHTAG_SIZE

/* Copies, since the kernel's callers may keep the originals in the output. */
struct keying {
	u8 key[KEY_SIZE];
	u8 nonce[XCHACHA20POLY1305_NONCE_SIZE];
	size_t nonce_len;
	enum weft_chacha20poly1305_variant variant;
};

/* As Weft's AEAD functions take it, after all their other arguments. */
#define NONCE_AND_KEY(k) (k)->nonce, (k)->nonce_len, (k)->key, KEY_SIZE

/* The library's 64-bit nonce is the end of RFC 8439's, after four zeroes. */
static void set_keying(struct keying *k, const u8 *key, u64 nonce)
{
	__le64 bytes = cpu_to_le64(nonce);

	k->variant = WEFT_CHACHA20POLY1305;
	k->nonce_len = WEFT_CHACHA20POLY1305_NONCE_SIZE;
	memset(k->nonce, 0, 4);
	memcpy(k->nonce + 4, &bytes, sizeof(bytes));
	memcpy(k->key, key, KEY_SIZE);
}

static void set_extended_keying(struct keying *k, const u8 *key,
				const u8 *nonce)
{
	k->variant = WEFT_XCHACHA20POLY1305;
	k->nonce_len = sizeof(k->nonce);
	memcpy(k->nonce, nonce, sizeof(k->nonce));
	memcpy(k->key, key, KEY_SIZE);
}

static void wipe_keying(struct keying *k)
{
	memzero_explicit(k->key, KEY_SIZE);
}

static void seal(struct keying *k, u8 *dst, const u8 *src, size_t len,
		 const u8 *ad, size_t ad_len)
{
	int err = weft_chacha20poly1305_seal(k->variant, dst, src, len, ad,
					     ad_len, NONCE_AND_KEY(k));

	/* Over 256 GiB. The caller cannot be told, and may send what is here. */
	if (WARN_ON_ONCE(err))
		memset(dst, 0, len + TAG_SIZE);
	wipe_keying(k);
}

/* The AEAD's cipher, from its keystream's block number @block on. */
static int crypt_from(const struct keying *k, u8 block, u8 *dst, const u8 *src,
		      size_t len)
{
	u8 iv[WEFT_XCHACHA_IV_SIZE] = {};

	if (k->variant == WEFT_XCHACHA20POLY1305) {
		memcpy(iv, k->nonce, XCHACHA20POLY1305_NONCE_SIZE);
		iv[XCHACHA20POLY1305_NONCE_SIZE] = block;
		return weft_chacha(WEFT_XCHACHA20, dst, src, len, iv,
				   WEFT_XCHACHA_IV_SIZE, k->key, KEY_SIZE);
	}
	iv[0] = block;
	memcpy(iv + sizeof(__le32), k->nonce, WEFT_CHACHA20POLY1305_NONCE_SIZE);
	return weft_chacha(WEFT_CHACHA20, dst, src, len, iv,
			   WEFT_CHACHA_IV_SIZE, k->key, KEY_SIZE);
}

static void absorb_padded(struct weft_poly1305_ctx *mac, const u8 *data,
			  size_t len)
{
	static const u8 zeroes[WEFT_POLY1305_BLOCK_SIZE];

	weft_poly1305_update(mac, data, len);
	weft_poly1305_update(mac, zeroes, -len % sizeof(zeroes));
}

/* Whether the tag that follows @len bytes of ciphertext is theirs. */
static bool is_authentic(const struct keying *k, const u8 *src, size_t len,
			 const u8 *ad, size_t ad_len)
{
	const __le64 lengths[] = { cpu_to_le64(ad_len), cpu_to_le64(len) };
	u8 mac_key[WEFT_POLY1305_KEY_SIZE] = {}, tag[TAG_SIZE];
	struct weft_poly1305_ctx mac;
	bool authentic = false;

	if (!crypt_from(k, 0, mac_key, mac_key, sizeof(mac_key)) &&
	    !weft_poly1305_init(&mac, mac_key, sizeof(mac_key))) {
		absorb_padded(&mac, ad, ad_len);
		absorb_padded(&mac, src, len);
		weft_poly1305_update(&mac, (const u8 *)lengths,
				     sizeof(lengths));
		authentic = !weft_poly1305_final(&mac, tag, TAG_SIZE) &&
			    !crypto_memneq(tag, src + len, TAG_SIZE);
	}
	memzero_explicit(mac_key, sizeof(mac_key));
	memzero_explicit(tag, sizeof(tag));
	return authentic;
}

/*
 * The kernel writes nothing to a buffer unless the tag is right, so a caller
 * may try another key in place. Weft's single pass would zero it: hence two.
 * WireGuard opens only handshakes and cookies this way.
 */
static bool open(struct keying *k, u8 *dst, const u8 *src, size_t src_len,
		 const u8 *ad, size_t ad_len)
{
	size_t len = src_len - TAG_SIZE;
	bool opened = src_len >= TAG_SIZE &&
		      len <= WEFT_CHACHA20POLY1305_MAX_LEN &&
		      is_authentic(k, src, len, ad, ad_len) &&
		      !crypt_from(k, 1, dst, src, len);

	wipe_keying(k);
	return opened;
}

void chacha20poly1305_encrypt(u8 *dst, const u8 *src, const size_t src_len,
			      const u8 *ad, const size_t ad_len,
			      const u64 nonce,
			      const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;

	set_keying(&k, key, nonce);
	seal(&k, dst, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL(chacha20poly1305_encrypt);

bool chacha20poly1305_decrypt(u8 *dst, const u8 *src, const size_t src_len,
			      const u8 *ad, const size_t ad_len,
			      const u64 nonce,
			      const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;

	set_keying(&k, key, nonce);
	return open(&k, dst, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL(chacha20poly1305_decrypt);

void xchacha20poly1305_encrypt(u8 *dst, const u8 *src, const size_t src_len,
			       const u8 *ad, const size_t ad_len,
			       const u8 nonce[XCHACHA20POLY1305_NONCE_SIZE],
			       const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;

	set_extended_keying(&k, key, nonce);
	seal(&k, dst, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL(xchacha20poly1305_encrypt);

bool xchacha20poly1305_decrypt(u8 *dst, const u8 *src, const size_t src_len,
			       const u8 *ad, const size_t ad_len,
			       const u8 nonce[XCHACHA20POLY1305_NONCE_SIZE],
			       const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;

	set_extended_keying(&k, key, nonce);
	return open(&k, dst, src, src_len, ad, ad_len);
}
EXPORT_SYMBOL(xchacha20poly1305_decrypt);

bool chacha20poly1305_encrypt_sg_inplace(struct scatterlist *src,
					 size_t src_len, const u8 *ad,
					 const size_t ad_len, const u64 nonce,
					 const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;
	int err;

	set_keying(&k, key, nonce);
	err = weft_chacha20poly1305_seal_sg(k.variant, src, src, src_len, ad,
					    ad_len, NONCE_AND_KEY(&k));
	wipe_keying(&k);
	return !err;
}
EXPORT_SYMBOL(chacha20poly1305_encrypt_sg_inplace);

/*
 * Here the kernel too overwrites a forged message, with what it decrypts to.
 * Weft leaves zeroes.
 */
bool chacha20poly1305_decrypt_sg_inplace(struct scatterlist *src,
					 size_t src_len, const u8 *ad,
					 const size_t ad_len, const u64 nonce,
					 const u8 key[CHACHA20POLY1305_KEY_SIZE])
{
	struct keying k;
	int err;

	set_keying(&k, key, nonce);
	err = weft_chacha20poly1305_open_sg(k.variant, src, src, src_len, ad,
					    ad_len, NONCE_AND_KEY(&k));
	wipe_keying(&k);
	return !err;
}
EXPORT_SYMBOL(chacha20poly1305_decrypt_sg_inplace);
