// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Stand-ins for the cores of ChaCha, Poly1305, their AEAD and Salsa. */
#include "invariants.h"

#define BLOCK WEFT_CHACHA_BLOCK_SIZE
#define MAC_BLOCK WEFT_POLY1305_BLOCK_SIZE
#define WIDEST_BATCH WEFT_STREAM_BATCH_BYTES(WEFT_MAX_VEC_BYTES)

/* These are macros, so that a failure names the core. */
#define batch_bytes(tier) WEFT_STREAM_BATCH_BYTES(weft_vec_bytes(tier))
#define set_bytes(tier) WEFT_STREAM_SET_BYTES(weft_vec_bytes(tier))

/* What a fused core can absorb beside one batch. */
#define fits_beside_batch(tier, len)                            \
	((len) % MAC_BLOCK == 0 &&                              \
	 (len) <= ((tier) == WEFT_TIER_generic ? WIDEST_BATCH : \
						 batch_bytes(tier)))

/* CBMC would allow an overrun of the buffer that stays inside the stream. */
#define in_keystream_buffer(p, len)                              \
	(writable(p, len) &&                                     \
	 __CPROVER_OBJECT_SIZE(p) == chacha_ghost.stream_size && \
	 !__CPROVER_same_object(p, message.destination) &&       \
	 offset_of(p) >= chacha_ghost.buffer_offset &&           \
	 offset_of(p) + (len) <= chacha_ghost.buffer_offset + WIDEST_BATCH)

#define in_destination(p, len) \
	(writable(p, len) && __CPROVER_same_object(p, message.destination))

#define write_keystream(state, out, len)                           \
	({                                                         \
		require(in_keystream_buffer(out, len));            \
		require(__CPROVER_same_object(out, state));        \
		__CPROVER_havoc_slice(keystream_of(state)->buffer, \
				      WIDEST_BATCH);               \
	})

#define use_cipher(state)                        \
	({                                       \
		require(cipher_is_keyed(state)); \
		(state)->counter = any(u32);     \
	})

#define use_mac(mac)                        \
	({                                  \
		require(mac_is_keyed(mac)); \
		any_accumulator(mac);       \
	})

#define write_tag(tag)                                              \
	({                                                          \
		require(writable(tag, WEFT_POLY1305_TAG_SIZE));     \
		__CPROVER_havoc_slice(tag, WEFT_POLY1305_TAG_SIZE); \
	})

struct chacha_ghost chacha_ghost;

void clear_own_ghosts(void)
{
	message = (struct message){};
	chacha_ghost = (struct chacha_ghost){};
}

static struct weft_keystream *keystream_of(struct weft_stream_state *state)
{
	return (void *)((u8 *)state - offsetof(struct weft_keystream, state));
}

static void any_accumulator(struct weft_poly1305_state *mac)
{
	mac->h[0] = any(u64);
	mac->h[1] = any(u64);
	mac->h[2] = any(u64);
	assume(mac->h[2] <= 4);
}

void core_xor(enum weft_tier tier, u8 *dst, const u8 *src, const u8 *pad,
	      size_t len)
{
	require(may_run(tier));
	require(len <= WEFT_XOR_MAX_BYTES);
	require(in_keystream_buffer(pad, len));
	write_text(dst, src, len);
}

void core_wipe(enum weft_tier tier, void *secrets, size_t len)
{
	require(may_run(tier));
	require(len % WEFT_WIPE_UNIT == 0 && len <= WEFT_WIPE_MAX_BYTES);
	require(writable(secrets, len));
	if (__CPROVER_OBJECT_SIZE(secrets) == chacha_ghost.stream_size) {
		require(offset_of(secrets) == 0);
		require(len <= chacha_ghost.buffer_offset + WIDEST_BATCH);
		__CPROVER_havoc_slice(secrets, chacha_ghost.buffer_offset +
						       WIDEST_BATCH);
	} else {
		__CPROVER_havoc_object(secrets);
		chacha_ghost.powers_tier = WEFT_TIER_generic;
	}
}

void core_chacha_keystream(enum weft_tier tier, struct weft_stream_state *state,
			   u8 *out, size_t blocks)
{
	require(may_run(tier));
	require(blocks >= 1 && blocks <= batch_bytes(tier) / BLOCK);
	use_cipher(state);
	write_keystream(state, out, round_up(blocks * BLOCK, set_bytes(tier)));
}

void core_chacha_batches(enum weft_tier tier, struct weft_stream_state *state,
			 u8 *dst, const u8 *src, size_t len, void *scratch)
{
	require(may_run(tier));
	require(whole_units(len, batch_bytes(tier), WEFT_SECTION_BYTES));
	require(!(offset_of(scratch) & (weft_vec_bytes(tier) - 1)));
	use_cipher(state);
	write_text(dst, src, len);
	write_keystream(state, scratch,
			min(2 * batch_bytes(tier), WIDEST_BATCH));
}

void core_chacha_short(enum weft_tier tier,
		       const struct weft_stream_state *state, u8 *dst,
		       const u8 *src, size_t len)
{
	require(in_section(tier));
	require(len <= set_bytes(tier));
	require(cipher_is_keyed(state) && state->double_rounds == 10);
	write_text(dst, src, len);
}

void weft_hchacha_generic(u8 *subkey, const u8 *key, const u8 *nonce,
			  u32 double_rounds)
{
	require(double_rounds == 6 || double_rounds == 10);
	require(readable(key, WEFT_CHACHA_KEY_SIZE));
	require(readable(nonce, WEFT_HCHACHA_NONCE_SIZE));
	require(writable(subkey, WEFT_CHACHA_KEY_SIZE));
	require(apart(subkey, WEFT_CHACHA_KEY_SIZE, key, WEFT_CHACHA_KEY_SIZE));
	__CPROVER_havoc_slice(subkey, WEFT_CHACHA_KEY_SIZE);
}

void core_salsa_keystream(enum weft_tier tier, struct weft_stream_state *state,
			  u8 *out, size_t blocks)
{
	require(state->double_rounds == 10);
	core_chacha_keystream(tier, state, out, blocks);
}

void core_salsa_batches(enum weft_tier tier, struct weft_stream_state *state,
			u8 *dst, const u8 *src, size_t len, void *scratch)
{
	require(state->double_rounds == 10);
	core_chacha_batches(tier, state, dst, src, len, scratch);
}

void weft_hsalsa_generic(u8 *subkey, const u8 *key, const u8 *nonce)
{
	weft_hchacha_generic(subkey, key, nonce, 10);
}

void weft_poly1305_setkey_generic(struct weft_poly1305_state *state,
				  const u8 *key)
{
	require(readable(key, WEFT_POLY1305_KEY_SIZE));
	require(apart(state, sizeof(*state), key, WEFT_POLY1305_KEY_SIZE));
	*state = any(struct weft_poly1305_state);
	assume(mac_is_keyed(state));
}

#define absorb(mac, data, len)                                  \
	({                                                      \
		require(readable(data, len));                   \
		require(apart(mac, sizeof(*(mac)), data, len)); \
		use_mac(mac);                                   \
	})

void weft_poly1305_blocks_generic(struct weft_poly1305_state *state,
				  const u8 *data, size_t len, u64 pad_bit)
{
	require(whole_units(len, MAC_BLOCK, WEFT_SECTION_BYTES));
	require(pad_bit == 1 || (pad_bit == 0 && len == MAC_BLOCK));
	absorb(state, data, len);
}

void weft_poly1305_tag_generic(const struct weft_poly1305_state *state, u8 *tag)
{
	require(mac_is_keyed(state));
	require(apart(state, sizeof(*state), tag, WEFT_POLY1305_TAG_SIZE));
	write_tag(tag);
}

void weft_poly1305_short_generic(const u8 *key, u8 *tag, const u8 *data,
				 size_t len)
{
	require(len < WEFT_POLY1305_SHORT_BYTES);
	require(readable(key, WEFT_POLY1305_KEY_SIZE));
	require(readable(data, len));
	write_tag(tag);
}

void core_poly1305_powers(enum weft_tier tier,
			  const struct weft_poly1305_state *state,
			  struct weft_poly1305_powers *powers, size_t stride)
{
	require(in_section(tier));
	require(stride >= 1 && stride <= WEFT_POLY1305_MAX_STRIDE);
	require(mac_is_keyed(state));
	*powers = any(struct weft_poly1305_powers);
	powers->stride = stride;
	chacha_ghost.powers_tier = tier;
}

void core_poly1305_groups(enum weft_tier tier,
			  struct weft_poly1305_state *state,
			  const struct weft_poly1305_powers *powers,
			  const u8 *data, size_t len)
{
	require(in_section(tier));
	require(whole_units(len,
			    WEFT_POLY1305_GROUP_BYTES(weft_vec_bytes(tier)),
			    WEFT_SECTION_BYTES));
	require(powers_are_made(powers, tier));
	absorb(state, data, len);
}

void core_chachapoly_keystream(enum weft_tier tier,
			       struct weft_stream_state *state, u8 *out,
			       size_t blocks, struct weft_poly1305_state *mac,
			       const u8 *text, size_t text_len)
{
	require(state->double_rounds == 10);
	require(fits_beside_batch(tier, text_len));
	require(!__CPROVER_same_object(out, text));
	core_chacha_keystream(tier, state, out, blocks);
	absorb(mac, text, text_len);
}

void core_chachapoly_open(enum weft_tier tier, struct weft_stream_state *state,
			  u8 *dst, const u8 *src, size_t len,
			  struct weft_poly1305_state *mac)
{
	require(may_run(tier));
	require(state->double_rounds == 10);
	require(whole_units(len, batch_bytes(tier), WEFT_SECTION_BYTES));
	use_cipher(state);
	use_mac(mac);
	write_text(dst, src, len);
}

void core_chachapoly_seal(enum weft_tier tier, struct weft_stream_state *state,
			  u8 *dst, const u8 *src, size_t len,
			  struct weft_poly1305_state *mac, size_t backlog)
{
	require(fits_beside_batch(tier, backlog));
	require(in_destination(dst - backlog, backlog));
	core_chachapoly_open(tier, state, dst, src, len, mac);
}

void weft_chachapoly_mac_start_generic(struct weft_poly1305_state *mac,
				       const u8 *key, const u8 *ad,
				       size_t ad_len)
{
	require(ad_len < WEFT_POLY1305_SHORT_BYTES);
	weft_poly1305_setkey_generic(mac, key);
	absorb(mac, ad, ad_len);
}

void weft_chachapoly_mac_finish_generic(struct weft_poly1305_state *mac,
					u8 *tag, const u8 *text, size_t len,
					u64 total_ad_len, u64 total_len)
{
	require(len <= WIDEST_BATCH);
	require(apart(tag, WEFT_POLY1305_TAG_SIZE, text, len));
	absorb(mac, text, len);
	weft_poly1305_tag_generic(mac, tag);
}
