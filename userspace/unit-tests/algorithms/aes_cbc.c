// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-CBC: plain, with ciphertext stealing, and with ESSIV. */
#include "aes/cbc.h"
#include "aes_family.h"
#include "template/vector_files.h"

struct stream {
	struct weft_cbc_stream cbc;
	size_t left, stealing;
};

static struct weft_cbc_params params_of(const struct request *request)
{
	const struct weft_aes_essiv_key *essiv = request->expanded_key;
	struct weft_cbc_params params = {
		.tier = request->tier,
		.key = request->expanded_key,
		.decrypting = request->direction == INVERSE,
		.steals = request->adapter->steals,
	};

	if (request->adapter->family == WEFT_FAMILY_ESSIV) {
		params.key = &essiv->data;
		params.iv_key = &essiv->sector;
	}
	return params;
}

static void expand_essiv_key(const struct request *request)
{
	weft_cbc_expand_essiv_key(request->tier, WEFT_TIER_generic,
				  request->expanded_key, request->key,
				  request->key_len);
}

static int one_shot(const struct request *request)
{
	const struct weft_cbc_params params = params_of(request);

	weft_cbc_crypt(&params, request->iv, request->dst, request->src,
		       request->len);
	return 0;
}

static void start(const struct request *request)
{
	const struct weft_cbc_params params = params_of(request);
	struct stream *stream = request->state;

	weft_cbc_stream_start(&stream->cbc, &params, request->iv);
	stream->left = request->len;
	stream->stealing = weft_cbc_stealing_bytes(&params, request->len);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	struct stream *stream = request->state;

	stream->left -= len;
	weft_cbc_stream_piece(&stream->cbc, (struct text){ dst, src, len },
			      stream->left ? 0 : stream->stealing);
}

static int finish(const struct request *request)
{
	struct stream *stream = request->state;

	weft_cbc_stream_finish(&stream->cbc, request->iv);
	return 0;
}

static void take_last_block(u8 *iv, const struct sample *sample)
{
	if (sample->len)
		memcpy(iv, sample->ciphertext + sample->len - BLOCK, BLOCK);
}

/* RFC 3962, section 5. */
static void take_last_block_but_one(u8 *iv, const struct sample *sample)
{
	size_t blocks = DIV_ROUND_UP(sample->len, BLOCK);

	memcpy(iv, sample->ciphertext + (blocks > 1 ? blocks - 2 : 0) * BLOCK,
	       BLOCK);
}

static void advance_essiv(u8 *iv, const struct sample *sample)
{
	oracle_essiv_iv(iv, sample);
	take_last_block(iv, sample);
}

static void check_record(const struct subject *subject, const json_t *record)
{
	const struct known_answer answer = {
		.origin = "a NIST CBC vector",
		.key = json_text(record, "KEY"),
		.iv = json_text(record, "IV"),
		.plaintext = json_text(record, "PLAINTEXT"),
		.ciphertext = json_text(record, "CIPHERTEXT"),
	};

	check_published(subject, sample_known(subject->adapter, &answer));
}

static void check_vector_files(const struct subject *subject)
{
	static const char *const kinds[] = { "CBCGFSbox", "CBCKeySbox",
					     "CBCVarKey", "CBCVarTxt",
					     "CBCMMT" };
	size_t vectors = 0;

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		for_each_size(size, subject->adapter->alg.key_sizes)
			vectors += check_nist_file(
				subject, nist_file_name(kinds[i], *size), NULL,
				check_record);
	assert_int_equal(vectors, 2138);
}

#define EXAMPLE_IV "000102030405060708090a0b0c0d0e0f"

static const struct known_answer cbc_examples[] = {
	{
		.origin = "RFC 3602, case 1",
		.key = "06a9214036b8a15b512e03d534120006",
		.iv = "3dafba429d9eb430b422da802c9fac41",
		.text = "Single block msg",
		.ciphertext = "e353779c1079aeb82708942dbe77181a",
	},
	{
		.origin = "RFC 3602, case 2",
		.key = "c286696d887c9aa0611bbb3e2025a45a",
		.iv = "562e17996d093d28ddb3ba695a2e6f58",
		.plaintext = "000102030405060708090a0b0c0d0e0f"
			     "101112131415161718191a1b1c1d1e1f",
		.ciphertext = "d296cd94c2cccf8a3a863028b5e1dc0a"
			      "7586602d253cfff91b8266bea6d61ab1",
	},
	{
		.origin = "RFC 3602, case 3",
		.key = "6c3ea0477630ce21a2ce334aa746c2cd",
		.iv = "c782dc4c098c66cbd9cd27d825682c81",
		.text = "This is a 48-byte message (exactly 3 AES blocks)",
		.ciphertext =
			"d0a02b3836451753d493665d33f0e8862dea54cdb293abc7"
			"506939276772f8d5021c19216bad525c8579695d83ba2684",
	},
	{
		.origin = "RFC 3602, case 4",
		.key = "56e47a38c5598974bc46903dba290349",
		.iv = "8ce82eefbea0da3c44699ed7db51b7d9",
		.plaintext = "a0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7"
			     "b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecf"
			     "d0d1d2d3d4d5d6d7d8d9dadbdcdddedf",
		.ciphertext = "c30e32ffedc0774e6aff6af0869f71aa0f3af07a9a31a9c6"
			      "84db207eb0ef8e4e35907aa632c3ffdf868bb7b29d3d46ad"
			      "83ce9f9a102ee99d49a53e87f4c3da55",
	},
	{
		.origin = "SP 800-38A, F.2.3",
		.key = SP_800_38_KEY_192,
		.iv = EXAMPLE_IV,
		.plaintext = SP_800_38_TEXT,
		.ciphertext = "4f021db243bc633d7178183a9fa071e8b4d9ada9ad7dedf4"
			      "e5e738763f69145a571b242012fb7ae07fa9baac3df102e0"
			      "08b0e27988598881d920a9e64f5615cd",
	},
	{
		.origin = "SP 800-38A, F.2.5",
		.key = SP_800_38_KEY_256,
		.iv = EXAMPLE_IV,
		.plaintext = SP_800_38_TEXT,
		.ciphertext = "f58c4c04d6e5f1ba779eabfb5f7bfbd69cfc4e967edb808d"
			      "679f777bc6702c7d39f23369a9d9bacfa530e26304231461"
			      "b2eb05e2c39be9fcda6c19078c6a9d1b",
	},
	{}
};

#define CTS_EXAMPLE(len)                           \
	.origin = "RFC 3962, B, " #len " bytes",   \
	.key = "636869636b656e207465726979616b69", \
	.iv = "00000000000000000000000000000000"

static const struct known_answer cts_examples[] = {
	{
		CTS_EXAMPLE(17),
		.text = "I would like the ",
		.ciphertext = "c6353568f2bf8cb4d8a580362da7ff7f97",
		.next_iv = "c6353568f2bf8cb4d8a580362da7ff7f",
	},
	{
		CTS_EXAMPLE(31),
		.text = "I would like the General Gau's ",
		.ciphertext = "fc00783e0efdb2c1d445d4c8eff7ed22"
			      "97687268d6ecccc0c07b25e25ecfe5",
		.next_iv = "fc00783e0efdb2c1d445d4c8eff7ed22",
	},
	{
		CTS_EXAMPLE(32),
		.text = "I would like the General Gau's C",
		.ciphertext = "39312523a78662d5be7fcbcc98ebf5a8"
			      "97687268d6ecccc0c07b25e25ecfe584",
		.next_iv = "39312523a78662d5be7fcbcc98ebf5a8",
	},
	{
		CTS_EXAMPLE(47),
		.text = "I would like the General Gau's Chicken, please,",
		.ciphertext = "97687268d6ecccc0c07b25e25ecfe584"
			      "b3fffd940c16a18c1b5549d2f838029e"
			      "39312523a78662d5be7fcbcc98ebf5",
		.next_iv = "b3fffd940c16a18c1b5549d2f838029e",
	},
	{
		CTS_EXAMPLE(48),
		.text = "I would like the General Gau's Chicken, please, ",
		.ciphertext = "97687268d6ecccc0c07b25e25ecfe584"
			      "9dad8bbb96c4cdc03bc103e1a194bbd8"
			      "39312523a78662d5be7fcbcc98ebf5a8",
		.next_iv = "9dad8bbb96c4cdc03bc103e1a194bbd8",
	},
	{
		CTS_EXAMPLE(64),
		.text = "I would like the General Gau's Chicken, please, "
			"and wonton soup.",
		.ciphertext = "97687268d6ecccc0c07b25e25ecfe584"
			      "39312523a78662d5be7fcbcc98ebf5a8"
			      "4807efe836ee89a526730dbc2f7bc840"
			      "9dad8bbb96c4cdc03bc103e1a194bbd8",
		.next_iv = "4807efe836ee89a526730dbc2f7bc840",
	},
	{}
};

#define ANY_CBC                                                       \
	.batch_size = GROUP, .invertible = true, .always_simd = true, \
	.one_shot = one_shot, STREAM_STATE(struct stream),            \
	.piece_unit = BLOCK, .start = start, .update = update,        \
	.finish = finish

ADAPTER(aes_cbc) = {
	ANY_CBC,
	.name = "aes-cbc",
	.alg.name = "cbc-aes",
	.family = WEFT_FAMILY_CBC,
	EXPANDED_KEY(struct weft_aes_key),
	.expand_key = expand_both_keys,
	.oracle = oracle_aes_cbc,
	.advance_iv = take_last_block,
	.known_answers = cbc_examples,
	.check_vector_files = check_vector_files,
	.files_are_fetched = true,
};

ADAPTER(aes_cts) = {
	ANY_CBC,
	.name = "aes-cts",
	.alg.name = "cts-cbc-aes",
	.family = WEFT_FAMILY_CBC,
	.max_tail = 2 * BLOCK,
	.derived = true,
	EXPANDED_KEY(struct weft_aes_key),
	.expand_key = expand_both_keys,
	.steals = true,
	.swaps = true,
	.oracle = oracle_aes_cts,
	.advance_iv = take_last_block_but_one,
	.known_answers = cts_examples,
};

ADAPTER(aes_essiv) = {
	ANY_CBC,
	.name = "aes-essiv",
	.alg.name = "essiv-cbc-aes-sha256",
	.family = WEFT_FAMILY_ESSIV,
	.scalar_key_setup = true,
	.derived = true,
	EXPANDED_KEY(struct weft_aes_essiv_key),
	.expand_key = expand_essiv_key,
	.oracle = oracle_aes_essiv,
	.advance_iv = advance_essiv,
};
