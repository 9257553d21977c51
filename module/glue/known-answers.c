// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The test that a tier passes before anything uses it, against a faulty
 * compiler, CPU or emulator. The standards' examples are too short to reach
 * most cores, so it runs messages of many lengths, and checks one tag over all
 * the results.
 */
#include <linux/slab.h>

#include "chachapoly/chachapoly.h"
#include "selection.h"

/*
 * Every count of blocks, up to three of the widest batches, with varied tails.
 */
#define LEN_STEP 63
#define LEN_LIMIT 3300

struct buffers {
	u8 pattern[LEN_LIMIT];
	u8 sealed[LEN_LIMIT + WEFT_CHACHAPOLY_TAG_SIZE];
	u8 opened[LEN_LIMIT];
};

/*
 * From libsodium. The key is the pattern's first 32 bytes, and the nonce its
 * next 24. For each length, XChaCha20-Poly1305 seals that much of the pattern,
 * with the same bytes as associated data. This is the Poly1305 tag of the
 * sealed messages.
 */
static const u8 expected_tag[WEFT_POLY1305_TAG_SIZE] __initconst = {
	0x7e, 0x41, 0x8d, 0xd8, 0xa4, 0x4c, 0xdd, 0xc2,
	0xf0, 0xe9, 0x44, 0x5e, 0xc8, 0x6e, 0x22, 0xf2,
};

/* Seals, and checks that both the AEAD and the bare cipher undo it. */
static bool __init round_trip(enum weft_tier tier, struct buffers *buf,
			      size_t len)
{
	const struct weft_chachapoly_params params = {
		.tier = tier,
		.variant = WEFT_XCHACHA20POLY1305,
		.key = buf->pattern,
		.nonce = buf->pattern + WEFT_CHACHA_KEY_SIZE,
		.ad_len = len,
		.len = len,
	};
	/* The AEAD's payload starts at block 1. */
	u8 iv[WEFT_XCHACHA_IV_SIZE] = { [WEFT_XCHACHA20POLY1305_NONCE_SIZE] =
						1 };

	weft_chachapoly_seal(&params, buf->sealed, buf->pattern, buf->pattern);

	memset(buf->opened, 0, len);
	if (weft_chachapoly_open(&params, buf->opened, buf->sealed,
				 buf->pattern) ||
	    memcmp(buf->opened, buf->pattern, len))
		return false;

	memset(buf->opened, 0, len);
	memcpy(iv, params.nonce, WEFT_XCHACHA20POLY1305_NONCE_SIZE);
	weft_chacha_crypt(tier, WEFT_XCHACHA20, params.key, iv, buf->opened,
			  buf->sealed, len);
	return !memcmp(buf->opened, buf->pattern, len);
}

int __init weft_check_known_answers(enum weft_tier tier)
{
	struct buffers *buf = kzalloc(sizeof(*buf), GFP_KERNEL);
	u8 tag[WEFT_POLY1305_TAG_SIZE];
	struct weft_poly1305_ctx mac;
	bool right = true;

	if (!buf)
		return -ENOMEM;
	for (size_t i = 0; i < LEN_LIMIT; i++)
		buf->pattern[i] = i * 167 + i / 256 + 13;

	weft_poly1305_stream_start(&mac, buf->pattern);
	for (size_t len = 0; len < LEN_LIMIT; len += LEN_STEP) {
		right &= round_trip(tier, buf, len);
		weft_poly1305_stream_update(&mac, tier, buf->sealed,
					    len + WEFT_CHACHAPOLY_TAG_SIZE);
	}
	weft_poly1305_stream_finish(&mac, tag);
	kfree(buf);

	return right && !memcmp(tag, expected_tag, sizeof(tag)) ? 0 : -EBADMSG;
}
