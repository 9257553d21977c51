// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Intel's Multi-Buffer Crypto for IPsec. Debian compiles its C without
 * optimisation, so its assembly is called directly wherever that does the whole
 * job. Only the static library has those symbols. Its bare ChaCha20 is left
 * out, since it cannot start from block 0.
 */
#include <intel-ipsec-mb.h>
#include <string.h>

#include "contender.h"
#include "sha2-lanes.h"

typedef void ctr_function(const void *src, const void *counter, const void *key,
			  void *dst, uint64_t len, uint64_t counter_len);
typedef void job_function(IMB_JOB *job);
typedef IMB_JOB *aead_function(IMB_MGR *manager, IMB_JOB *job);

ctr_function aes_cntr_128_sse, aes_cntr_256_sse, aes_cntr_128_avx,
	aes_cntr_256_avx, aes_cntr_128_vaes_avx2, aes_cntr_256_vaes_avx2;
job_function aes_cntr_128_submit_vaes_avx512, aes_cntr_256_submit_vaes_avx512,
	poly1305_mac_scalar, poly1305_mac_plain_avx512, poly1305_mac_fma_avx2,
	poly1305_mac_fma_avx512;
aead_function aead_chacha20_poly1305_sse, aead_chacha20_poly1305_avx2,
	aead_chacha20_poly1305_avx512;
lanes_function call_sha256_ni_x2_sse_from_c, call_sha256_oct_avx2_from_c,
	call_sha256_x16_avx512_from_c, call_sha512_x4_avx2_from_c,
	call_sha512_x8_avx512_from_c;
void init_mb_mgr_avx2_t2_internal(IMB_MGR *manager, int reset);

#define VAES_AVX2 (IMB_CPUFLAGS_AVX2_T2 & ~IMB_FEATURE_GFNI)

static IMB_MGR *manager;

/* What the manager calls for a job. */
static ctr_function *ctr_128 = aes_cntr_128_sse, *ctr_256 = aes_cntr_256_sse;
static job_function *poly1305_routine = poly1305_mac_scalar;
static aead_function *aead_routine = aead_chacha20_poly1305_sse;

static _Alignas(64) uint8_t ctr_key[15][BLOCK_LEN];
static _Alignas(64) struct gcm_key_data gcm_key;
static _Alignas(64) struct gcm_context_data gcm_context;

/* The routines read only the fields that they need, so none is cleared. */
static IMB_JOB request = { .auth_tag_output_len_in_bytes = TAG_SIZE };
static IMB_JOB burst[BATCH];

static bool has(uint64_t features)
{
	return (manager->features & features) == features;
}

static void choose_routines(void)
{
	if (has(IMB_CPUFLAGS_AVX2)) {
		ctr_128 = has(VAES_AVX2) ? aes_cntr_128_vaes_avx2 :
					   aes_cntr_128_avx;
		ctr_256 = has(VAES_AVX2) ? aes_cntr_256_vaes_avx2 :
					   aes_cntr_256_avx;
		aead_routine = aead_chacha20_poly1305_avx2;
	}
	if (has(IMB_CPUFLAGS_AVX2_T3))
		poly1305_routine = poly1305_mac_fma_avx2;
	if (has(IMB_CPUFLAGS_AVX512)) {
		poly1305_routine = has(IMB_FEATURE_AVX512_IFMA) ?
					   poly1305_mac_fma_avx512 :
					   poly1305_mac_plain_avx512;
		aead_routine = aead_chacha20_poly1305_avx512;
	}
}

static bool set_up(const uint8_t *key)
{
	manager = alloc_mb_mgr(0);
	if (!manager || !has(IMB_CPUFLAGS_SSE))
		return false;
	init_mb_mgr_auto(manager, NULL);
	/* Its VAES code comes with GFNI, which Zen 3 lacks and only ZUC uses. */
	if (has(VAES_AVX2) && !has(IMB_FEATURE_GFNI)) {
		manager->features |= IMB_FEATURE_GFNI;
		init_mb_mgr_avx2_t2_internal(manager, true);
	}
	choose_routines();
	return !imb_get_errno(manager);
}

static IMB_JOB *request_for(const struct job *job)
{
	request.src = job->text;
	request.dst = job->text;
	request.msg_len_to_cipher_in_bytes = job->len;
	request.msg_len_to_hash_in_bytes = job->len;
	return &request;
}

static bool poly1305(const struct job *job)
{
	request.u.POLY1305._key = job->key;
	request.auth_tag_output = job_tag_out(job);
	poly1305_routine(request_for(job));
	return true;
}

static void chacha20poly1305(const struct job *job,
			     IMB_CIPHER_DIRECTION direction, uint8_t *tag)
{
	request.cipher_direction = direction;
	request.enc_keys = job->key;
	request.iv = job_nonce(job);
	request.u.CHACHA20_POLY1305.aad = job->ad;
	request.u.CHACHA20_POLY1305.aad_len_in_bytes = AD_SIZE;
	request.auth_tag_output = tag;
	aead_routine(manager, request_for(job));
}

static bool chacha20poly1305_seal(const struct job *job)
{
	chacha20poly1305(job, IMB_DIR_ENCRYPT, job_tag_out(job));
	return true;
}

static bool chacha20poly1305_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	chacha20poly1305(job, IMB_DIR_DECRYPT, tag);
	return !memcmp(tag, job->tag, TAG_SIZE);
}

static bool is_aes_128(const struct job *job)
{
	return job->key_len == IMB_KEY_128_BYTES;
}

static bool ctr_set_key(const struct job *job)
{
	(is_aes_128(job) ? aes_keyexp_128_enc_sse :
			   aes_keyexp_256_enc_sse)(job->key, ctr_key);
	return true;
}

/* The counter has 32 bits here, which no job's passes. */
static bool ctr(const struct job *job)
{
	(is_aes_128(job) ? ctr_128 : ctr_256)(job->text, job->iv, ctr_key,
					      job->text, job->len, BLOCK_LEN);
	return true;
}

static bool wide_ctr_set_key(const struct job *job)
{
	return has(IMB_CPUFLAGS_AVX512_T2) && ctr_set_key(job);
}

static bool wide_ctr(const struct job *job)
{
	request.enc_keys = ctr_key;
	request.iv = job->iv;
	request.iv_len_in_bytes = BLOCK_LEN;
	(is_aes_128(job) ? aes_cntr_128_submit_vaes_avx512 :
			   aes_cntr_256_submit_vaes_avx512)(request_for(job));
	return true;
}

#include "ipsec-mb-cbc.h"

static bool gcm_set_key(const struct job *job)
{
	(is_aes_128(job) ? manager->gcm128_pre : manager->gcm256_pre)(job->key,
								      &gcm_key);
	return true;
}

static void gcm(const struct job *job, aes_gcm_enc_dec_t routine, uint8_t *tag)
{
	routine(&gcm_key, &gcm_context, job->text, job->text, job->len,
		job_nonce(job), job->ad, AD_SIZE, tag, TAG_SIZE);
}

static bool gcm_seal(const struct job *job)
{
	gcm(job, is_aes_128(job) ? manager->gcm128_enc : manager->gcm256_enc,
	    job_tag_out(job));
	return true;
}

static bool gcm_open(const struct job *job)
{
	uint8_t tag[TAG_SIZE];

	gcm(job, is_aes_128(job) ? manager->gcm128_dec : manager->gcm256_dec,
	    tag);
	return !memcmp(tag, job->tag, TAG_SIZE);
}

/* The manager has code for every CPU, at the cost of its C. */
static bool hash_burst(const struct job *job, IMB_HASH_ALG algorithm,
		       size_t digest_len)
{
	for (int i = 0; i < BATCH; i++) {
		burst[i].hash_alg = algorithm;
		burst[i].src = job->batch->messages[i];
		burst[i].msg_len_to_hash_in_bytes = job->len;
		burst[i].auth_tag_output = job->batch->digests + i * digest_len;
		burst[i].auth_tag_output_len_in_bytes = digest_len;
	}
	return IMB_SUBMIT_HASH_BURST_NOCHECK(manager, burst, BATCH,
					     algorithm) == BATCH;
}

static bool sha256_burst(const struct job *job)
{
	return hash_burst(job, IMB_AUTH_SHA_256, DIGEST_LEN);
}

static bool sha512_burst(const struct job *job)
{
	return hash_burst(job, IMB_AUTH_SHA_512, SHA512_DIGEST_LEN);
}

static bool has_shani(const struct job *job)
{
	return has(IMB_FEATURE_SHANI);
}

static bool has_avx2(const struct job *job)
{
	return has(IMB_CPUFLAGS_AVX2);
}

static bool has_avx512(const struct job *job)
{
	return has(IMB_CPUFLAGS_AVX512);
}

static bool sha256_shani(const struct job *job)
{
	const struct multi_buffer code = {
		call_sha256_ni_x2_sse_from_c,
		.width = 2,
		.word_stride = 1,
		.lane_stride = 8,
	};

	return hash_in_lanes(job, code);
}

static bool sha256_avx2(const struct job *job)
{
	const struct multi_buffer code = {
		call_sha256_oct_avx2_from_c,
		.width = 8,
		.word_stride = 16,
		.lane_stride = 1,
	};

	return hash_in_lanes(job, code);
}

static bool sha256_avx512(const struct job *job)
{
	const struct multi_buffer code = {
		call_sha256_x16_avx512_from_c,
		.width = 16,
		.word_stride = 16,
		.lane_stride = 1,
	};

	return hash_in_lanes(job, code);
}

static bool sha512_avx2(const struct job *job)
{
	const struct multi_buffer code = {
		call_sha512_x4_avx2_from_c, .is_sha512 = true, .width = 4,
		.word_stride = 8,	    .lane_stride = 1,
	};

	return hash_in_lanes(job, code);
}

static bool sha512_avx512(const struct job *job)
{
	const struct multi_buffer code = {
		call_sha512_x8_avx512_from_c,
		.is_sha512 = true,
		.width = 8,
		.word_stride = 8,
		.lane_stride = 1,
	};

	return hash_in_lanes(job, code);
}

static const struct entry_point entry_points[] = {
	{ OP_POLY1305, poly1305 },
	{ OP_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ OP_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{ OP_AES_CTR, ctr, ctr_set_key },
	{ OP_AES_CTR, wide_ctr, wide_ctr_set_key },
	GCM_ENTRY_POINTS,
	CHAIN_ENTRY_POINTS,
	{ OP_AES_CBC_DECRYPT, wide_cbc_decrypt, wide_cbc_set_key },
	{ OP_SHA256_MANY, sha256_burst },
	{ OP_SHA256_MANY, sha256_shani, has_shani },
	{ OP_SHA256_MANY, sha256_avx2, has_avx2 },
	{ OP_SHA256_MANY, sha256_avx512, has_avx512 },
	{ OP_SHA512_MANY, sha512_burst },
	{ OP_SHA512_MANY, sha512_avx2, has_avx2 },
	{ OP_SHA512_MANY, sha512_avx512, has_avx512 },
	{}
};

const struct contender peer = {
	.name = "ipsec-mb",
	.set_up = set_up,
	.entry_points = entry_points,
};
