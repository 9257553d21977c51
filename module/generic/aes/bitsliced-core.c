// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The generic tier of the AES cores. Their contracts are in cores.h. */
#include "aes/bitsliced.h"
#include "aes/partial.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

/* Each byte's lowest bit is its place in the planes. */
static __always_inline u32 sub_word(u32 word)
{
	const u32 places = 0x01010101;
	u64 x[PLANES];

	unrolled_for(i, PLANES)
		x[i] = word >> i & places;
	sub_bytes(x, false);

	word = 0;
	unrolled_for(i, PLANES)
		word |= (x[i] & places) << i;
	return word;
}

void CORE(aes_expand)(struct weft_aes_schedule *forward, const u8 *key,
		      size_t len)
{
	const u32 rounds = len / 4 + 6;
	u8 *out = (u8 *)forward->keys;
	size_t at, in_key = 0;
	u32 word = 0, rcon = 1;

	for (at = 0; at < len; at += 4) {
		word = get_unaligned_le32(key + at);
		put_unaligned_le32(word, out + at);
	}

	for (; at < (rounds + 1) * BLOCK; at += 4) {
		if (!in_key || (len == WEFT_AES_256_KEY_SIZE && in_key == 16))
			word = sub_word(word);
		if (!in_key) {
			word = rol32(word, 24) ^ rcon;
			rcon = rcon << 1 ^ (rcon >> 7) * 0x11b;
		}
		word ^= get_unaligned_le32(out + at - len);
		put_unaligned_le32(word, out + at);
		in_key = in_key + 4 < len ? in_key + 4 : 0;
	}
	forward->rounds = rounds;
}

void CORE(aes_invert)(struct weft_aes_schedule *inverse,
		      const struct weft_aes_schedule *forward)
{
	const size_t rounds = forward->rounds;
	u64 x[PLANES];

	for (size_t i = 0; i <= rounds; i++) {
		load_copies(x, forward->keys[rounds - i]);
		if (i && i < rounds) {
			slice(x);
			inverse_mix_columns(x);
			unslice(x);
		}
		store_first(inverse->keys[i], x);
	}
	inverse->rounds = rounds;
}

static __always_inline void
crypt_block(const struct weft_aes_schedule *schedule, u8 *dst, const u8 *src,
	    bool inverse)
{
	u64 batch[PLANES];

	load_copies(batch, src);
	crypt_batch(batch, schedule, inverse);
	store_first(dst, batch);
}

void CORE(aes_cipher)(const struct weft_aes_schedule *forward, u8 *dst,
		      const u8 *src)
{
	crypt_block(forward, dst, src, false);
}

void CORE(aes_inverse_cipher)(const struct weft_aes_schedule *inverse, u8 *dst,
			      const u8 *src)
{
	crypt_block(inverse, dst, src, true);
}

void CORE(ctr_short)(const struct weft_aes_schedule *forward, u8 *dst,
		     const u8 *src, size_t len, const u8 *nonce, u32 count)
{
	u64 batch[PLANES];

	for (size_t at = 0; at < len; at += BLOCK) {
		const size_t place = at / BLOCK % BATCH;
		u64 low, high;

		if (!place) {
			unrolled_for(i, BATCH) {
				u64 last = __builtin_bswap32(count++);

				batch[LOW_HALF(i)] = get_unaligned_le64(nonce);
				batch[HIGH_HALF(i)] =
					get_unaligned_le32(nonce + 8) |
					last << 32;
			}
			crypt_batch(batch, forward, false);
		}

		low = batch[LOW_HALF(place)];
		high = batch[HIGH_HALF(place)];
		if (len - at < BLOCK) {
			xor_partial_block(dst + at, src + at, len - at, low,
					  high);
			break;
		}
		low ^= get_unaligned_le64(src + at);
		high ^= get_unaligned_le64(src + at + 8);
		put_unaligned_le64(low, dst + at);
		put_unaligned_le64(high, dst + at + 8);
	}
}

static __always_inline void xts_short(XTS_PARAMETERS, bool inverse)
{
	u64 batch[PLANES];

	for (size_t left = len / BLOCK; left;) {
		const size_t blocks = min_t(size_t, left, BATCH);
		u64 low = get_unaligned_le64(tweak);
		u64 high = get_unaligned_le64(tweak + 8);

		unrolled_for(i, PLANES)
			batch[i] = 0;
		for (size_t i = 0; i < blocks; i++, src += BLOCK) {
			batch[LOW_HALF(i)] = get_unaligned_le64(src) ^ low;
			batch[HIGH_HALF(i)] = get_unaligned_le64(src + 8) ^
					      high;
			times_x(&low, &high);
		}

		crypt_batch(batch, schedule, inverse);

		/* Making the tweaks again spares the stack. */
		low = get_unaligned_le64(tweak);
		high = get_unaligned_le64(tweak + 8);
		for (size_t i = 0; i < blocks; i++, dst += BLOCK) {
			put_unaligned_le64(batch[LOW_HALF(i)] ^ low, dst);
			put_unaligned_le64(batch[HIGH_HALF(i)] ^ high, dst + 8);
			times_x(&low, &high);
		}
		put_unaligned_le64(low, tweak);
		put_unaligned_le64(high, tweak + 8);
		left -= blocks;
	}
}

void CORE(xts_encrypt_short)(XTS_PARAMETERS)
{
	xts_short(schedule, dst, src, len, tweak, false);
}

void CORE(xts_decrypt_short)(XTS_PARAMETERS)
{
	xts_short(schedule, dst, src, len, tweak, true);
}
