// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdio.h>

#include "aes.h"
#include "template/test.h"

#define BLOCK 16
/* IEEE 1619's limit on a data unit, which OpenSSL enforces. */
#define XTS_MAX_LEN (BLOCK << 20)

enum mode {
	ECB,
	CTR,
	XTS,
	GCM,
	CBC,
	CTS,
	CCM,
	MODES
};

/* @key_len is that of one AES key. Contexts are dear to make, so they stay. */
static EVP_CIPHER_CTX *start(enum mode mode, bool encrypting, const u8 *key,
			     size_t key_len, const u8 *iv)
{
	static const char *const modes[] = { "ECB", "CTR",     "XTS", "GCM",
					     "CBC", "CBC-CTS", "CCM" };
	static EVP_CIPHER_CTX *contexts[MODES][3];
	EVP_CIPHER_CTX **context;
	char name[32];

	assert_in_set(key_len, ((const LargestIntegralType[]){ 16, 24, 32 }),
		      3);
	context = &contexts[mode][key_len / 8 - 2];
	if (!*context) {
		EVP_CIPHER *cipher;

		snprintf(name, sizeof(name), "AES-%zu-%s", 8 * key_len,
			 modes[mode]);
		*context = EVP_CIPHER_CTX_new();
		cipher = EVP_CIPHER_fetch(NULL, name, NULL);
		assert_true(EVP_EncryptInit(*context, cipher, NULL, NULL));
		EVP_CIPHER_free(cipher);
		EVP_CIPHER_CTX_set_padding(*context, false);
	}
	assert_true(
		EVP_CipherInit_ex(*context, NULL, NULL, key, iv, encrypting));
	return *context;
}

static void update(EVP_CIPHER_CTX *context, u8 *dst, const u8 *src, size_t len)
{
	int written;

	assert_true(EVP_CipherUpdate(context, dst, &written, src, len));
	assert_int_equal(written, len);
}

static void encrypt_sample(enum mode mode, struct sample *sample)
{
	update(start(mode, true, sample->key, sample->key_len, sample->iv),
	       sample->ciphertext, sample->plaintext, sample->len);
}

void oracle_aes(const struct adapter *adapter, struct sample *sample)
{
	encrypt_sample(ECB, sample);
}

void oracle_aes_ctr(const struct adapter *adapter, struct sample *sample)
{
	encrypt_sample(CTR, sample);
}

static void control(EVP_CIPHER_CTX *context, int command, size_t len, u8 *bytes)
{
	assert_int_equal(EVP_CIPHER_CTX_ctrl(context, command, len, bytes), 1);
}

static void seal_sample(EVP_CIPHER_CTX *context, struct sample *sample)
{
	int written;

	update(context, NULL, sample->ad, sample->ad_len);
	update(context, sample->ciphertext, sample->plaintext, sample->len);
	assert_true(EVP_EncryptFinal_ex(context, NULL, &written));
	control(context, EVP_CTRL_AEAD_GET_TAG, sample->tag_len, sample->tag);
}

void oracle_aes_gcm(const struct adapter *adapter, struct sample *sample)
{
	seal_sample(start(GCM, true, sample->key, sample->key_len, sample->iv),
		    sample);
}

/* OpenSSL wants the sizes before the key, and the length before the data. */
void oracle_aes_ccm(const struct adapter *adapter, struct sample *sample)
{
	EVP_CIPHER_CTX *context = start(CCM, true, NULL, sample->key_len, NULL);

	control(context, EVP_CTRL_AEAD_SET_IVLEN, sample->iv_len, NULL);
	control(context, EVP_CTRL_AEAD_SET_TAG, sample->tag_len, NULL);
	start(CCM, true, sample->key, sample->key_len, sample->iv);
	update(context, NULL, NULL, sample->len);
	seal_sample(context, sample);
}

void oracle_cbc_under(const u8 *key, size_t key_len, const u8 *iv,
		      struct sample *sample)
{
	update(start(CBC, true, key, key_len, iv), sample->ciphertext,
	       sample->plaintext, sample->len);
}

void oracle_aes_cbc(const struct adapter *adapter, struct sample *sample)
{
	encrypt_sample(CBC, sample);
}

void oracle_aes_cts(const struct adapter *adapter, struct sample *sample)
{
	static const OSSL_PARAM always_swap[] = {
		OSSL_PARAM_utf8_string(OSSL_CIPHER_PARAM_CTS_MODE, "CS3", 3),
		OSSL_PARAM_END
	};

	assert_true(EVP_CIPHER_CTX_set_params(
		start(CTS, true, NULL, sample->key_len, NULL), always_swap));
	encrypt_sample(CTS, sample);
}

void oracle_essiv_iv(u8 *iv, const struct sample *sample)
{
	u8 salt[SHA256_DIGEST_LENGTH];

	SHA256(sample->key, sample->key_len, salt);
	update(start(ECB, true, salt, sizeof(salt), NULL), iv, sample->iv,
	       BLOCK);
}

void oracle_aes_essiv(const struct adapter *adapter, struct sample *sample)
{
	u8 iv[BLOCK];

	oracle_essiv_iv(iv, sample);
	oracle_cbc_under(sample->key, sample->key_len, iv, sample);
}

void oracle_aes_cmac(const struct adapter *adapter, struct sample *sample)
{
	char cipher[32];

	snprintf(cipher, sizeof(cipher), "AES-%zu-CBC", 8 * sample->key_len);
	assert_non_null(EVP_Q_mac(NULL, "CMAC", NULL, cipher, NULL, sample->key,
				  sample->key_len, sample->plaintext,
				  sample->len, sample->tag, sample->tag_len,
				  NULL));
}

static EVP_CIPHER_CTX *start_tweak_cipher(const struct sample *sample,
					  bool encrypting)
{
	size_t half = sample->key_len / 2;

	return start(ECB, encrypting, sample->key + half, half, NULL);
}

void steer_xts_tweak(struct sample *sample, const u8 *tweak)
{
	update(start_tweak_cipher(sample, false), sample->iv, tweak, BLOCK);
}

/* XORs successive tweaks into whole blocks. Returns the next one. */
static unsigned __int128 add_tweaks(u8 *bytes, size_t len,
				    unsigned __int128 tweak)
{
	for (size_t at = 0; at < len; at += BLOCK) {
		u8 *low = bytes + at, *high = low + sizeof(u64);

		put_unaligned_le64(get_unaligned_le64(low) ^ tweak, low);
		put_unaligned_le64(get_unaligned_le64(high) ^ tweak >> 64,
				   high);
		tweak = tweak << 1 ^ (tweak >> 127) * 0x87;
	}
	return tweak;
}

/* IEEE 1619, 5.3.1, for each block in turn. Returns the next tweak. */
static unsigned __int128 xts_blocks(EVP_CIPHER_CTX *ecb, u8 *bytes, size_t len,
				    unsigned __int128 tweak)
{
	add_tweaks(bytes, len, tweak);
	update(ecb, bytes, bytes, len);
	return add_tweaks(bytes, len, tweak);
}

/* IEEE 1619, 5.3.2. */
static void xts_from_ecb(u8 *dst, const struct sample *sample)
{
	size_t whole = round_down(sample->len, BLOCK);
	u8 first[BLOCK], *last = dst + whole - BLOCK;
	unsigned __int128 tweak;
	EVP_CIPHER_CTX *ecb;

	update(start_tweak_cipher(sample, true), first, sample->iv, BLOCK);
	tweak = (unsigned __int128)get_unaligned_le64(first + 8) << 64 |
		get_unaligned_le64(first);

	ecb = start(ECB, true, sample->key, sample->key_len / 2, NULL);
	memcpy(dst, sample->plaintext, whole);
	tweak = xts_blocks(ecb, dst, whole, tweak);
	if (whole == sample->len)
		return;
	memcpy(dst + whole, last, sample->len - whole);
	memcpy(last, sample->plaintext + whole, sample->len - whole);
	xts_blocks(ecb, last, BLOCK, tweak);
}

/* OpenSSL's XTS has no 192-bit keys, and refuses two equal ones. */
void oracle_aes_xts(const struct adapter *adapter, struct sample *sample)
{
	size_t half = sample->key_len / 2;
	u8 composed[8 * BLOCK];

	if (half == 24 || sample->len > XTS_MAX_LEN ||
	    !memcmp(sample->key, sample->key + half, half)) {
		xts_from_ecb(sample->ciphertext, sample);
		return;
	}
	update(start(XTS, true, sample->key, half, sample->iv),
	       sample->ciphertext, sample->plaintext, sample->len);

	/* Where it is cheap, hold the stand-in to the real thing. */
	if (sample->len <= sizeof(composed)) {
		xts_from_ecb(composed, sample);
		assert_memory_equal(composed, sample->ciphertext, sample->len);
	}
}
