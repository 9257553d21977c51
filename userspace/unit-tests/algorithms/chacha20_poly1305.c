// SPDX-License-Identifier: GPL-2.0 OR MIT
/* ChaCha20-Poly1305 and XChaCha20-Poly1305. */
#include <sodium.h>
#include <stdlib.h>

#include "algorithms.h"
#include "chachapoly/chachapoly.h"
#include "oracles/poly1305_carries.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

#define BLOCK WEFT_POLY1305_BLOCK_SIZE

struct variant {
	enum weft_chacha20poly1305_variant id;
	typeof(crypto_aead_chacha20poly1305_ietf_encrypt_detached) *seal;
	typeof(crypto_stream_chacha20_ietf) *keystream;
};

static const struct variant *variant_of(const struct adapter *adapter)
{
	return adapter->variant;
}

static struct weft_chachapoly_params params_of(const struct request *request)
{
	return (struct weft_chachapoly_params){
		.tier = request->tier,
		.variant = variant_of(request->adapter)->id,
		.key = request->key,
		.nonce = request->iv,
		.ad_len = request->ad_len,
		.len = request->len,
	};
}

static int one_shot(const struct request *request)
{
	const struct weft_chachapoly_params params = params_of(request);

	if (request->direction == INVERSE)
		return weft_chachapoly_open(&params, request->dst, request->src,
					    request->ad);
	weft_chachapoly_seal(&params, request->dst, request->src, request->ad);
	return 0;
}

static void start(const struct request *request)
{
	const struct weft_chachapoly_params params = params_of(request);

	weft_chachapoly_stream_start(request->state, &params,
				     request->direction == INVERSE);
}

static void update_ad(const struct request *request, const u8 *ad, size_t len)
{
	weft_chachapoly_stream_ad(request->state, ad, len);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_chachapoly_stream_update(request->state, dst, src, len);
}

static int finish(const struct request *request)
{
	if (request->direction == INVERSE)
		return weft_chachapoly_stream_verify(request->state,
						     request->tag);
	weft_chachapoly_stream_tag(request->state, request->tag);
	return 0;
}

static void oracle(const struct adapter *adapter, struct sample *sample)
{
	variant_of(adapter)->seal(sample->ciphertext, sample->tag, NULL,
				  sample->plaintext, sample->len, sample->ad,
				  sample->ad_len, NULL, sample->iv,
				  sample->key);
}

/* Chooses the associated data and the ciphertext, both whole blocks. */
static void steer_mac_input(const struct adapter *adapter,
			    struct sample *sample)
{
	size_t lengths = sample->ad_len + sample->len;
	u8 *mac_input = malloc(lengths + BLOCK);
	u8 mac_key[WEFT_POLY1305_KEY_SIZE];

	assert_non_null(mac_input);
	memcpy(mac_input, sample->ad, sample->ad_len);
	random_fill(mac_input + sample->ad_len, sample->len);
	put_unaligned_le64(sample->ad_len, mac_input + lengths);
	put_unaligned_le64(sample->len, mac_input + lengths + sizeof(u64));

	variant_of(adapter)->keystream(mac_key, sizeof(mac_key), sample->iv,
				       sample->key);
	steer_poly1305(mac_key, mac_input, lengths / BLOCK + 1,
		       lengths / BLOCK);
	memcpy(sample->ad, mac_input, sample->ad_len);
	memcpy(sample->ciphertext, mac_input + sample->ad_len, sample->len);
	free(mac_input);
}

static void check_carries(const struct subject *subject)
{
	for (size_t i = repeats(600); i; i--) {
		size_t ad_blocks = random_below(4) ? random_below(2) :
						     carry_block_count();
		struct sample *sample = sample_new(subject->adapter,
						   ad_blocks * BLOCK,
						   carry_block_count() * BLOCK);

		sample->origin = "carries";
		if (random_below(4)) {
			steer_mac_input(subject->adapter, sample);
		} else {
			carry_prone_message(sample->ad, sample->ad_len);
			carry_prone_message(sample->ciphertext, sample->len);
		}
		sample_complete_from_ciphertext(subject->adapter, sample);
		check_every_way(subject, sample);
	}
}

static const struct known_answer rfc_examples[] = {
	{
		.origin = "RFC 8439, 2.8.2",
		.key = KEY_FROM_80,
		.iv = "070000004041424344454647",
		.ad = "50515253c0c1c2c3c4c5c6c7",
		.text = SUNSCREEN_TEXT,
		.ciphertext = "d31a8d34648e60db7b86afbc53ef7ec2a4aded51296e08fe"
			      "a9e2b5a736ee62d63dbea45e8ca9671282fafb69da92728b"
			      "1a71de0a9e060b2905d6a5b67ecd3b3692ddbd7f2d778b8c"
			      "9803aee328091b58fab324e4fad675945585808b4831d7bc"
			      "3ff4def08e4b7a9de576d26586cec64b6116",
		.tag = "1ae10b594f09e26a7e902ecbd0600691",
	},
	{
		.origin = "RFC 8439, A.5",
		.key = KEY_1C92,
		.iv = "000000000102030405060708",
		.ad = "f33388860000000000004e91",
		.text = "Internet-Drafts are draft documents valid for a "
			"maximum of six months and may be updated, "
			"replaced, or obsoleted by other documents at any"
			" time. It is inappropriate to use "
			"Internet-Drafts as reference material or to cite"
			" them other than as /\u201cwork in "
			"progress./\u201d",
		.ciphertext = "64a0861575861af460f062c79be643bd5e805cfd345cf389"
			      "f108670ac76c8cb24c6cfc18755d43eea09ee94e382d26b0"
			      "bdb7b73c321b0100d4f03b7f355894cf332f830e710b97ce"
			      "98c8a84abd0b948114ad176e008d33bd60f982b1ff37c855"
			      "9797a06ef4f0ef61c186324e2b3506383606907b6a7c02b0"
			      "f9f6157b53c867e4b9166c767b804d46a59b5216cde7a4e9"
			      "9040c5a40433225ee282a1b0a06c523eaf4534d7f83fa115"
			      "5b0047718cbc546a0d072b04b3564eea1b422273f548271a"
			      "0bb2316053fa76991955ebd63159434ecebb4e466dae5a10"
			      "73a6727627097a1049e617d91d361094fa68f0ff77987130"
			      "305beaba2eda04df997b714d6c6f2c29a6ad5cb4022b0270"
			      "9b",
		.tag = "eead9d67890cbb22392336fea1851f38",
	},
	{}
};

static const struct known_answer draft_examples[] = {
	{
		.origin = "draft-irtf-cfrg-xchacha-03, A.3.1",
		.key = KEY_FROM_80,
		.iv = "404142434445464748494a4b4c4d4e4f5051525354555657",
		.ad = "50515253c0c1c2c3c4c5c6c7",
		.text = SUNSCREEN_TEXT,
		.ciphertext = "bd6d179d3e83d43b9576579493c0e939572a1700252bfacc"
			      "bed2902c21396cbb731c7f1b0b4aa6440bf3a82f4eda7e39"
			      "ae64c6708c54c216cb96b72e1213b4522f8c9ba40db5d945"
			      "b11b69b982c1bb9e3f3fac2bc369488f76b2383565d3fff9"
			      "21f9664c97637da9768812f615c68b13b52e",
		.tag = "c0875924c1c7987947deafd8780acf49",
	},
	{}
};

#define CHACHAPOLY_FAMILY                                             \
	.family = WEFT_FAMILY_CHACHAPOLY, .batch_size = CHACHA_BATCH, \
	.invertible = true, .one_shot = one_shot,                     \
	STREAM_STATE(struct weft_chachapoly_stream), .start = start,  \
	.update_ad = update_ad, .update = update, .finish = finish,   \
	.oracle = oracle, .check_edge_cases = check_carries

ADAPTER(chacha20_poly1305) = {
	CHACHAPOLY_FAMILY,
	.name = "chacha20-poly1305",
	.alg.name = "rfc7539",
	.known_answers = rfc_examples,
	.variant =
		&(const struct variant){
			.id = WEFT_CHACHA20POLY1305,
			.seal = crypto_aead_chacha20poly1305_ietf_encrypt_detached,
			.keystream = crypto_stream_chacha20_ietf,
		},
};

ADAPTER(xchacha20_poly1305) = {
	CHACHAPOLY_FAMILY,
	.name = "xchacha20-poly1305",
	.alg.name = "xchacha20poly1305",
	.known_answers = draft_examples,
	.variant =
		&(const struct variant){
			.id = WEFT_XCHACHA20POLY1305,
			.seal = crypto_aead_xchacha20poly1305_ietf_encrypt_detached,
			.keystream = crypto_stream_xchacha20,
		},
};
