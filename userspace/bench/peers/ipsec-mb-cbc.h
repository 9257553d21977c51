/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * CBC and what is built on it, for ipsec-mb.c. Only the decryption has code for a
 * single stream. The rest goes to the manager, which is flushed after each job.
 */

/* Its length of a message has 16 bits. */
#define MAX_MANAGED_LEN 65000

typedef void cbc_function(const void *src, const uint8_t *iv, const void *keys,
			  void *dst, uint64_t len);

cbc_function aes_cbc_dec_128_by8_sse, aes_cbc_dec_256_by8_sse,
	aes_cbc_dec_128_vaes_avx512, aes_cbc_dec_256_vaes_avx512;

static _Alignas(64) struct {
	uint8_t forward[15][BLOCK_LEN], inverse[15][BLOCK_LEN];
	uint8_t subkeys[2][BLOCK_LEN];
	uint8_t inner[SHA512_DIGEST_LEN], outer[SHA512_DIGEST_LEN];
	IMB_HASH_ALG hmac;
	size_t digest_len;
} cbc_key;

static bool cbc_set_key(const struct job *job)
{
	(is_aes_128(job) ? manager->keyexp_128 : manager->keyexp_256)(
		job->key, cbc_key.forward, cbc_key.inverse);
	return job->len <= MAX_MANAGED_LEN;
}

static IMB_JOB *next_job(const struct job *job, IMB_CIPHER_MODE cipher,
			 IMB_HASH_ALG hash, bool encrypting)
{
	IMB_JOB *next = IMB_GET_NEXT_JOB(manager);

	next->cipher_mode = cipher;
	next->hash_alg = hash;
	next->cipher_direction = encrypting ? IMB_DIR_ENCRYPT : IMB_DIR_DECRYPT;
	next->chain_order = encrypting == (cipher != IMB_CIPHER_CCM) ?
				    IMB_ORDER_CIPHER_HASH :
				    IMB_ORDER_HASH_CIPHER;
	next->enc_keys = cbc_key.forward;
	next->dec_keys = cbc_key.inverse;
	next->key_len_in_bytes = job->key_len;
	next->iv = job->iv;
	next->iv_len_in_bytes = BLOCK_LEN;
	next->src = job->text;
	next->dst = job->opened ?: job->text;
	next->cipher_start_src_offset_in_bytes = 0;
	next->hash_start_src_offset_in_bytes = 0;
	next->msg_len_to_cipher_in_bytes = job->len;
	next->msg_len_to_hash_in_bytes = job->len;
	next->auth_tag_output = job_tag_out(job);
	next->auth_tag_output_len_in_bytes = TAG_SIZE;
	return next;
}

static bool run_job(void)
{
	IMB_JOB *done = IMB_SUBMIT_JOB_NOCHECK(manager) ?:
							  IMB_FLUSH_JOB(manager);

	return done && done->status == IMB_STATUS_COMPLETED;
}

static bool cbc_encrypt(const struct job *job)
{
	next_job(job, IMB_CIPHER_CBC, IMB_AUTH_NULL, true);
	return run_job();
}

static bool cbc_decrypt(const struct job *job)
{
	(is_aes_128(job) ? aes_cbc_dec_128_by8_sse : aes_cbc_dec_256_by8_sse)(
		job->text, job->iv, cbc_key.inverse, job->text, job->len);
	return true;
}

static bool wide_cbc_set_key(const struct job *job)
{
	return has(IMB_CPUFLAGS_AVX512_T2) && cbc_set_key(job);
}

static bool wide_cbc_decrypt(const struct job *job)
{
	(is_aes_128(job) ? aes_cbc_dec_128_vaes_avx512 :
			   aes_cbc_dec_256_vaes_avx512)(
		job->text, job->iv, cbc_key.inverse, job->text, job->len);
	return true;
}

static bool cmac_set_key(const struct job *job)
{
	if (!is_aes_128(job) || !cbc_set_key(job))
		return false;
	IMB_AES_CMAC_SUBKEY_GEN_128(manager, cbc_key.forward,
				    cbc_key.subkeys[0], cbc_key.subkeys[1]);
	return true;
}

static bool cmac(const struct job *job)
{
	IMB_JOB *next = next_job(job, IMB_CIPHER_NULL, IMB_AUTH_AES_CMAC, true);

	next->u.CMAC._key_expanded = cbc_key.forward;
	next->u.CMAC._skey1 = cbc_key.subkeys[0];
	next->u.CMAC._skey2 = cbc_key.subkeys[1];
	return run_job();
}

#define ccm_set_key cbc_set_key

static bool ccm(const struct job *job, bool sealing, uint8_t *tag)
{
	IMB_JOB *next =
		next_job(job, IMB_CIPHER_CCM, IMB_AUTH_AES_CCM, sealing);

	next->iv = job_nonce(job);
	next->iv_len_in_bytes = NONCE_SIZE;
	next->u.CCM.aad = job->ad;
	next->u.CCM.aad_len_in_bytes = AD_SIZE;
	next->auth_tag_output = tag;
	return run_job();
}

static bool ccm_seal(const struct job *job)
{
	return ccm(job, true, job_tag_out(job));
}

static bool ccm_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	return ccm(job, false, tag) && !memcmp(tag, job->tag, TAG_SIZE);
}

static bool cbc_hmac_set_key(const struct job *job, IMB_HASH_ALG hmac,
			     size_t digest_len)
{
	cbc_key.hmac = hmac;
	cbc_key.digest_len = digest_len;
	imb_hmac_ipad_opad(manager, hmac, job_mac_key(job), MAC_KEY_LEN,
			   cbc_key.inner, cbc_key.outer);
	return cbc_set_key(job);
}

static bool cbc_sha1_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, IMB_AUTH_HMAC_SHA_1,
				IMB_SHA1_DIGEST_SIZE_IN_BYTES);
}

static bool cbc_sha256_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, IMB_AUTH_HMAC_SHA_256, DIGEST_LEN);
}

static bool cbc_sha512_set_key(const struct job *job)
{
	return cbc_hmac_set_key(job, IMB_AUTH_HMAC_SHA_512, SHA512_DIGEST_LEN);
}

/* It hashes one piece, so the header goes before the text, as in a packet. */
static bool cbc_hmac(const struct job *job, bool sealing, uint8_t *mac)
{
	IMB_JOB *next = next_job(job, IMB_CIPHER_CBC, cbc_key.hmac, sealing);

	next->src = memcpy(job->text - HEADER_LEN, job->ad, AD_SIZE);
	memcpy(job->text - BLOCK_LEN, job->iv, BLOCK_LEN);
	next->cipher_start_src_offset_in_bytes = HEADER_LEN;
	next->msg_len_to_hash_in_bytes += HEADER_LEN;
	next->u.HMAC._hashed_auth_key_xor_ipad = cbc_key.inner;
	next->u.HMAC._hashed_auth_key_xor_opad = cbc_key.outer;
	next->auth_tag_output = mac;
	next->auth_tag_output_len_in_bytes = cbc_key.digest_len;
	return run_job();
}

static bool cbc_hmac_seal(const struct job *job)
{
	uint8_t mac[SHA512_DIGEST_LEN];

	return cbc_hmac(job, true, mac) &&
	       memcpy(job_tag_out(job), mac, TAG_SIZE);
}

static bool cbc_hmac_open(const struct job *job)
{
	uint8_t mac[SHA512_DIGEST_LEN];

	return cbc_hmac(job, false, mac) && !memcmp(mac, job->tag, TAG_SIZE);
}
