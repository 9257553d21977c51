// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES-CMAC. */
#include "aes/cmac.h"
#include "aes_family.h"

static void expand_key(const struct request *request)
{
	weft_cmac_expand_key(request->tier, request->expanded_key, request->key,
			     request->key_len);
}

static int one_shot(const struct request *request)
{
	struct weft_cbc_mac_state state;

	cbc_mac_start(&state);
	weft_cmac_finish(request->tier, request->expanded_key, &state,
			 request->src, request->len, request->tag);
	return 0;
}

static void start(const struct request *request)
{
	cbc_mac_start(request->state);
}

static void update(const struct request *request, u8 *dst, const u8 *src,
		   size_t len)
{
	weft_cmac_update(request->tier, request->expanded_key, request->state,
			 src, len);
}

static int finish(const struct request *request)
{
	weft_cmac_finish(request->tier, request->expanded_key, request->state,
			 NULL, 0, request->tag);
	return 0;
}

#define EXAMPLE(document, bits, message, mac)                                 \
	{                                                                     \
		.origin = document ", AES-" #bits,                            \
		.key = SP_800_38_KEY_##bits, .plaintext = message, .tag = mac \
	}

/* clang-format off */
static const struct known_answer examples[] = {
	EXAMPLE("RFC 4493",   128, "",                "bb1d6929e95937287fa37d129b756746"),
	EXAMPLE("RFC 4493",   128, SP_800_38_TEXT_16, "070a16b46b4d4144f79bdd9dd04a287c"),
	EXAMPLE("RFC 4493",   128, SP_800_38_TEXT_40, "dfa66747de9ae63030ca32611497c827"),
	EXAMPLE("RFC 4493",   128, SP_800_38_TEXT,    "51f0bebf7e3b9d92fc49741779363cfe"),
	EXAMPLE("SP 800-38B", 192, "",                "d17ddf46adaacde531cac483de7a9367"),
	EXAMPLE("SP 800-38B", 192, SP_800_38_TEXT_16, "9e99a7bf31e710900662f65e617c5184"),
	EXAMPLE("SP 800-38B", 192, SP_800_38_TEXT_40, "8a1de5be2eb31aad089a82e6ee908b0e"),
	EXAMPLE("SP 800-38B", 192, SP_800_38_TEXT,    "a1d5df0eed790f794d77589659f39a11"),
	EXAMPLE("SP 800-38B", 256, "",                "028962f61b7bf89efc6b551f4667d983"),
	EXAMPLE("SP 800-38B", 256, SP_800_38_TEXT_16, "28a7023f452e8f82bd4bf28d8c37c35c"),
	EXAMPLE("SP 800-38B", 256, SP_800_38_TEXT_40, "aaf3d8f1de5640c232f5b169b9c911e6"),
	EXAMPLE("SP 800-38B", 256, SP_800_38_TEXT,    "e1992190549f6ed5696a2c056c315410"),
	{}
};

/* clang-format on */

ADAPTER(aes_cmac) = {
	.name = "aes-cmac",
	.alg.name = "cmac-aes",
	.family = WEFT_FAMILY_CMAC,
	.batch_size = WEFT_CBC_MAC_HELD_BYTES,
	.max_tail = WEFT_CBC_MAC_HELD_BYTES,
	.always_simd = true,
	.scalar_key_setup = true,
	EXPANDED_KEY(struct weft_aes_cmac_key),
	.expand_key = expand_key,
	.one_shot = one_shot,
	STREAM_STATE(struct weft_cbc_mac_state),
	.separate_calls = true,
	.start = start,
	.update = update,
	.finish = finish,
	.oracle = oracle_aes_cmac,
	.known_answers = examples,
};
