// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ChaCha20, XChaCha20 and XChaCha12. */
#include <stdlib.h>

#include "chacha/chacha.h"
#include "chacha_family.h"
#include "oracles/adiantum.h"
#include "oracles/chacha.h"
#include "template/settings.h"
#include "template/invocation.h"
#include "template/vector_files.h"

static int one_shot(const struct request *request)
{
	weft_chacha_crypt(request->tier, variant_of(request->adapter)->id,
			  request->key, request->iv, request->dst, request->src,
			  request->len);
	return 0;
}

static void start(const struct request *request)
{
	/* A stream may finish early. Those of odd length do. */
	size_t announced = request->len + request->len % 2 * 700;

	weft_chacha_stream_start(request->state, request->tier,
				 variant_of(request->adapter)->id, request->key,
				 request->iv, announced);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_chacha_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	weft_chacha_stream_finish(request->state);
	return 0;
}

void variant_oracle(const struct adapter *adapter, struct sample *sample)
{
	variant_of(adapter)->oracle(sample->ciphertext, sample->plaintext,
				    sample->len, sample->key, sample->iv);
}

/* An entry has a key, a nonce, and some blocks of their keystream. */
static void check_keystream_entry(const struct subject *subject,
				  const json_t *entry)
{
	const struct variant *variant = variant_of(subject->adapter);
	const json_t *input = json_member(entry, "input");
	const json_t *blocks = json_member(entry, "tests");
	const char *nonce = json_text(input, "nonce_hex");

	for (size_t i = 0; i < json_count(blocks); i++) {
		const json_t *block = json_array_get(blocks, i);
		const json_t *counter =
			json_member(json_member(block, "input"), "offset");
		struct sample *sample =
			sample_new(subject->adapter, 0, ORACLE_CHACHA_BLOCK);

		sample->origin = variant->vector_file;
		from_hex(sample->key, WEFT_CHACHA_KEY_SIZE,
			 json_text(input, "key_hex"));
		memset(sample->iv, 0, sizeof(sample->iv));
		from_hex(sample->iv + variant->nonce_offset,
			 min_t(size_t, hex_len(nonce), 24), nonce);
		put_unaligned_le32(
			json_integer_value(counter),
			sample->iv + subject->adapter->alg.counter_offset);
		memset(sample->plaintext, 0, sample->len);
		from_hex(sample->ciphertext, sample->len,
			 json_text(block, "result_hex"));
		check_published(subject, sample);
	}
}

static void check_adiantum_entry(const struct subject *subject,
				 const json_t *entry)
{
	const json_t *input = json_member(entry, "input");
	const char *tweak = json_text(input, "tweak_hex");
	const char *plaintext = json_text(entry, "plaintext_hex");
	struct sample *sample = sample_new(subject->adapter, hex_len(tweak),
					   hex_len(plaintext));

	sample->origin = "an Adiantum vector";
	from_hex(sample->key, WEFT_CHACHA_KEY_SIZE,
		 json_text(input, "key_hex"));
	from_hex(sample->ad, sample->ad_len, tweak);
	from_hex(sample->plaintext, sample->len, plaintext);
	from_hex(sample->ciphertext, sample->len,
		 json_text(entry, "ciphertext_hex"));
	adiantum_to_xchacha12(sample);
	check_published(subject, sample);
}

void check_keystream_files(const struct subject *subject)
{
	check_json_file(subject, variant_of(subject->adapter)->vector_file,
			check_keystream_entry);
	if (!strcmp(subject->adapter->name, "xchacha12"))
		check_json_file(subject,
				"adiantum/Adiantum_XChaCha12_32_AES256.json",
				check_adiantum_entry);
}

static void check_wrap(const struct subject *subject, u32 first_block,
		       size_t len)
{
	struct sample *sample = sample_new(subject->adapter, 0, len);

	sample->origin = "counter at the wrap";
	put_unaligned_le32(first_block,
			   sample->iv + subject->adapter->alg.counter_offset);
	variant_oracle(subject->adapter, sample);
	check_every_way(subject, sample);
}

void check_counter_wraps(const struct subject *subject)
{
	const u32 section = WEFT_SECTION_BYTES / WEFT_CHACHA_BLOCK_SIZE;
	const u32 batch =
		WEFT_STREAM_BATCH_BYTES(weft_vec_bytes(subject->tier)) /
		WEFT_CHACHA_BLOCK_SIZE;

	/*
	 * Every lane of every core: messages of each length, wrapping at each
	 * block.
	 */
	for (u32 blocks = 1; blocks <= by_effort(1, 2, 4) * batch + 2; blocks++)
		for (u32 before = 0; before <= blocks; before++)
			check_wrap(
				subject, -before,
				WEFT_CHACHA_BLOCK_SIZE * blocks -
					random_below(WEFT_CHACHA_BLOCK_SIZE));

	/*
	 * Between batches and between sections; and where a signed counter
	 * would wrap.
	 */
	for (u32 before = 1; before <= section + batch; before++) {
		size_t len = WEFT_SECTION_BYTES +
			     2 * WEFT_CHACHA_BLOCK_SIZE * batch +
			     random_below(WEFT_CHACHA_BLOCK_SIZE);

		check_wrap(subject, -before, len);
		if (before <= batch)
			check_wrap(subject, (1U << 31) - before, len);
	}
}

static const struct known_answer chacha20_examples[] = {
	{
		.origin = "RFC 8439, 2.4.2",
		.key = "000102030405060708090a0b0c0d0e0f"
		       "101112131415161718191a1b1c1d1e1f",
		.iv = "01000000000000000000004a00000000",
		.text = SUNSCREEN_TEXT,
		.ciphertext = "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c2"
			      "0a27afccfd9fae0bf91b65c5524733ab8f593dabcd62b357"
			      "1639d624e65152ab8f530c359f0861d807ca0dbf500d6a61"
			      "56a38e088a22b65e52bc514d16ccf806818ce91ab7793736"
			      "5af90bbf74a35be6b40b8eedf2785e42874d",
	},
	{
		.origin = "RFC 8439, A.2, #1",
		.key = "00000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.iv = "00000000000000000000000000000000",
		.plaintext = "000000000000000000000000000000000000000000000000"
			     "000000000000000000000000000000000000000000000000"
			     "00000000000000000000000000000000",
		.ciphertext = "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1a"
			      "a836efcc8b770dc7da41597c5157488d7724e03fb8d84a37"
			      "6a43b8f41518a11cc387b669b2ee6586",
	},
	{
		.origin = "RFC 8439, A.2, #3",
		.key = KEY_1C92,
		.iv = "2a000000000000000000000000000002",
		.text = JABBERWOCKY_TEXT,
		.ciphertext = "62e6347f95ed87a45ffae7426f27a1df5fb69110044c0d73"
			      "118effa95b01e5cf166d3df2d721caf9b21e5fb14c616871"
			      "fd84c54f9d65b283196c7fe4f60553ebf39c6402c42234e3"
			      "2a356b3e764312a61a5532055716ead6962568f87d3f3f77"
			      "04c6a8d1bcd1bf4d50d6154b6da731b187b58dfd728afa36"
			      "757a797ac188d1",
	},
	{}
};

static const struct known_answer xchacha20_examples[] = {
	{
		.origin = "draft-irtf-cfrg-xchacha-03, A.3.2.1",
		.key = KEY_FROM_80,
		.iv = "404142434445464748494a4b4c4d4e4f"
		      "50515253545556580000000000000000",
		.text = "The dhole (pronounced \"dole\") is also known as "
			"the Asiatic wild dog, red dog, and whistling "
			"dog. It is about the size of a German shepherd "
			"but looks more like a long-legged fox. This "
			"highly elusive and skilled jumper is classified "
			"with wolves, coyotes, jackals, and foxes in the "
			"taxonomic family Canidae.",
		.ciphertext = "4559abba4e48c16102e8bb2c05e6947f50a786de162f9b0b"
			      "7e592a9b53d0d4e98d8d6410d540a1a6375b26d80dace4fa"
			      "b52384c731acbf16a5923c0c48d3575d4d0d2c673b666faa"
			      "731061277701093a6bf7a158a8864292a41c48e3a9b4c0da"
			      "ece0f8d98d0d7e05b37a307bbb66333164ec9e1b24ea0d6c"
			      "3ffddcec4f68e7443056193a03c810e11344ca06d8ed8a2b"
			      "fb1e8d48cfa6bc0eb4e2464b748142407c9f431aee769960"
			      "e15ba8b96890466ef2457599852385c661f752ce20f9da0c"
			      "09ab6b19df74e76a95967446f8d0fd415e7bee2a12a114c2"
			      "0eb5292ae7a349ae577820d5520a1f3fb62a17ce6a7e68fa"
			      "7c79111d8860920bc048ef43fe84486ccb87c25f0ae045f0"
			      "cce1e7989a9aa220a28bdd4827e751a24a6d5c62d790a663"
			      "93b93111c1a55dd7421a10184974c7c5",
	},
	{}
};

#define CHACHA_FAMILY                                                          \
	.family = WEFT_FAMILY_CHACHA, .batch_size = CHACHA_BATCH,              \
	.one_shot = one_shot, STREAM_STATE(struct weft_stream),                \
	.start = start, .update = update, .finish = finish,                    \
	.oracle = variant_oracle, .check_vector_files = check_keystream_files, \
	.check_edge_cases = check_counter_wraps

ADAPTER(chacha20) = {
	CHACHA_FAMILY,
	.alg.name = "chacha20",
	.known_answers = chacha20_examples,
	.variant =
		&(const struct variant){
			.id = WEFT_CHACHA20,
			.oracle = oracle_chacha20,
			.nonce_offset = sizeof(u32),
			.vector_file = "adiantum/ChaCha20RFC20_32.json",
		},
};

ADAPTER(xchacha20) = {
	CHACHA_FAMILY,
	.alg.name = "xchacha20",
	.known_answers = xchacha20_examples,
	.variant =
		&(const struct variant){
			.id = WEFT_XCHACHA20,
			.oracle = oracle_xchacha20,
			.vector_file = "adiantum/XChaCha20_32.json",
		},
};

/* No standard has an example with 12 rounds. */
ADAPTER(xchacha12) = {
	CHACHA_FAMILY,
	.alg.name = "xchacha12",
	.variant =
		&(const struct variant){
			.id = WEFT_XCHACHA12,
			.oracle = oracle_xchacha12,
			.vector_file = "adiantum/XChaCha12_32.json",
		},
};
