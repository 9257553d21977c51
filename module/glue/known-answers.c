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
 * From libsodium. The key is the pattern's first 32 bytes, and the nonce or IV
 * follows it. Each length of the pattern gives two results: what
 * XChaCha20-Poly1305 seals it to, with the same bytes as associated data; and
 * the Poly1305 tag of its ChaCha20 ciphertext. This is the tag of all those
 * results.
 */
static const u8 expected_tag[WEFT_POLY1305_TAG_SIZE] __initconst = {
	0xc6, 0xac, 0x08, 0xbc, 0x0a, 0x9a, 0x77, 0x4f,
	0xe5, 0xa5, 0x97, 0x52, 0xa7, 0x39, 0x21, 0xd4,
};

/* Seals. The AEAD and the bare cipher must undo it, and a forgery fail. */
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

	buf->sealed[len / 2] ^= 1;
	if (!weft_chachapoly_open(&params, buf->opened, buf->sealed,
				  buf->pattern))
		return false;
	buf->sealed[len / 2] ^= 1;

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

/* Short messages take other cores here than they do inside the AEAD. */
static void __init encrypt_and_mac(enum weft_tier tier, struct buffers *buf,
				   size_t len, u8 tag[WEFT_POLY1305_TAG_SIZE])
{
	const u8 *key = buf->pattern;

	weft_chacha_crypt(tier, WEFT_CHACHA20, key, key + WEFT_CHACHA_KEY_SIZE,
			  buf->opened, buf->pattern, len);
	weft_poly1305_mac(tier, key, tag, buf->opened, len);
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
		encrypt_and_mac(tier, buf, len, tag);
		weft_poly1305_stream_update(&mac, tier, tag, sizeof(tag));
	}
	weft_poly1305_stream_finish(&mac, tag);
	kfree(buf);

	return right && !memcmp(tag, expected_tag, sizeof(tag)) ? 0 : -EBADMSG;
}
