// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-CCM. A sample's IV is the nonce. */
#include <stdlib.h>

#include "aes/ccm.h"
#include "aes_family.h"
#include "template/vector_files.h"

static struct weft_ccm_params params_of(const struct request *request)
{
	return (struct weft_ccm_params){
		.tier = request->tier,
		.forward = request->expanded_key,
		.nonce = request->iv,
		.nonce_len = request->iv_len,
		.ad_len = request->ad_len,
		.len = request->len,
		.tag_len = request->tag_len,
	};
}

static int one_shot(const struct request *request)
{
	const struct weft_ccm_params params = params_of(request);

	if (request->direction == INVERSE)
		return weft_ccm_open(&params, request->dst, request->src,
				     request->ad, request->tag);
	weft_ccm_seal(&params, request->dst, request->src, request->ad,
		      request->tag);
	return 0;
}

static void start(const struct request *request)
{
	const struct weft_ccm_params params = params_of(request);

	weft_ccm_stream_start(request->state, &params,
			      request->direction == INVERSE);
}

static void update_ad(const struct request *request, const u8 *ad, size_t len)
{
	weft_ccm_stream_ad(request->state, ad, len);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_ccm_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	if (request->direction == INVERSE)
		return weft_ccm_stream_verify(request->state, request->tag);
	weft_ccm_stream_tag(request->state, request->tag);
	return 0;
}

/* The length has the bytes of a block that the flags and the nonce leave. */
static size_t max_len(size_t nonce_len)
{
	return SIZE_MAX >> 8 * (sizeof(size_t) - (BLOCK - 1 - nonce_len));
}

/* These files write no bytes as "00". */
static const char *bytes_of(const json_t *record, const char *name,
			    const char *len)
{
	return atoi(json_text(record, len)) ? json_text(record, name) : "";
}

static void check_record(const struct subject *subject, const json_t *record)
{
	const char *result =
		json_string_value(json_object_get(record, "Result"));
	const char *sealed = json_text(record, "CT");
	size_t digits = 2 * atoi(json_text(record, "Plen"));
	bool forged = result && !strcmp(result, "Fail");
	char *ciphertext = strndup(sealed, digits);
	const struct known_answer answer = {
		.origin = "a NIST CCM vector",
		.key = json_text(record, "Key"),
		.iv = json_text(record, "Nonce"),
		.ad = bytes_of(record, "Adata", "Alen"),
		/* A forgery has no plaintext, and any of its length will do. */
		.plaintext = forged ? ciphertext :
				      bytes_of(record, "Payload", "Plen"),
		.ciphertext = ciphertext,
		.tag = sealed + digits,
	};
	struct sample *sample = sample_known(subject->adapter, &answer);

	free(ciphertext);
	sample->altered = forged;
	check_published(subject, sample);
}

static void check_vector_files(const struct subject *subject)
{
	static const char *const kinds[] = { "DVPT", "VADT", "VNT", "VPT",
					     "VTT" };
	size_t vectors = 0;

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		for_each_size(size, subject->adapter->alg.key_sizes)
			vectors += check_nested_nist_file(
				subject, nist_file_name(kinds[i], *size),
				check_record);
	assert_int_equal(vectors, 2880);
}

static void check_sizes(const struct subject *subject, size_t nonce_len,
			size_t tag_len, size_t ad_len, size_t len)
{
	struct sample *sample = sample_new(subject->adapter, ad_len, len);

	sample->iv_len = nonce_len;
	sample->tag_len = tag_len;
	oracle_aes_ccm(subject->adapter, sample);
	check_every_way(subject, sample);
}

static void check_every_size(const struct subject *subject)
{
	const struct algorithm *alg = &subject->adapter->alg;

	for_each_size(nonce_len, alg->nonce_sizes) {
		for_each_size(tag_len, alg->tag_sizes) {
			check_sizes(subject, *nonce_len, *tag_len, 0,
				    random_below(100));
			check_sizes(subject, *nonce_len, *tag_len,
				    1 + random_below(100), random_below(100));
		}
		/* The count carries into its second byte. */
		check_sizes(subject, *nonce_len, BLOCK, 13, 256 * BLOCK + 1);
	}
	check_sizes(subject, 13, BLOCK, 13, max_len(13));
}

#define SP_800_38C_KEY "404142434445464748494a4b4c4d4e4f"

/* Its associated data counts from 0 to 255, and does so 256 times. */
static void check_long_example(const struct subject *subject)
{
	struct known_answer answer = {
		.origin = "SP 800-38C, C.4",
		.key = SP_800_38C_KEY,
		.iv = "101112131415161718191a1b1c",
		.plaintext = "202122232425262728292a2b2c2d2e2f"
			     "303132333435363738393a3b3c3d3e3f",
		.ciphertext = "69915dad1e84c6376a68c2967e4dab61"
			      "5ae0fd1faec44cc484828529463ccf72",
		.tag = "b4ac6bec93e8598e7f0dadbcea5b",
	};
	static char ad[2 * 65536 + 1];

	for (size_t i = 0; i < 65536; i++) {
		ad[2 * i] = "0123456789abcdef"[i / 16 % 16];
		ad[2 * i + 1] = "0123456789abcdef"[i % 16];
	}
	answer.ad = ad;
	check_published(subject, sample_known(subject->adapter, &answer));
}

static void check_edge_cases(const struct subject *subject)
{
	check_every_size(subject);
	check_long_example(subject);

	/* The last length of associated data in two bytes, and the first in six. */
	for_each_size(ad_len, SIZES(0xfeff, 0xff00))
		check_every_way(subject,
				sample_random(subject->adapter, *ad_len, 20));
}

#define RFC_3610_KEY "c0c1c2c3c4c5c6c7c8c9cacbcccdcecf"

static const struct known_answer examples[] = {
	{
		.origin = "RFC 3610, packet 1",
		.key = RFC_3610_KEY,
		.iv = "00000003020100a0a1a2a3a4a5",
		.ad = "0001020304050607",
		.plaintext = "08090a0b0c0d0e0f101112131415161718191a1b1c1d1e",
		.ciphertext = "588c979a61c663d2f066d0c2c0f989806d5f6b61dac384",
		.tag = "17e8d12cfdf926e0",
	},
	{
		.origin = "RFC 3610, packet 2",
		.key = RFC_3610_KEY,
		.iv = "00000004030201a0a1a2a3a4a5",
		.ad = "0001020304050607",
		.plaintext = "08090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f",
		.ciphertext =
			"72c91a36e135f8cf291ca894085c87e3cc15c439c9e43a3b",
		.tag = "a091d56e10400916",
	},
	{
		.origin = "RFC 3610, packet 4",
		.key = RFC_3610_KEY,
		.iv = "00000006050403a0a1a2a3a4a5",
		.ad = "000102030405060708090a0b",
		.plaintext = "0c0d0e0f101112131415161718191a1b1c1d1e",
		.ciphertext = "a28c6865939a9a79faaa5c4c2a9d4a91cdac8c",
		.tag = "96c861b9c9e61ef1",
	},
	{
		.origin = "RFC 3610, packet 7",
		.key = RFC_3610_KEY,
		.iv = "00000009080706a0a1a2a3a4a5",
		.ad = "0001020304050607",
		.plaintext = "08090a0b0c0d0e0f101112131415161718191a1b1c1d1e",
		.ciphertext = "0135d1b2c95f41d5d1d4fec185d166b8094e999dfed96c",
		.tag = "048c56602c97acbb7490",
	},
	{
		.origin = "RFC 3610, packet 13",
		.key = "d7828d13b2b0bdc325a76236df93cc6b",
		.iv = "00412b4ea9cdbe3c9696766cfa",
		.ad = "0be1a88bace018b1",
		.plaintext = "08e8cf97d820ea258460e96ad9cf5289054d895ceac47c",
		.ciphertext = "4cb97f86a2a4689a877947ab8091ef5386a6ffbdd080f8",
		.tag = "e78cf7cb0cddd7b3",
	},
	{
		.origin = "SP 800-38C, C.1",
		.key = SP_800_38C_KEY,
		.iv = "10111213141516",
		.ad = "0001020304050607",
		.plaintext = "20212223",
		.ciphertext = "7162015b",
		.tag = "4dac255d",
	},
	{
		.origin = "SP 800-38C, C.2",
		.key = SP_800_38C_KEY,
		.iv = "1011121314151617",
		.ad = "000102030405060708090a0b0c0d0e0f",
		.plaintext = "202122232425262728292a2b2c2d2e2f",
		.ciphertext = "d2a1f0e051ea5f62081a7792073d593d",
		.tag = "1fc64fbfaccd",
	},
	{
		.origin = "SP 800-38C, C.3",
		.key = SP_800_38C_KEY,
		.iv = "101112131415161718191a1b",
		.ad = "000102030405060708090a0b0c0d0e0f10111213",
		.plaintext = "202122232425262728292a2b2c2d2e2f3031323334353637",
		.ciphertext =
			"e3b201a9f5b71a7a9b1ceaeccd97e70b6176aad9a4428aa5",
		.tag = "484392fbc1b09951",
	},
	{}
};

ADAPTER(aes_ccm) = {
	.name = "aes-ccm",
	.alg.name = "ccm-aes",
	.family = WEFT_FAMILY_CCM,
	.batch_size = WEFT_CBC_MAC_HELD_BYTES,
	.max_tail = WEFT_CBC_MAC_HELD_BYTES,
	.invertible = true,
	.always_simd = true,
	.max_len = max_len,
	EXPANDED_KEY(struct weft_aes_schedule),
	.expand_key = expand_forward_key,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_ccm_stream),
	.piece_unit = BLOCK,
	.start = start,
	.update_ad = update_ad,
	.update = update,
	.finish = finish,
	.oracle = oracle_aes_ccm,
	.known_answers = examples,
	.check_vector_files = check_vector_files,
	.files_are_fetched = true,
	.check_edge_cases = check_edge_cases,
};
