// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>

#include "adiantum.h"
#include "chacha.h"
#include "template/test.h"

#define BLOCK 16
#define NH_CHUNK 1024
#define NH_PASSES 4

/* The start of the key's stream under the nonce 1. */
struct subkeys {
	u8 aes[32];
	u8 tweak_r[BLOCK];
	u8 message_r[BLOCK];
	u8 nh[NH_CHUNK + (NH_PASSES - 1) * BLOCK];
};

static void start_poly1305(crypto_onetimeauth_state *state, const u8 r[BLOCK])
{
	u8 key[2 * BLOCK] = {};

	memcpy(key, r, BLOCK);
	crypto_onetimeauth_init(state, key);
}

static void add_poly1305(u8 sum[BLOCK], crypto_onetimeauth_state *state)
{
	u8 digest[BLOCK];

	crypto_onetimeauth_final(state, digest);
	sodium_add(sum, digest, BLOCK);
}

static u64 nh_pass(const u8 *key, const u8 *chunk, size_t len)
{
	u64 sum = 0;

	for (size_t done = 0; done < len; done += BLOCK) {
		u8 unit[BLOCK] = {};
		u32 word[4];

		memcpy(unit, chunk + done, min_t(size_t, BLOCK, len - done));
		for (int i = 0; i < 4; i++)
			word[i] = get_unaligned_le32(unit + 4 * i) +
				  get_unaligned_le32(key + done + 4 * i);
		sum += (u64)word[0] * word[2] + (u64)word[1] * word[3];
	}
	return sum;
}

static void add_tweak_hash(u8 sum[BLOCK], const struct subkeys *keys,
			   const struct sample *bulk)
{
	crypto_onetimeauth_state state;
	u8 bits[BLOCK] = {};

	put_unaligned_le64(8 * bulk->len, bits);
	start_poly1305(&state, keys->tweak_r);
	crypto_onetimeauth_update(&state, bits, BLOCK);
	crypto_onetimeauth_update(&state, bulk->ad, bulk->ad_len);
	add_poly1305(sum, &state);
}

static void add_message_hash(u8 sum[BLOCK], const struct subkeys *keys,
			     const struct sample *bulk)
{
	crypto_onetimeauth_state state;

	start_poly1305(&state, keys->message_r);
	for (size_t done = 0; done < bulk->len; done += NH_CHUNK) {
		size_t len = min_t(size_t, NH_CHUNK, bulk->len - done);
		u8 digest[sizeof(u64)];

		for (int pass = 0; pass < NH_PASSES; pass++) {
			put_unaligned_le64(nh_pass(keys->nh + pass * BLOCK,
						   bulk->ciphertext + done,
						   len),
					   digest);
			crypto_onetimeauth_update(&state, digest,
						  sizeof(digest));
		}
	}
	add_poly1305(sum, &state);
}

void adiantum_to_xchacha12(struct sample *message)
{
	const u8 subkey_iv[32] = { 1 };
	struct subkeys keys = {};
	u8 *nonce = message->iv;

	assert_true(message->len >= BLOCK);
	oracle_xchacha12((u8 *)&keys, (u8 *)&keys, sizeof(keys), message->key,
			 subkey_iv);

	message->len -= BLOCK;
	memset(message->iv, 0, sizeof(message->iv));
	memcpy(nonce, message->ciphertext + message->len, BLOCK);
	add_tweak_hash(nonce, &keys, message);
	add_message_hash(nonce, &keys, message);
	nonce[BLOCK] = 1;
	message->ad_len = 0;
}
