// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-GCM. */
#include "aes_family.h"
#include "gcm/gcm.h"
#include "template/guard.h"
#include "template/vector_files.h"

static struct weft_gcm_params params_of(const struct request *request)
{
	return (struct weft_gcm_params){
		.tier = request->tier,
		.key = request->expanded_key,
		.nonce = request->iv,
		.ad_len = request->ad_len,
		.len = request->len,
		.tag_len = request->tag_len,
	};
}

static void expand_key(const struct request *request)
{
	weft_gcm_expand_key(request->tier, request->expanded_key, request->key,
			    request->key_len);
}

static int one_shot(const struct request *request)
{
	const struct weft_gcm_params params = params_of(request);

	if (request->direction == INVERSE)
		return weft_gcm_open(&params, request->dst, request->src,
				     request->ad, request->tag);
	weft_gcm_seal(&params, request->dst, request->src, request->ad,
		      request->tag);
	return 0;
}

static void start(const struct request *request)
{
	const struct weft_gcm_params params = params_of(request);

	weft_gcm_stream_start(request->state, &params,
			      request->direction == INVERSE);
}

static void update_ad(const struct request *request, const u8 *ad, size_t len)
{
	weft_gcm_stream_ad(request->state, ad, len);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_gcm_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	if (request->direction == INVERSE)
		return weft_gcm_stream_verify(request->state, request->tag);
	weft_gcm_stream_tag(request->state, request->tag);
	return 0;
}

static void check_record(const struct subject *subject, const json_t *record)
{
	bool forged = json_object_get(record, "FAIL");
	const struct known_answer answer = {
		.origin = "a NIST GCM vector",
		.key = json_text(record, "Key"),
		.iv = json_text(record, "IV"),
		.ad = json_text(record, "AAD"),
		/* A forgery has no plaintext, and any of its length will do. */
		.plaintext = json_text(record, forged ? "CT" : "PT"),
		.ciphertext = json_text(record, "CT"),
		.tag = json_text(record, "Tag"),
	};
	struct sample *sample = sample_known(subject->adapter, &answer);

	sample->altered = forged;
	check_published(subject, sample);
}

static void check_vector_files(const struct subject *subject)
{
	static const char *const names[] = { "nist/gcmEncryptExtIV128.rsp",
					     "nist/gcmEncryptExtIV256.rsp",
					     "nist/gcmDecrypt256.rsp" };

	/* A third of each file has 96-bit IVs, with all seven tag sizes. */
	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		assert_int_equal(check_nist_file(subject, names[i],
						 "[IVlen = 96]", check_record),
				 7875 / 3);
}

/* Each half of a block, as a multiplier takes it, is all ones or zeroes. */
static void fill_halves(u8 *bytes, size_t len, u64 pattern)
{
	for (size_t i = 0; i < len; i++)
		bytes[i] = -(pattern >> i / sizeof(u64) % 64 & 1);
}

/* Dense operands are the worst case of a GHASH made of integer products. */
static void check_dense_blocks(const struct subject *subject)
{
	for (size_t i = repeats(300); i; i--) {
		struct sample *sample = sample_new(subject->adapter,
						   random_below(2 * GROUP),
						   random_below(4 * GROUP));
		u64 pattern = i % 2 ? ~0ULL : random_u64();

		sample->origin = "dense blocks";
		fill_halves(sample->ad, sample->ad_len, pattern);
		fill_halves(sample->ciphertext, sample->len, pattern);
		sample_complete_from_ciphertext(subject->adapter, sample);
		check_every_way(subject, sample);
	}
}

/* In the kernel, each refusal counts as a fallback. */
static void check_one_refusal(const struct subject *subject)
{
	const struct plan plan = { BEFORE_GUARD_PAGE,
				   .refusals = REFUSE_ALWAYS };
	struct sample *sample = sample_random(subject->adapter, 13, 1420);
	enum direction direction;

	for_each_direction(direction, subject->adapter) {
		struct invocation *invocation =
			invocation_prepare(subject, sample, direction, &plan);

		invocation_perform(invocation);
		invocation_verify(invocation);
		assert_int_equal(guard.asked, weft_tier_is_simd(subject->tier));
	}
	free(sample);
}

static void check_edge_cases(const struct subject *subject)
{
	check_dense_blocks(subject);
	check_one_refusal(subject);
}

#define EXAMPLE_NONCE "cafebabefacedbaddecaf888"
#define EXAMPLE_AD "feedfacedeadbeeffeedfacedeadbeefabaddad2"
#define EXAMPLE_PLAINTEXT                                  \
	"d9313225f88406e5a55909c5aff5269a86a7a9531534f7da" \
	"2e4c303d8a318a721c3c0c95956809532fcf0e2449a6b525" \
	"b16aedf5aa0de657ba637b39"

/* From "The Galois/Counter Mode of Operation", since SP 800-38D has none. */
static const struct known_answer examples[] = {
	{
		.origin = "McGrew and Viega, test case 4",
		.key = "feffe9928665731c6d6a8f9467308308",
		.iv = EXAMPLE_NONCE,
		.ad = EXAMPLE_AD,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "42831ec2217774244b7221b784d0d49ce3aa212f2c02a4e0"
			      "35c17e2329aca12e21d514b25466931c7d8f6a5aac84aa05"
			      "1ba30b396a0aac973d58e091",
		.tag = "5bc94fbc3221a5db94fae95ae7121a47",
	},
	{
		.origin = "McGrew and Viega, test case 10",
		.key = "feffe9928665731c6d6a8f9467308308"
		       "feffe9928665731c",
		.iv = EXAMPLE_NONCE,
		.ad = EXAMPLE_AD,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "3980ca0b3c00e841eb06fac4872a2757859e1ceaa6efd984"
			      "628593b40ca1e19c7d773d00c144c525ac619d18c84a3f47"
			      "18e2448b2fe324d9ccda2710",
		.tag = "2519498e80f1478f37ba55bd6d27618c",
	},
	{
		.origin = "McGrew and Viega, test case 16",
		.key = "feffe9928665731c6d6a8f9467308308"
		       "feffe9928665731c6d6a8f9467308308",
		.iv = EXAMPLE_NONCE,
		.ad = EXAMPLE_AD,
		.plaintext = EXAMPLE_PLAINTEXT,
		.ciphertext = "522dc1f099567d07f47f37a32a84427d643a8cdcbfe5c0c9"
			      "7598a2bd2555d1aa8cb08e48590dbb3da7b08b1056828838"
			      "c5f61e6393ba7a0abcc9f662",
		.tag = "76fc6ece0f4e1768cddf8853bb2d551b",
	},
	{}
};

ADAPTER(aes_gcm) = {
	.name = "aes-gcm",
	.alg.name = "gcm-aes",
	.family = WEFT_FAMILY_GCM,
	.batch_size = GROUP,
	.invertible = true,
	.always_simd = true,
	.borrows_wipe = true, /* in a Clang build */
	EXPANDED_KEY(struct weft_aes_gcm_key),
	.expand_key = expand_key,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_gcm_stream),
	.piece_unit = BLOCK,
	.start = start,
	.update_ad = update_ad,
	.update = update,
	.finish = finish,
	.oracle = oracle_aes_gcm,
	.known_answers = examples,
	.check_vector_files = check_vector_files,
	.check_edge_cases = check_edge_cases,
};
