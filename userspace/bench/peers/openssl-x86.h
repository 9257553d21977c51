/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The assembly that OpenSSL has only for x86, called as its providers call it.
 * It shares the keys of openssl-aes.h and openssl-cbc.h.
 */
#include "sha2-lanes.h"

/* How a GCM128_CONTEXT begins. */
struct gcm_head {
	uint8_t counter[BLOCK_LEN], pads[2][BLOCK_LEN];
	uint64_t ad_len, len;
	uint8_t hash[BLOCK_LEN];
};

struct lane_input {
	const uint8_t *data;
	int blocks;
};

typedef size_t avx_gcm_function(const uint8_t *in, uint8_t *out, size_t len,
				const AES_KEY *key, uint8_t *counter,
				uint8_t *hash);
typedef void wide_gcm_function(const AES_KEY *key, void *context,
			       uint64_t *partial_len, const uint8_t *in,
			       size_t len, uint8_t *out);

avx_gcm_function aesni_gcm_encrypt, aesni_gcm_decrypt;

int ossl_vaes_vpclmulqdq_capable(void);
void ossl_aes_gcm_init_avx512(const AES_KEY *key, void *context);
void ossl_aes_gcm_setiv_avx512(const AES_KEY *key, void *context,
			       const uint8_t *nonce, size_t len);
void ossl_aes_gcm_update_aad_avx512(void *context, const uint8_t *ad,
				    size_t len);
void ossl_aes_gcm_finalize_avx512(void *context, unsigned int partial_len);
wide_gcm_function ossl_aes_gcm_encrypt_avx512, ossl_aes_gcm_decrypt_avx512;

int aesni_xts_avx512_eligible(void);
xts_function aesni_xts_128_encrypt_avx512, aesni_xts_128_decrypt_avx512,
	aesni_xts_256_encrypt_avx512, aesni_xts_256_decrypt_avx512;

typedef void ccm_function(const uint8_t *in, uint8_t *out, size_t blocks,
			  const void *key, const uint8_t counter[16],
			  uint8_t mac[16]);
/* It encrypts @in and hashes @hashed, as many blocks of the hash of each. */
typedef void stitched_function(const uint8_t *in, uint8_t *out, size_t blocks,
			       const AES_KEY *key, uint8_t *iv, void *state,
			       const uint8_t *hashed);

ccm_function aesni_ccm64_encrypt_blocks, aesni_ccm64_decrypt_blocks;
stitched_function aesni_cbc_sha1_enc, aesni_cbc_sha256_enc;

void sha256_multi_block(uint32_t *states, const struct lane_input *inputs,
			int groups_of_four);

static _Alignas(64) union {
	struct gcm_head head;
	uint8_t whole[512];
} wide_gcm_context;

static bool avx_gcm_set_key(const struct job *job)
{
	return __builtin_cpu_supports("avx") &&
	       __builtin_cpu_supports("movbe") && gcm_set_key(job);
}

/* The one-pass code takes what it likes, and leaves the rest to the mode. */
static __always_inline void avx_gcm(const struct job *job,
				    avx_gcm_function *bulk,
				    typeof(CRYPTO_gcm128_encrypt_ctr32) *rest,
				    uint8_t *tag)
{
	struct gcm_head *head = (void *)gcm_context;
	size_t done;

	gcm_start(job);
	done = bulk(job->text, job->text, job->len, &gcm_key, head->counter,
		    head->hash);
	head->len = done;
	rest(gcm_context, job->text + done, job->text + done, job->len - done,
	     hw_ctr);
	CRYPTO_gcm128_tag(gcm_context, tag, TAG_SIZE);
}

static bool avx_gcm_seal(const struct job *job)
{
	avx_gcm(job, aesni_gcm_encrypt, CRYPTO_gcm128_encrypt_ctr32,
		job_tag_out(job));
	return true;
}

static bool avx_gcm_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	avx_gcm(job, aesni_gcm_decrypt, CRYPTO_gcm128_decrypt_ctr32, tag);
	return !memcmp(tag, job->tag, TAG_SIZE);
}

static bool wide_gcm_set_key(const struct job *job)
{
	if (!ossl_vaes_vpclmulqdq_capable() ||
	    !expand(&gcm_key, job->key, job->key_len))
		return false;
	ossl_aes_gcm_init_avx512(&gcm_key, &wide_gcm_context);
	return true;
}

/* Returns the tag. */
static const uint8_t *wide_gcm(const struct job *job, wide_gcm_function *crypt)
{
	struct gcm_head *head = &wide_gcm_context.head;
	/* Its own prototype has an int, but the assembly reads eight bytes. */
	uint64_t partial_len = 0;

	*head = (struct gcm_head){ .ad_len = AD_SIZE, .len = job->len };
	ossl_aes_gcm_setiv_avx512(&gcm_key, head, job_nonce(job), NONCE_SIZE);
	ossl_aes_gcm_update_aad_avx512(head, job->ad, AD_SIZE);
	crypt(&gcm_key, head, &partial_len, job->text, job->len, job->text);
	ossl_aes_gcm_finalize_avx512(head, partial_len);
	return head->hash;
}

static bool wide_gcm_seal(const struct job *job)
{
	memcpy(job_tag_out(job), wide_gcm(job, ossl_aes_gcm_encrypt_avx512),
	       TAG_SIZE);
	return true;
}

static bool wide_gcm_open(const struct job *job)
{
	return !memcmp(job->tag, wide_gcm(job, ossl_aes_gcm_decrypt_avx512),
		       TAG_SIZE);
}

static bool wide_xts_set_key(const struct job *job)
{
	return aesni_xts_avx512_eligible() && xts_set_key(job);
}

static bool wide_xts(const struct job *job, const AES_KEY *key,
		     xts_function *aes_128, xts_function *aes_256)
{
	xts_function *crypt = job->key_len == MAX_KEY_LEN ? aes_256 : aes_128;

	crypt(job->text, job->text, job->len, key, &xts_key.tweak, job->iv);
	return true;
}

static bool wide_xts_encrypt(const struct job *job)
{
	return wide_xts(job, &xts_key.forward, aesni_xts_128_encrypt_avx512,
			aesni_xts_256_encrypt_avx512);
}

static bool wide_xts_decrypt(const struct job *job)
{
	return wide_xts(job, &xts_key.inverse, aesni_xts_128_decrypt_avx512,
			aesni_xts_256_decrypt_avx512);
}

static void sha256_eight_lanes(struct lanes *lanes, uint32_t blocks)
{
	struct lane_input inputs[8];

	for (int i = 0; i < 8; i++)
		inputs[i] = (struct lane_input){ lanes->data[i], blocks };
	sha256_multi_block(lanes->sha256, inputs, 2);
}

static bool sha256_many(const struct job *job)
{
	return hash_in_lanes(job, (struct multi_buffer){
					  sha256_eight_lanes, .width = 8,
					  .word_stride = 8, .lane_stride = 1 });
}

static bool stitched_sha1_set_key(const struct job *job)
{
	return __builtin_cpu_supports("avx") && cbc_sha1_set_key(job);
}

static bool stitched_sha256_set_key(const struct job *job)
{
	return __builtin_cpu_supports("avx") && cbc_sha256_set_key(job);
}

/*
 * OpenSSL has this code for TLS, which hashes the plaintext. It serves for the
 * ciphertext too, if the hash stays two blocks behind.
 */
static bool stitched_seal(const struct job *job)
{
	const size_t first = SHA_CBLOCK - HEADER_LEN,
		     lead = first + 2 * SHA_CBLOCK;
	uint8_t *text = job->text, *iv = job_iv_copy(job);
	union sha_context ctx;
	size_t both;

	if (job->len < lead + SHA_CBLOCK)
		return cbc_hmac_seal(job);
	both = (job->len - lead) & -SHA_CBLOCK;

	hw_cbc(text, text, lead, &cbc_key.forward, iv, true);
	hmac_start(&ctx, job);
	sha_update(&ctx, text, first);
	(hmac_key.digest_len == SHA_DIGEST_LENGTH ?
		 aesni_cbc_sha1_enc :
		 aesni_cbc_sha256_enc)(text + lead, text + lead,
				       both / SHA_CBLOCK, &cbc_key.forward, iv,
				       &ctx, text + first);
	if (hmac_key.digest_len == SHA_DIGEST_LENGTH)
		ctx.sha1.Nl += 8 * both;
	else
		ctx.sha256.Nl += 8 * both;
	hw_cbc(text + lead + both, text + lead + both, job->len - lead - both,
	       &cbc_key.forward, iv, true);
	hmac_finish(&ctx, text + first + both, job->len - first - both,
		    job_tag_out(job));
	return true;
}
