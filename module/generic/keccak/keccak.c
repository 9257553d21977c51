// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The sponge: absorbing, padding and squeezing, on the state as bytes. */
#include "keccak/keccak.h"

#include "simd.h"

static __always_inline void permute(u64 *lanes, enum weft_tier tier)
{
	call_core_in(WEFT_BITWISE_TIERS, tier,
		     weft_keccak_permute_generic(lanes), keccak_permute, lanes);
}

void weft_keccak_start(struct weft_keccak_state *state, u8 rate, u8 suffix)
{
	memset(state->lanes, 0, sizeof(state->lanes));
	state->rate = rate;
	state->position = 0;
	state->suffix = suffix;
}

static __always_inline void absorb(struct weft_keccak_state *state,
				   enum weft_tier tier, const u8 *data,
				   size_t len)
{
	size_t position = state->position;

	while (len) {
		u8 *next = (u8 *)state->lanes + position;
		size_t piece = min(len, state->rate - position);

		weft_xor_generic(next, next, data, piece);
		data += piece;
		len -= piece;
		position += piece;
		if (position == state->rate) {
			permute(state->lanes, tier);
			position = 0;
		}
	}
	state->position = position;
}

void weft_keccak_update(struct weft_keccak_state *state, enum weft_tier tier,
			const u8 *data, size_t len)
{
	bool permutes = len >= (size_t)(state->rate - state->position);

	absorb(state, tier, data, len);
	if (permutes)
		weft_wipe_generic(NULL, 0);
}

void weft_keccak_finish(struct weft_keccak_state *state, enum weft_tier tier,
			u8 *digest, size_t digest_len)
{
	u8 *bytes = (u8 *)state->lanes;

	bytes[state->position] ^= state->suffix;
	bytes[state->rate - 1] ^= 0x80;

	while (digest_len) {
		size_t piece = min_t(size_t, digest_len, state->rate);

		permute(state->lanes, tier);
		memcpy(digest, bytes, piece);
		digest += piece;
		digest_len -= piece;
	}
	memzero_explicit(state, sizeof(*state));
	weft_wipe_generic(NULL, 0);
}

void weft_keccak_digest(enum weft_tier tier, u8 rate, u8 suffix, u8 *digest,
			size_t digest_len, const u8 *data, size_t len)
{
	struct weft_keccak_state state __no_auto_init;

	weft_keccak_start(&state, rate, suffix);
	absorb(&state, tier, data, len);
	weft_keccak_finish(&state, tier, digest, digest_len);
}
