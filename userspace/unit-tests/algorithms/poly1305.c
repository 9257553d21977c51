// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Poly1305. */
#include <sodium.h>

#include "algorithms.h"
#include "oracles/poly1305_carries.h"
#include "poly1305/poly1305.h"
#include "template/settings.h"
#include "template/invocation.h"
#include "template/vector_files.h"

#define BLOCK WEFT_POLY1305_BLOCK_SIZE

static int one_shot(const struct request *request)
{
	weft_poly1305_mac(request->tier, request->key, request->tag,
			  request->src, request->len);
	return 0;
}

static void start(const struct request *request)
{
	weft_poly1305_stream_start(request->state, request->key);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_poly1305_stream_update(request->state, request->tier, src, len);
}

static int finish(const struct request *request)
{
	weft_poly1305_stream_finish(request->state, request->tag);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	crypto_onetimeauth_poly1305(sample->tag, sample->plaintext, sample->len,
				    sample->key);
}

static void check_entry(const struct subject *subject, const json_t *entry)
{
	const json_t *input = json_member(entry, "input");
	const char *message = json_text(input, "message_hex");
	struct sample *sample =
		sample_new(subject->adapter, 0, hex_len(message));

	sample->origin = "a Poly1305 vector";
	from_hex(sample->key, BLOCK, json_text(input, "key_hex"));
	from_hex(sample->key + BLOCK, BLOCK, json_text(input, "mask_hex"));
	from_hex(sample->plaintext, sample->len, message);
	from_hex(sample->tag, WEFT_POLY1305_TAG_SIZE,
		 json_text(entry, "mac_hex"));
	check_published(subject, sample);
}

static void check_vector_files(const struct subject *subject)
{
	check_json_file(subject, "adiantum/Poly1305.json", check_entry);
}

static void choose_key_half(u8 half[BLOCK])
{
	switch (random_below(4)) {
	case 0: /* the largest products */
		memset(half, 0xff, BLOCK);
		break;
	case 1: /* sums that stay as the message sets them, in every lane */
		memset(half, 0, BLOCK);
		half[0] = random_below(3);
		break;
	case 2:
		carry_prone_block(half);
		break;
	default: /* it is random already */
		break;
	}
}

static void check_carries(const struct subject *subject)
{
	for (size_t i = repeats(1500); i; i--) {
		size_t blocks = carry_block_count();
		size_t tail = random_below(4) ? 0 : random_below(BLOCK);
		struct sample *sample =
			sample_new(subject->adapter, 0, blocks * BLOCK + tail);

		sample->origin = "carries";
		choose_key_half(sample->key);
		choose_key_half(sample->key + BLOCK);
		if (random_below(2))
			steer_poly1305(sample->key, sample->plaintext, blocks,
				       blocks);
		else
			carry_prone_message(sample->plaintext, sample->len);
		oracle(subject->adapter, sample);
		check_every_way(subject, sample);
	}
}

static const struct known_answer examples[] = {
	{
		.origin = "RFC 8439, 2.5.2",
		.key = "85d6be7857556d337f4452fe42d506a8"
		       "0103808afb0db2fd4abff6af4149f51b",
		.text = "Cryptographic Forum Research Group",
		.tag = "a8061dc1305136c6c22b8baf0c0127a9",
	},
	{
		.origin = "RFC 8439, A.3, #4",
		.key = KEY_1C92,
		.text = JABBERWOCKY_TEXT,
		.tag = "4541669a7eaaee61e708dc7cbcc5eb62",
	},
	{
		.origin = "RFC 8439, A.3, #5",
		.key = "02000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "ffffffffffffffffffffffffffffffff",
		.tag = "03000000000000000000000000000000",
	},
	{
		.origin = "RFC 8439, A.3, #6",
		.key = "02000000000000000000000000000000"
		       "ffffffffffffffffffffffffffffffff",
		.plaintext = "02000000000000000000000000000000",
		.tag = "03000000000000000000000000000000",
	},
	{
		.origin = "RFC 8439, A.3, #7",
		.key = "01000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "fffffffffffffffffffffffffffffffff0ffffffffffffff"
			     "ffffffffffffffff11000000000000000000000000000000",
		.tag = "05000000000000000000000000000000",
	},
	{
		.origin = "RFC 8439, A.3, #8",
		.key = "01000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "fffffffffffffffffffffffffffffffffbfefefefefefefe"
			     "fefefefefefefefe01010101010101010101010101010101",
		.tag = "00000000000000000000000000000000",
	},
	{
		.origin = "RFC 8439, A.3, #9",
		.key = "02000000000000000000000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "fdffffffffffffffffffffffffffffff",
		.tag = "faffffffffffffffffffffffffffffff",
	},
	{
		.origin = "RFC 8439, A.3, #10",
		.key = "01000000000000000400000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "e33594d7505e43b900000000000000003394d7505e4379cd"
			     "010000000000000000000000000000000000000000000000"
			     "01000000000000000000000000000000",
		.tag = "14000000000000005500000000000000",
	},
	{
		.origin = "RFC 8439, A.3, #11",
		.key = "01000000000000000400000000000000"
		       "00000000000000000000000000000000",
		.plaintext = "e33594d7505e43b900000000000000003394d7505e4379cd"
			     "010000000000000000000000000000000000000000000000",
		.tag = "13000000000000000000000000000000",
	},
	{}
};

ADAPTER(poly1305) = {
	.alg.name = "poly1305",
	.family = WEFT_FAMILY_POLY1305,
	.batch_size = CHACHA_BATCH,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_poly1305_ctx),
	.start = start,
	.update = update,
	.finish = finish,
	.oracle = oracle,
	.known_answers = examples,
	.check_vector_files = check_vector_files,
	.check_edge_cases = check_carries,
};
