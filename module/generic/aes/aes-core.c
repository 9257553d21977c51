// SPDX-License-Identifier: GPL-2.0 OR MIT
/* AES's key schedule and single blocks. The contracts are in cores.h. */
#include "aes/rounds.h"

/* With the same word in every column, ShiftRows() changes nothing. */
#define sub_word aes_sub_and_shift

#define splat_word(v, n) shuffle_words(v, v, n, n, n, n)

/* Each word becomes the XOR of itself and all those before it. */
static __always_inline vec32 running_xor(vec32 w)
{
	w ^= (vec32)((vec64)w << 32);
	return w ^ shuffle_words(w, (vec32){}, Y(0), Y(0), 1, 1);
}

/* The first word of each key's worth, and the three after it. */
static __always_inline vec32 next_four_words(vec32 earlier, vec32 previous,
					     u32 rcon)
{
	return running_xor(earlier) ^ vec_splat(rcon) ^
	       sub_word(vec_rol32(previous, 24));
}

/* A key of @len bytes is four words in @head, and 0, 2 or 4 more in @rest. */
static __always_inline void expand(struct weft_aes_schedule *forward,
				   const u8 *key, size_t len)
{
	const u32 rounds = len / 4 + 6;
	u8 *out = (u8 *)forward->keys, *last = out + rounds * 16;
	vec32 head = vec_load_quad(key), rest = vec_load_quad(key + len - 16);

	if (len == WEFT_AES_192_KEY_SIZE)
		rest = vec_rotate_words(rest, 2);

	for (u32 rcon = 1; out < last; rcon = rcon << 1 ^ (rcon >> 7) * 0x11b) {
		quad_store(out, vec_quad(head, 0));
		/* AES-192's two surplus words are overwritten next. */
		if (len > WEFT_AES_128_KEY_SIZE)
			quad_store(out + 16, vec_quad(rest, 0));
		out += len;

		if (len == WEFT_AES_128_KEY_SIZE) {
			head = next_four_words(head, splat_word(head, 3), rcon);
		} else if (len == WEFT_AES_192_KEY_SIZE) {
			head = next_four_words(head, splat_word(rest, 1), rcon);
			rest = running_xor(rest) ^ splat_word(head, 3);
		} else {
			head = next_four_words(head, splat_word(rest, 3), rcon);
			rest = running_xor(rest) ^
			       sub_word(splat_word(head, 3));
		}
	}
	quad_store(last, vec_quad(head, 0));
	forward->rounds = rounds;
}

void CORE(aes_expand)(struct weft_aes_schedule *forward, const u8 *key,
		      size_t len)
{
	if (len == WEFT_AES_128_KEY_SIZE)
		expand(forward, key, WEFT_AES_128_KEY_SIZE);
	else if (len == WEFT_AES_192_KEY_SIZE)
		expand(forward, key, WEFT_AES_192_KEY_SIZE);
	else
		expand(forward, key, WEFT_AES_256_KEY_SIZE);
}

void CORE(aes_invert)(struct weft_aes_schedule *inverse,
		      const struct weft_aes_schedule *forward)
{
	const size_t rounds = forward->rounds;

	quad_store(inverse->keys[0], quad_load(forward->keys[rounds]));
	for (size_t i = 1; i < rounds; i++)
		quad_store(inverse->keys[i],
			   aes_inverse_mix_columns(
				   quad_load(forward->keys[rounds - i])));
	quad_store(inverse->keys[rounds], quad_load(forward->keys[0]));
	inverse->rounds = rounds;
}

void CORE(aes_cipher)(const struct weft_aes_schedule *forward, u8 *dst,
		      const u8 *src)
{
	vec32 x = aes_vector(vec_load_quad(src), forward, false);

	quad_store(dst, vec_quad(x, 0));
}

void CORE(aes_inverse_cipher)(const struct weft_aes_schedule *inverse, u8 *dst,
			      const u8 *src)
{
	vec32 x = aes_vector(vec_load_quad(src), inverse, true);

	quad_store(dst, vec_quad(x, 0));
}
