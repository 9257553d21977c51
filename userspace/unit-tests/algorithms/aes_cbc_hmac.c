// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * AES-CBC with HMAC. A sample's key is HMAC's and then AES's, and its associated
 * data is the header and then the trailer. The MAC takes the IV after the header.
 *
 * The tier under test is either the cipher's, or that of the hash and of the cores
 * which interleave the two. The rest runs in the generic tier.
 */
#include <stdlib.h>

#include "aes_family.h"
#include "cbc-hmac/cbc-hmac.h"
#include "hash/hasher.h"
#include "oracles/hash.h"

/* An adapter's variant. */
struct pair {
	enum weft_hash_algorithm hash;
	bool is_interleaved;
};

struct stream {
	struct weft_cbc_hmac_stream mode;
	struct weft_cbc_hmac_params params;
	size_t header_left;
	bool has_iv;
};

static const struct pair *pair_of(const struct adapter *adapter)
{
	return adapter->variant;
}

/* Half, as in RFC 7518, where that is a size for AES. */
static size_t cipher_key_len(size_t key_len)
{
	return min(key_len / 2, WEFT_AES_256_KEY_SIZE);
}

/* None, ESP's, RFC 7518's or a long one. The header may have any length. */
static size_t trailer_len(size_t ad_len)
{
	if (ad_len % 4 == 3)
		return round_down(ad_len / 2, 4);
	return ad_len < 8 ? 0 : ad_len % 4 * 4;
}

static size_t header_len(size_t ad_len)
{
	return ad_len - trailer_len(ad_len);
}

static struct weft_cbc_hmac_tiers tiers_of(const struct request *request)
{
	struct weft_cbc_hmac_tiers tiers = {};

	if (pair_of(request->adapter)->is_interleaved)
		tiers.hash = tiers.interleaved = request->tier;
	else
		tiers.cipher = request->tier;
	return tiers;
}

static void expand_key(const struct request *request)
{
	const struct weft_cbc_hmac_tiers tiers = tiers_of(request);
	size_t mac_len = request->key_len - cipher_key_len(request->key_len);

	weft_cbc_hmac_expand_cipher_key(tiers.cipher, request->expanded_key,
					request->key + mac_len,
					request->key_len - mac_len);
	weft_cbc_hmac_expand_mac_key(tiers.hash, request->expanded_key,
				     pair_of(request->adapter)->hash,
				     request->key, mac_len);
}

static void start_stream(struct stream *stream, const struct request *request)
{
	stream->header_left = header_len(request->ad_len);
	stream->has_iv = false;
	stream->params.tiers = tiers_of(request);
	stream->params.key = request->expanded_key;
	stream->params.trailer = request->ad + stream->header_left;
	stream->params.trailer_len = trailer_len(request->ad_len);
	stream->params.tag_len = request->tag_len;
	weft_cbc_hmac_start(&stream->mode, &stream->params, request->iv);
}

static int one_shot(const struct request *request)
{
	struct stream stream;
	int err = 0;

	start_stream(&stream, request);
	weft_cbc_hmac_absorb(&stream.mode, request->ad, stream.header_left);
	weft_cbc_hmac_absorb(&stream.mode, request->iv, BLOCK);
	if (request->direction == INVERSE)
		err = weft_cbc_hmac_open(&stream.mode, request->dst,
					 request->src, request->len, 0);
	else
		weft_cbc_hmac_seal(&stream.mode, request->dst, request->src,
				   request->len);
	memzero_explicit(stream.mode.chain, BLOCK);
	return err;
}

static void start(const struct request *request)
{
	start_stream(request->state, request);
}

static void update_ad(const struct request *request, const u8 *ad, size_t len)
{
	struct stream *stream = request->state;

	len = min(len, stream->header_left);
	weft_cbc_hmac_absorb(&stream->mode, ad, len);
	stream->header_left -= len;
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	struct stream *stream = request->state;
	const struct weft_cbc_params cipher =
		weft_cbc_hmac_cipher(&stream->params, true);
	size_t taken;

	if (!stream->has_iv)
		weft_cbc_hmac_absorb(&stream->mode, request->iv, BLOCK);
	stream->has_iv = true;

	if (request->direction == INVERSE) {
		weft_cbc_hmac_absorb(&stream->mode, src, len);
		weft_cbc_crypt(&cipher, stream->mode.chain, dst, src, len);
		return;
	}
	taken = weft_cbc_hmac_encrypt(&stream->mode, dst, src, len);
	weft_cbc_hmac_absorb(&stream->mode, dst + taken, len - taken);
}

static int finish(const struct request *request)
{
	struct stream *stream = request->state;

	memzero_explicit(stream->mode.chain, BLOCK);
	if (request->direction == INVERSE)
		return weft_cbc_hmac_verify(&stream->mode, NULL, 0,
					    request->tag);
	weft_cbc_hmac_tag(&stream->mode, NULL, 0, request->tag);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	size_t mac_len = sample->key_len - cipher_key_len(sample->key_len);
	size_t header = header_len(sample->ad_len);
	size_t len = sample->ad_len + BLOCK + sample->len;
	u8 *input = malloc(len), *text = input + header + BLOCK;

	assert_non_null(input);
	oracle_cbc_under(sample->key + mac_len, sample->key_len - mac_len,
			 sample->iv, sample);
	memcpy(input, sample->ad, header);
	memcpy(input + header, sample->iv, BLOCK);
	memcpy(text, sample->ciphertext, sample->len);
	memcpy(text + sample->len, sample->ad + header,
	       sample->ad_len - header);
	oracle_hmac(pair_of(adapter)->hash, sample->tag, input, len,
		    sample->key, mac_len);
	memset(sample->tag + sample->tag_len, 0, WEFT_HASH_MAX_DIGEST_SIZE);
	free(input);
}

static void check_every_tag_size(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;

	for (size_t len = adapter->alg.min_tag_size;
	     len <= adapter->alg.tag_sizes[0]; len++) {
		struct sample *sample = sample_new(adapter, random_below(40),
						   random_below(100));

		sample->tag_len = len;
		oracle(adapter, sample);
		check_every_way(subject, sample_copy(sample));
		sample->tag[len - 1] ^= 0x80;
		sample->altered = true;
		check_every_way(subject, sample);
	}
}

/* The header decides how far the hash's blocks lie from the cipher's. */
static void check_every_header(const struct subject *subject)
{
	const struct adapter *adapter = subject->adapter;
	size_t block = weft_hash_info(pair_of(adapter)->hash)->block_size;

	for (size_t header = 0; header < block; header += stride()) {
		size_t ad_len = 0;

		while (header_len(ad_len) % block != header)
			ad_len++;
		/* From too little to interleave, past two turns of the loop. */
		for (size_t len = 2 * block - BLOCK; len < 4 * block;
		     len += BLOCK)
			check_every_way(subject,
					sample_random(adapter, ad_len, len));
		check_every_way(subject,
				sample_random(adapter, ad_len,
					      WEFT_SECTION_BYTES +
						      random_below(4 * block)));
	}
}

static void check_edge_cases(const struct subject *subject)
{
	check_every_tag_size(subject);
	if (pair_of(subject->adapter)->is_interleaved)
		check_every_header(subject);
}

#define COUNT_TO_32 \
	"000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
#define COUNT_TO_48 COUNT_TO_32 "202122232425262728292a2b2c2d2e2f"

/* The trailer is the header's length in bits, and the text has its padding. */
#define RFC_7518(section)                                                    \
	.origin = "RFC 7518, " section,                                      \
	.iv = "1af38c2dc2b96ffdd86694092341bc04",                            \
	.ad = "546865207365636f6e64207072696e6369706c65206f6620"             \
	      "41756775737465204b6572636b686f6666730000000000000150",        \
	.text = "A cipher system must not be required to be secret, and it " \
		"must be able to fall into the hands of the enemy without "  \
		"inconvenience\20\20\20\20\20\20\20\20\20\20\20\20\20\20\20\20"

static const struct known_answer sha256_examples[] = {
	{
		RFC_7518("B.1"),
		.key = COUNT_TO_32,
		.ciphertext =
			"c80edfa32ddf39d5ef00c0b468834279a2e46a1b8049f792"
			"f76bfe54b903a9c9a94ac9b47ad2655c5f10f9aef71427e2"
			"fc6f9b3f399a221489f16362c703233609d45ac69864e332"
			"1cf82935ac4096c86e133314c54019e8ca7980dfa4b9cf1b"
			"384c486f3a54c51078158ee5d79de59fbd34d848b3d69550"
			"a67646344427ade54b8851ffb598f7f80074b9473c82e2db",
		.tag = "652c3fa36b0a7c5b3219fab3a30bc1c4",
	},
	{}
};

static const struct known_answer sha384_examples[] = {
	{
		RFC_7518("B.2"),
		.key = COUNT_TO_48,
		.ciphertext =
			"ea65da6b59e61edb419be62d19712ae5d303eeb50052d0df"
			"d6697f77224c8edb000d279bdc14c1072654bd30944230c6"
			"57bed4ca0c9f4a8466f22b226d1746214bf8cfc2400add9f"
			"5126e479663fc90b3bed787a2f0ffcbf3904be2a641d5c21"
			"05bfe591bae23b1d7449e532eef60a9ac8bb6c6b01d35d49"
			"787bcd57ef484927f280adc91ac0c4e79c7b11efc60054e3",
		.tag = "8490ac0e58949bfe51875d733f93ac2075168039ccc733d7",
	},
	{}
};

static const struct known_answer sha512_examples[] = {
	{
		RFC_7518("B.3"),
		.key = COUNT_TO_48 "303132333435363738393a3b3c3d3e3f",
		.ciphertext =
			"4affaaadb78c31c5da4b1b590d10ffbd3dd8d5d302423526"
			"912da037ecbcc7bd822c301dd67c373bccb584ad3e9279c2"
			"e6d12a1374b77f077553df829410446b36ebd97066296ae6"
			"427ea75c2e0846a11a09ccf5370dc80bfecbad28c73f09b3"
			"a3b75e662a2594410ae496b2e2e6609e31e6e02cc837f053"
			"d21f37ff4f51950bbe2638d09dd7a4930930806d0703b1f6",
		.tag = "4dd3b4c088a7f45c216839645b2012bf"
		       "2e6269a8c56a816dbc1b267761955bc5",
	},
	{}
};

/* The last has a MAC's key that is longer than any block, and so is hashed. */
static const size_t key_sizes[] = { 32, 48, 64, 232, 0 };

#define PAIR_ADAPTER(suffix, label, hash, id, tiers, interleaved, examples) \
	ADAPTER(hash##suffix) = {                                           \
		.name = "aes-cbc-hmac-" #hash label,                        \
		.alg = { "authenc-hmac-" #hash "-cbc-aes",                  \
			 .key_sizes = key_sizes },                          \
		.family = WEFT_FAMILY_##tiers,                              \
		.batch_size = 128,                                          \
		.max_tail = 127,                                            \
		.invertible = true,                                         \
		.derived = true,                                            \
		.encrypts_then_macs = true,                                 \
		.omits_generic = interleaved,                               \
		.variant = &(const struct pair){ id, interleaved },         \
		EXPANDED_KEY(struct weft_aes_cbc_hmac_key),                 \
		.expand_key = expand_key,                                   \
		.one_shot = one_shot,                                       \
		STREAM_STATE(struct stream),                                \
		.piece_unit = BLOCK,                                        \
		.start = start,                                             \
		.update_ad = update_ad,                                     \
		.update = update,                                           \
		.finish = finish,                                           \
		.oracle = oracle,                                           \
		.known_answers = examples,                                  \
		.check_edge_cases = check_edge_cases,                       \
	}

#define IN_TURN(hash, id, mode, examples) \
	PAIR_ADAPTER(, "", hash, id, CBC_HMAC_##mode, false, examples)
#define INTERLEAVED(hash, id, mode, examples)                           \
	PAIR_ADAPTER(_both, "-interleaved", hash, id, CBC_##mode, true, \
		     examples)

#ifdef WEFT_LEGACY_HASHES
IN_TURN(sha1, WEFT_SHA1, SHA1, NULL);
INTERLEAVED(sha1, WEFT_SHA1, SHA1, NULL);
#endif
IN_TURN(sha256, WEFT_SHA256, SHA256, sha256_examples);
INTERLEAVED(sha256, WEFT_SHA256, SHA256, sha256_examples);
IN_TURN(sha384, WEFT_SHA384, SHA512, sha384_examples);
INTERLEAVED(sha384, WEFT_SHA384, SHA512, sha384_examples);
IN_TURN(sha512, WEFT_SHA512, SHA512, sha512_examples);
INTERLEAVED(sha512, WEFT_SHA512, SHA512, sha512_examples);
