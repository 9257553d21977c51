/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The part of aes-arm64.c for the modes that chain their blocks. */
#include <crypto/sha1.h>
#include <crypto/sha2.h>

void ce_aes_ccm_encrypt(u8 *out, const u8 *in, u32 len, const u32 *key,
			u32 rounds, u8 *mac, u8 *counter, const u8 *first);

static u8 cmac_subkeys[2][BLOCK_LEN];
static struct hmac_sha1_key sha1_key;
static struct hmac_sha256_key sha256_key;

#define cbc_set_key ctr_set_key

static bool cbc_encrypt(const struct job *job)
{
	ce_aes_cbc_encrypt(job->text, job->text, data_key.key_enc,
			   num_rounds(&data_key), job->len / BLOCK_LEN,
			   job_iv_copy(job));
	return true;
}

static bool cbc_decrypt(const struct job *job)
{
	ce_aes_cbc_decrypt(job->text, job->text, data_key.key_dec,
			   num_rounds(&data_key), job->len / BLOCK_LEN,
			   job_iv_copy(job));
	return true;
}

static bool essiv_set_key(const struct job *job)
{
	u8 digest[SHA256_DIGEST_SIZE];

	sha256(job->key, job->key_len, digest);
	return cbc_set_key(job) &&
	       !ce_aes_expandkey(&tweak_key, digest, sizeof(digest));
}

static bool essiv_encrypt(const struct job *job)
{
	ce_aes_essiv_cbc_encrypt(job->text, job->text, data_key.key_enc,
				 num_rounds(&data_key), job->len / BLOCK_LEN,
				 job_iv_copy(job), tweak_key.key_enc);
	return true;
}

static bool essiv_decrypt(const struct job *job)
{
	ce_aes_essiv_cbc_decrypt(job->text, job->text, data_key.key_dec,
				 num_rounds(&data_key), job->len / BLOCK_LEN,
				 job_iv_copy(job), tweak_key.key_enc);
	return true;
}

/* Each block is added to @mac, which is then encrypted. */
static void absorb(u8 *mac, const u8 *blocks, size_t count)
{
	ce_aes_mac_update(blocks, data_key.key_enc, num_rounds(&data_key),
			  count, mac, false, true);
}

static bool cmac_set_key(const struct job *job)
{
	u8 power[BLOCK_LEN + 1] = {};

	if (!cbc_set_key(job))
		return false;
	absorb(power, power, 1);
	for (int n = 0; n < 2; n++) {
		u8 carry = power[0] & 0x80 ? 0x87 : 0;

		for (int i = 0; i < BLOCK_LEN; i++)
			power[i] = power[i] << 1 | power[i + 1] >> 7;
		power[BLOCK_LEN - 1] ^= carry;
		memcpy(cmac_subkeys[n], power, BLOCK_LEN);
	}
	return true;
}

static bool cmac(const struct job *job)
{
	size_t blocks = (job->len - !!job->len) / BLOCK_LEN;
	size_t rest = job->len - blocks * BLOCK_LEN;
	u8 mac[BLOCK_LEN] = {}, last[BLOCK_LEN + 1] = {};

	if (blocks)
		absorb(mac, job->text, blocks);
	memcpy(last, job->text + blocks * BLOCK_LEN, rest);
	last[rest] = 0x80;
	crypto_xor(last, cmac_subkeys[rest < BLOCK_LEN], BLOCK_LEN);
	absorb(mac, last, 1);
	memcpy(job_tag_out(job), mac, TAG_SIZE);
	return true;
}

static bool ccm_seal(const struct job *job)
{
	u8 header[3 * BLOCK_LEN] = {}, mac[BLOCK_LEN] = {};
	u8 first[BLOCK_LEN] = { BLOCK_LEN - NONCE_SIZE - 2 },
	   counter[BLOCK_LEN];
	u8 block[BLOCK_LEN], *text = room_for(job, block);

	memcpy(first + 1, job_nonce(job), NONCE_SIZE);
	memcpy(counter, first, BLOCK_LEN);
	memcpy(header, first, BLOCK_LEN);
	header[0] |= 0x40 | (TAG_SIZE - 2) << 2;
	put_unaligned(htobe16(job->len), (u16 *)(header + BLOCK_LEN - 2));
	header[BLOCK_LEN + 1] = AD_SIZE;
	memcpy(header + BLOCK_LEN + 2, job->ad, AD_SIZE);

	/* The assembly for the text starts by encrypting the MAC. */
	ce_aes_mac_update(header, data_key.key_enc, num_rounds(&data_key), 3,
			  mac, false, false);
	ce_aes_ccm_encrypt(text, text, job->len, data_key.key_enc,
			   num_rounds(&data_key), mac, counter, first);
	copy_back(job, text);
	memcpy(job_tag_out(job), mac, TAG_SIZE);
	return true;
}

/* As the authenc template does it, in two passes. */
#define CBC_WITH_HMAC(hash, digest_size)                                \
	static bool cbc_##hash##_set_key(const struct job *job)         \
	{                                                               \
		hmac_##hash##_preparekey(&hash##_key, job_mac_key(job), \
					 MAC_KEY_LEN);                  \
		return cbc_set_key(job);                                \
	}                                                               \
                                                                        \
	static bool cbc_##hash##_seal(const struct job *job)            \
	{                                                               \
		struct hmac_##hash##_ctx ctx;                           \
		u8 mac[digest_size];                                    \
                                                                        \
		cbc_encrypt(job);                                       \
		hmac_##hash##_init(&ctx, &hash##_key);                  \
		hmac_##hash##_update(&ctx, job->ad, AD_SIZE);           \
		hmac_##hash##_update(&ctx, job->iv, BLOCK_LEN);         \
		hmac_##hash##_update(&ctx, job->text, job->len);        \
		hmac_##hash##_final(&ctx, mac);                         \
		memcpy(job_tag_out(job), mac, TAG_SIZE);                \
		return true;                                            \
	}

CBC_WITH_HMAC(sha1, SHA1_DIGEST_SIZE)
CBC_WITH_HMAC(sha256, SHA256_DIGEST_SIZE)

/* clang-format off */
#define ESTIMATED_CHAIN_ENTRY_POINTS					\
	{ OP_AES_CBC_ENCRYPT, cbc_encrypt, cbc_set_key },		\
	{ OP_AES_CBC_DECRYPT, cbc_decrypt, cbc_set_key },		\
	ESSIV_ENTRY_POINTS,						\
	{ OP_AES_CMAC, cmac, cmac_set_key },				\
	{ OP_AES_CCM_SEAL, ccm_seal, cbc_set_key },			\
	{ OP_CBC_SHA1_SEAL, cbc_sha1_seal, cbc_sha1_set_key },		\
	{ OP_CBC_SHA256_SEAL, cbc_sha256_seal, cbc_sha256_set_key }
/* clang-format on */
