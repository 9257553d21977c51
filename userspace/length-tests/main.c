// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The exported functions, flat and on scatterlists, at a length that overflows
 * any count of 32 bits, or for CCM at its limits. The end of each output, and each
 * tag, must be that of OpenSSL or libsodium. Emulation would be too slow for this.
 */
#include "message.h"

#include <openssl/evp.h>
#include <sodium.h>
#include <weft/aead.h>
#include <weft/aes-cbc-hmac.h>
#include <weft/aes-cbc.h>
#include <weft/aes-cmac.h>
#include <weft/aes-xts.h>
#include <weft/chacha.h>
#include <weft/hmac.h>
#include <weft/nacl.h>
#include <weft/poly1305.h>
#include <weft/salsa.h>

#include "template/test.h"

#define KEY_SIZE 32
#define BLOCK 16
#define TAG 16
#define NONCE_SIZE 12

static const u8 key[2 * KEY_SIZE] = { 1, 2, 3, [KEY_SIZE] = 4, 5, 6 };
static const u8 iv[BLOCK] = { [4] = 7, 8, 9 };
static const u8 long_nonce[WEFT_AEAD_MAX_NONCE_SIZE] = { 10, [BLOCK] = 11, 12 };

static struct message src, dst;
static u8 expected[TAIL + TAG], chunk[CHUNK];

/* Makes a @call that must succeed, and leave @len expected bytes at @output. */
#define check_output(call, output, len)                     \
	do {                                                \
		memset(output, 0, len);                     \
		assert_int_equal(call, 0);                  \
		assert_memory_equal(output, expected, len); \
	} while (0)

#define check_tail(call) check_output(call, dst.tail, TAIL)

static EVP_CIPHER_CTX *oracle_start(const EVP_CIPHER *cipher, const u8 *its_key,
				    const u8 *its_iv)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();

	assert_true(EVP_EncryptInit(ctx, cipher, its_key, its_iv));
	return ctx;
}

/* With no @out, @in is associated data. */
static void oracle_update(EVP_CIPHER_CTX *ctx, u8 *out, const u8 *in,
			  size_t len)
{
	int done;

	assert_true(EVP_EncryptUpdate(ctx, out, &done, in, len));
}

static void oracle_tag(EVP_CIPHER_CTX *ctx, u8 *tag)
{
	int done;

	assert_true(EVP_EncryptFinal(ctx, chunk, &done));
	assert_true(EVP_CIPHER_CTX_ctrl(ctx, EVP_CTRL_AEAD_GET_TAG, TAG, tag));
	EVP_CIPHER_CTX_free(ctx);
}

static void oracle_once(const EVP_CIPHER *cipher, const u8 *its_key,
			const u8 *its_iv, u8 *out, const u8 *in, size_t len)
{
	EVP_CIPHER_CTX *ctx = oracle_start(cipher, its_key, its_iv);

	oracle_update(ctx, out, in, len);
	EVP_CIPHER_CTX_free(ctx);
}

static void test_chacha(void **state)
{
	crypto_stream_chacha20_ietf_xor_ic(expected, src.tail, TAIL, iv + 4,
					   BODY / WEFT_CHACHA_BLOCK_SIZE, key);
	check_tail(weft_chacha(WEFT_CHACHA20, dst.bytes, src.bytes, LEN, iv,
			       sizeof(iv), key, KEY_SIZE));
	check_tail(weft_chacha_sg(WEFT_CHACHA20, dst.list, src.list, LEN, iv,
				  sizeof(iv), key, KEY_SIZE));
}

static void test_salsa(void **state)
{
	crypto_stream_salsa20_xor_ic(expected, src.tail, TAIL, iv,
				     BODY / WEFT_SALSA_BLOCK_SIZE, key);
	check_tail(weft_salsa(WEFT_SALSA20, dst.bytes, src.bytes, LEN, 0, iv,
			      WEFT_SALSA20_NONCE_SIZE, key, KEY_SIZE));
	check_tail(weft_salsa_sg(WEFT_SALSA20, dst.list, src.list, LEN, 0, iv,
				 WEFT_SALSA20_NONCE_SIZE, key, KEY_SIZE));
}

static void test_ctr(void **state)
{
	struct weft_aes_key schedule;
	u8 counter[BLOCK];

	memcpy(counter, iv, BLOCK);
	put_unaligned_be64(BODY / BLOCK, counter + 8);
	oracle_once(EVP_aes_256_ctr(), key, counter, expected, src.tail, TAIL);

	assert_int_equal(weft_aes_setkey(&schedule, key, KEY_SIZE), 0);
	memcpy(counter, iv, BLOCK);
	check_tail(weft_aes_ctr(dst.bytes, src.bytes, LEN, counter, BLOCK,
				&schedule));
	memcpy(counter, iv, BLOCK);
	check_tail(weft_aes_ctr_sg(dst.list, src.list, LEN, counter, BLOCK,
				   &schedule));
	assert_int_equal(get_unaligned_be64(counter + 8), LEN / BLOCK);
}

/* OpenSSL refuses so long a unit, so the tail is one that starts at its tweak. */
static void test_xts(void **state)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	struct weft_aes_xts_key schedule;
	__uint128_t tweak;
	u8 tail_iv[BLOCK];
	int done;

	oracle_once(EVP_aes_256_ecb(), key + KEY_SIZE, NULL, (u8 *)&tweak, iv,
		    BLOCK);
	for (size_t i = 0; i < BODY / BLOCK; i++)
		tweak = tweak << 1 ^ (u64)(tweak >> 127) * 0x87;
	assert_true(
		EVP_DecryptInit(ctx, EVP_aes_256_ecb(), key + KEY_SIZE, NULL));
	assert_true(EVP_CIPHER_CTX_set_padding(ctx, 0));
	assert_true(
		EVP_DecryptUpdate(ctx, tail_iv, &done, (u8 *)&tweak, BLOCK));

	assert_int_equal(weft_aes_xts_setkey(&schedule, key, sizeof(key)), 0);
	oracle_once(EVP_aes_256_xts(), key, tail_iv, expected, src.tail, TAIL);
	check_tail(weft_aes_xts_encrypt(dst.bytes, src.bytes, LEN, iv, BLOCK,
					&schedule));
	check_tail(weft_aes_xts_encrypt_sg(dst.list, src.list, LEN, iv, BLOCK,
					   &schedule));

	assert_true(EVP_DecryptInit(ctx, EVP_aes_256_xts(), key, tail_iv));
	assert_true(EVP_DecryptUpdate(ctx, expected, &done, src.tail, TAIL));
	EVP_CIPHER_CTX_free(ctx);
	check_tail(weft_aes_xts_decrypt(dst.bytes, src.bytes, LEN, iv, BLOCK,
					&schedule));
	check_tail(weft_aes_xts_decrypt_sg(dst.list, src.list, LEN, iv, BLOCK,
					   &schedule));
}

static void expect_cbc_encryption(void)
{
	EVP_CIPHER_CTX *ctx = oracle_start(EVP_aes_256_cbc(), key, iv);

	for (size_t at = 0; at < BODY; at += CHUNK)
		oracle_update(ctx, chunk, src.bytes, CHUNK);
	oracle_update(ctx, expected, src.tail, TAIL);
	EVP_CIPHER_CTX_free(ctx);
}

/* Whatever the IV, since only the block before the tail matters. */
static void expect_cbc_decryption(void)
{
	EVP_CIPHER_CTX *ctx = EVP_CIPHER_CTX_new();
	int done;

	assert_true(
		EVP_DecryptInit(ctx, EVP_aes_256_cbc(), key, src.tail - BLOCK));
	assert_true(EVP_CIPHER_CTX_set_padding(ctx, 0));
	assert_true(EVP_DecryptUpdate(ctx, expected, &done, src.tail, TAIL));
	EVP_CIPHER_CTX_free(ctx);
}

/* The first IV, in a copy that a call may overwrite. */
#define FRESH_IV memcpy((u8[BLOCK]){}, iv, BLOCK), BLOCK

static void test_cbc(void **state)
{
	u8 *last = expected + TAIL - BLOCK;
	struct weft_aes_essiv_key essiv;
	struct weft_aes_key schedule;

	assert_int_equal(weft_aes_setkey(&schedule, key, KEY_SIZE), 0);
	expect_cbc_encryption();
	check_tail(weft_aes_cbc_encrypt(dst.bytes, src.bytes, LEN, FRESH_IV,
					&schedule));
	check_tail(weft_aes_cbc_encrypt_sg(dst.list, src.list, LEN, FRESH_IV,
					   &schedule));

	/* With whole blocks, stealing only swaps the last two. */
	for (int i = 0; i < BLOCK; i++)
		swap(last[i], last[i - BLOCK]);
	check_tail(weft_aes_cts_encrypt(dst.bytes, src.bytes, LEN, FRESH_IV,
					&schedule));
	check_tail(weft_aes_cts_encrypt_sg(dst.list, src.list, LEN, FRESH_IV,
					   &schedule));

	expect_cbc_decryption();
	check_tail(weft_aes_cbc_decrypt(dst.bytes, src.bytes, LEN, FRESH_IV,
					&schedule));
	check_tail(weft_aes_cbc_decrypt_sg(dst.list, src.list, LEN, FRESH_IV,
					   &schedule));
	assert_int_equal(weft_aes_essiv_setkey(&essiv, key, KEY_SIZE), 0);
	check_tail(weft_aes_essiv_decrypt(dst.bytes, src.bytes, LEN, iv, BLOCK,
					  &essiv));
	check_tail(weft_aes_essiv_decrypt_sg(dst.list, src.list, LEN, iv, BLOCK,
					     &essiv));
}

/* Of the IV and a ciphertext, which is src or else its encryption. */
static void oracle_cbc_hmac(u8 *tag, bool encrypts)
{
	EVP_CIPHER_CTX *cbc = oracle_start(EVP_aes_256_cbc(), key, iv);
	EVP_MAC_CTX *hmac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "HMAC", NULL));
	const OSSL_PARAM hash[] = {
		OSSL_PARAM_utf8_string("digest", "SHA256", 6), OSSL_PARAM_END
	};
	u8 mac[32];

	assert_true(EVP_MAC_init(hmac, key + KEY_SIZE, KEY_SIZE, hash));
	assert_true(EVP_MAC_update(hmac, iv, BLOCK));
	for (size_t at = 0; at < LEN; at += CHUNK) {
		size_t len = min(LEN - at, CHUNK);

		if (encrypts)
			oracle_update(cbc, chunk, src.bytes + at, len);
		assert_true(EVP_MAC_update(
			hmac, encrypts ? chunk : src.bytes + at, len));
	}
	assert_true(EVP_MAC_final(hmac, mac, NULL, sizeof(mac)));
	memcpy(tag, mac, TAG);
	EVP_MAC_CTX_free(hmac);
	EVP_CIPHER_CTX_free(cbc);
}

#define ONLY_IV NULL, 0, iv, BLOCK, NULL, 0

static void test_cbc_hmac(void **state)
{
	struct weft_aes_cbc_hmac_key keys;

	assert_int_equal(weft_aes_cbc_hmac_setkey(&keys, WEFT_SHA256, key,
						  KEY_SIZE, key + KEY_SIZE,
						  KEY_SIZE, TAG),
			 0);
	oracle_cbc_hmac(expected + TAIL, true);
	memcpy(expected, chunk, TAIL);
	check_output(weft_aes_cbc_hmac_seal(dst.bytes, src.bytes, LEN, ONLY_IV,
					    &keys),
		     dst.tail, TAIL + TAG);
	check_output(weft_aes_cbc_hmac_seal_sg(dst.list, src.list, LEN, ONLY_IV,
					       &keys),
		     dst.tail, TAIL + TAG);

	oracle_cbc_hmac(src.tail + TAIL, false);
	expect_cbc_decryption();
	check_tail(weft_aes_cbc_hmac_open(dst.bytes, src.bytes, LEN + TAG,
					  ONLY_IV, &keys));
	check_tail(weft_aes_cbc_hmac_open_sg(dst.list, src.list, LEN + TAG,
					     ONLY_IV, &keys));
}

static void test_cmac(void **state)
{
	struct weft_aes_cmac_key schedule;
	struct weft_aes_cmac_ctx ctx;

	assert_non_null(EVP_Q_mac(NULL, "CMAC", NULL, "AES-128-CBC", NULL, key,
				  16, src.bytes, LEN, expected, TAG, NULL));
	assert_int_equal(weft_aes_cmac_setkey(&schedule, key, 16), 0);
	check_output(weft_aes_cmac(chunk, TAG, src.bytes, LEN, &schedule),
		     chunk, TAG);
	assert_int_equal(weft_aes_cmac_init(&ctx, &schedule), 0);
	assert_int_equal(weft_aes_cmac_update_sg(&ctx, src.list, LEN), 0);
	check_output(weft_aes_cmac_final(&ctx, chunk, TAG), chunk, TAG);
}

/* Gives @ctx so many of the body's zeroes. */
static void oracle_zeroes(EVP_CIPHER_CTX *ctx, size_t len, u8 last_block[BLOCK])
{
	for (size_t part; len; len -= part) {
		part = min(len, CHUNK);
		oracle_update(ctx, chunk, src.bytes, part);
		memcpy(last_block, chunk + part - BLOCK, BLOCK);
	}
}

/*
 * SP 800-38C, appendix A, of zeroes, since OpenSSL's CCM takes under 2 GiB. Any
 * associated data is long. The text ends a byte short of a block, and what is
 * expected is that block and the tag.
 */
static void expect_ccm(size_t nonce_len, size_t ad_len, size_t len)
{
	EVP_CIPHER_CTX *ctx = oracle_start(EVP_aes_128_cbc(), key, src.bytes);
	u8 counter[BLOCK] = { BLOCK - 2 - nonce_len }, head[2 * BLOCK] = {},
	   mac[BLOCK];
	u8 *tag = expected + BLOCK - 1;

	memcpy(counter + 1, long_nonce, nonce_len);
	memcpy(head, counter, BLOCK);
	head[0] |= (ad_len ? 0x40 : 0) | (TAG - 2) / 2 << 3;
	put_unaligned_be64(get_unaligned_be64(head + 8) | len, head + 8);
	put_unaligned_be16(0xfffe, head + BLOCK);
	put_unaligned_be32(ad_len, head + BLOCK + 2);

	oracle_update(ctx, chunk, head, ad_len ? 2 * BLOCK : BLOCK);
	if (ad_len)
		oracle_zeroes(ctx, round_up(6 + ad_len, BLOCK) - BLOCK, mac);
	oracle_zeroes(ctx, len + 1, mac);
	EVP_CIPHER_CTX_free(ctx);

	oracle_once(EVP_aes_128_ctr(), key, counter, tag, mac, TAG);
	put_unaligned_be64(get_unaligned_be64(counter + 8) | (len + 1) / BLOCK,
			   counter + 8);
	oracle_once(EVP_aes_128_ctr(), key, counter, expected, src.bytes,
		    BLOCK - 1);
}

/* The limit is of the associated data, or else of the text. A byte more is refused. */
static void check_ccm_limit(size_t nonce_len, size_t ad_len, size_t len)
{
	u8 *end = dst.bytes + len + 1 - BLOCK;
	struct weft_aes_ccm_key ccm;

	assert_int_equal(weft_aes_ccm_setkey(&ccm, key, 16, TAG), 0);
	expect_ccm(nonce_len, ad_len, len);
	check_output(weft_aes_ccm_seal(dst.bytes, src.bytes, len, src.bytes,
				       ad_len, long_nonce, nonce_len, &ccm),
		     end, BLOCK - 1 + TAG);
	check_output(weft_aes_ccm_seal_sg(dst.list, src.list, len, src.bytes,
					  ad_len, long_nonce, nonce_len, &ccm),
		     end, BLOCK - 1 + TAG);

	if (ad_len)
		ad_len++;
	else
		len++;
	assert_int_equal(weft_aes_ccm_seal(dst.bytes, src.bytes, len, src.bytes,
					   ad_len, long_nonce, nonce_len, &ccm),
			 -EINVAL);
	assert_int_equal(weft_aes_ccm_open(dst.bytes, src.bytes, len + TAG,
					   src.bytes, ad_len, long_nonce,
					   nonce_len, &ccm),
			 -EINVAL);
}

static void test_seal_ccm(void **state)
{
	check_ccm_limit(13, 0, (1 << 16) - 1);
	check_ccm_limit(12, 0, (1 << 24) - 1);
}

static void test_ccm(void **state)
{
	check_ccm_limit(11, 0, BODY - 1);
	check_ccm_limit(7, BODY - 1, 7 * BLOCK - 1);
}

/*
 * A body that repeats cannot hold what a seal wrote. So src serves as the
 * ciphertext too: sealing its own seal gives it back, with the tag for it.
 */
static void check_long_text(const struct weft_aead_key *aead,
			    const EVP_CIPHER *cipher)
{
	EVP_CIPHER_CTX *there = oracle_start(cipher, key, iv);
	EVP_CIPHER_CTX *back = oracle_start(cipher, key, iv);

	for (size_t at = 0; at < BODY; at += CHUNK) {
		oracle_update(there, chunk, src.bytes, CHUNK);
		oracle_update(back, chunk, chunk, CHUNK);
	}
	oracle_update(there, expected, src.tail, TAIL);
	oracle_update(back, chunk, expected, TAIL);
	oracle_tag(there, expected + TAIL);
	oracle_tag(back, src.tail + TAIL);

	check_output(weft_aead_seal(dst.bytes, LEN + TAG, src.bytes, LEN, NULL,
				    0, iv, NONCE_SIZE, aead),
		     dst.tail, TAIL + TAG);
	check_output(weft_aead_seal_sg(dst.list, LEN + TAG, src.list, LEN, NULL,
				       0, iv, NONCE_SIZE, aead),
		     dst.tail, TAIL + TAG);
	check_tail(weft_aead_open(dst.bytes, LEN, src.bytes, LEN + TAG, NULL, 0,
				  iv, NONCE_SIZE, aead));
	check_tail(weft_aead_open_sg(dst.list, LEN, src.list, LEN + TAG, NULL,
				     0, iv, NONCE_SIZE, aead));
}

static void check_long_ad(const struct weft_aead_key *aead,
			  const EVP_CIPHER *cipher)
{
	EVP_CIPHER_CTX *ctx = oracle_start(cipher, key, iv);
	const size_t len = 100; /* more than the first segment */

	for (size_t at = 0; at < BODY; at += CHUNK)
		oracle_update(ctx, NULL, src.bytes, CHUNK);
	oracle_update(ctx, NULL, src.tail, TAIL);
	oracle_update(ctx, expected, src.bytes, len);
	oracle_tag(ctx, expected + len);

	check_output(weft_aead_seal(dst.bytes, len + TAG, src.bytes, len,
				    src.bytes, LEN, iv, NONCE_SIZE, aead),
		     dst.bytes, len + TAG);
	check_output(weft_aead_seal_sg(dst.list, len + TAG, src.list, len,
				       src.bytes, LEN, iv, NONCE_SIZE, aead),
		     dst.bytes, len + TAG);
}

static struct weft_aead_key aead_key(enum weft_aead_algorithm algorithm)
{
	struct weft_aead_key aead;

	assert_int_equal(weft_aead_setkey(&aead, algorithm, key,
					  weft_aead_key_size(algorithm)),
			 0);
	return aead;
}

/* The agile functions pass their lengths on to each AEAD's own. */
static void check_aead(enum weft_aead_algorithm algorithm,
		       const EVP_CIPHER *cipher)
{
	struct weft_aead_key aead = aead_key(algorithm);

	check_long_text(&aead, cipher);
	check_long_ad(&aead, cipher);
}

/* OpenSSL's @cipher takes @its_key and @its_iv for Weft's key and nonce. */
static void check_seal(enum weft_aead_algorithm algorithm,
		       const EVP_CIPHER *cipher, const u8 *its_key,
		       const u8 *its_iv)
{
	EVP_CIPHER_CTX *ctx = oracle_start(cipher, its_key, its_iv);
	struct weft_aead_key aead = aead_key(algorithm);

	for (size_t at = 0; at < BODY; at += CHUNK)
		oracle_update(ctx, chunk, src.bytes, CHUNK);
	oracle_update(ctx, expected, src.tail, TAIL);
	oracle_tag(ctx, expected + TAIL);

	check_output(weft_aead_seal(dst.bytes, LEN + TAG, src.bytes, LEN, NULL,
				    0, long_nonce,
				    weft_aead_nonce_size(algorithm), &aead),
		     dst.tail, TAIL + TAG);
}

static void test_seal_aes128_gcm(void **state)
{
	check_seal(WEFT_AEAD_AES_128_GCM, EVP_aes_128_gcm(), key, long_nonce);
}

static void test_seal_aes192_gcm(void **state)
{
	check_seal(WEFT_AEAD_AES_192_GCM, EVP_aes_192_gcm(), key, long_nonce);
}

static void test_seal_aes256_gcm(void **state)
{
	check_seal(WEFT_AEAD_AES_256_GCM, EVP_aes_256_gcm(), key, long_nonce);
}

static void test_seal_chacha20poly1305(void **state)
{
	check_seal(WEFT_AEAD_CHACHA20_POLY1305, EVP_chacha20_poly1305(), key,
		   long_nonce);
}

/* OpenSSL lacks it, so libsodium derives the key. */
static void test_seal_xchacha20poly1305(void **state)
{
	u8 subkey[KEY_SIZE], nonce[NONCE_SIZE] = {};

	crypto_core_hchacha20(subkey, long_nonce, key, NULL);
	memcpy(nonce + 4, long_nonce + BLOCK, NONCE_SIZE - 4);
	check_seal(WEFT_AEAD_XCHACHA20_POLY1305, EVP_chacha20_poly1305(),
		   subkey, nonce);
}

static void test_gcm(void **state)
{
	check_aead(WEFT_AEAD_AES_128_GCM, EVP_aes_128_gcm());
}

static void test_chacha20poly1305(void **state)
{
	check_aead(WEFT_AEAD_CHACHA20_POLY1305, EVP_chacha20_poly1305());
}

static void test_poly1305(void **state)
{
	struct weft_poly1305_ctx ctx;

	crypto_onetimeauth(expected, src.bytes, LEN, key);
	check_output(weft_poly1305(chunk, TAG, src.bytes, LEN, key, KEY_SIZE),
		     chunk, TAG);
	assert_int_equal(weft_poly1305_init(&ctx, key, KEY_SIZE), 0);
	assert_int_equal(weft_poly1305_update_sg(&ctx, src.list, LEN), 0);
	check_output(weft_poly1305_final(&ctx, chunk, TAG), chunk, TAG);
}

/* The unit tests have each hash's mode at such a length. */
static void test_hmac(void **state)
{
	struct weft_hmac_ctx ctx;
	size_t size = 32;

	assert_non_null(EVP_Q_mac(NULL, "HMAC", NULL, "SHA256", NULL, key,
				  KEY_SIZE, src.bytes, LEN, expected, size,
				  NULL));
	check_output(weft_hmac(WEFT_SHA256, chunk, size, src.bytes, LEN, key,
			       KEY_SIZE),
		     chunk, size);
	assert_int_equal(weft_hmac_init(&ctx, WEFT_SHA256, key, KEY_SIZE), 0);
	assert_int_equal(weft_hmac_update_sg(&ctx, src.list, LEN), 0);
	check_output(weft_hmac_final(&ctx, chunk, size), chunk, size);
}

/* Of src as the ciphertext. The first half block of keystream keys the tag. */
static void test_secretbox(void **state)
{
	static const u8 nonce[WEFT_NACL_NONCE_SIZE] = { 7 };
	u8 mac_key[KEY_SIZE], tag[TAG];

	crypto_stream_xsalsa20(mac_key, KEY_SIZE, nonce, key);
	crypto_onetimeauth(tag, src.bytes, LEN, mac_key);
	crypto_stream_xsalsa20_xor_ic(chunk, src.tail - KEY_SIZE,
				      KEY_SIZE + TAIL, nonce,
				      BODY / WEFT_SALSA_BLOCK_SIZE, key);
	memcpy(expected, chunk + KEY_SIZE, TAIL);

	check_tail(weft_nacl_secretbox_open_detached(
		dst.bytes, LEN, tag, TAG, src.bytes, LEN, nonce, sizeof(nonce),
		key, KEY_SIZE));
	check_tail(weft_nacl_secretbox_detached(dst.bytes, LEN, tag, TAG,
						src.bytes, LEN, nonce,
						sizeof(nonce), key, KEY_SIZE));
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_chacha),
		cmocka_unit_test(test_salsa),
		cmocka_unit_test(test_ctr),
		cmocka_unit_test(test_xts),
		cmocka_unit_test(test_cbc),
		cmocka_unit_test(test_cbc_hmac),
		cmocka_unit_test(test_cmac),
		cmocka_unit_test(test_seal_ccm),
		cmocka_unit_test(test_ccm),
		cmocka_unit_test(test_seal_aes128_gcm),
		cmocka_unit_test(test_seal_aes192_gcm),
		cmocka_unit_test(test_seal_aes256_gcm),
		cmocka_unit_test(test_seal_chacha20poly1305),
		cmocka_unit_test(test_seal_xchacha20poly1305),
		cmocka_unit_test(test_gcm),
		cmocka_unit_test(test_chacha20poly1305),
		cmocka_unit_test(test_poly1305),
		cmocka_unit_test(test_hmac),
		cmocka_unit_test(test_secretbox),
	};

	if (sodium_init() < 0)
		return EXIT_FAILURE;
	src = message_map();
	dst = message_map();
	for (size_t i = 0; i < TAIL; i++)
		src.tail[i] = i % 251;

	if (argc > 1)
		cmocka_set_test_filter(argv[1]);
	return !!run_as_tap("lengths", tests, ARRAY_SIZE(tests));
}
