// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Stand-ins for the hashes' modes. Each requires what its own proof assumes. */
#include "invariants.h"

#define GENERIC WEFT_TIER_generic

/* It is quicker to forget the whole object than some length of it. */
#define write_bytes(p, len) write_bytes_or(__CPROVER_havoc_object(p), p, len)

/*
 * A finish writes to the output, or else to the start of a state or of a fresh
 * local, where nothing is known to begin with.
 */
#define finish_into(name, tier, digest, digest_len)                        \
	({                                                                 \
		require(name##_takes(tier, digest_len));                   \
		write_bytes_or(require(!offset_of(digest) &&               \
				       (digest_len) <=                     \
					       WEFT_HASH_MAX_DIGEST_SIZE), \
			       digest, digest_len);                        \
	})

#define forget_state(state) forget(state, sizeof(*(state)))

#define take_in(state, data, len)                                     \
	({                                                            \
		require((len) < LENGTH_LIMIT && may_read(data, len)); \
		require(!__CPROVER_same_object(state, data));         \
		forget_state(state);                                  \
	})

#define give_out(name, tier, digest, digest_len)         \
	({                                               \
		require(name##_takes(tier, digest_len)); \
		write_bytes(digest, digest_len);         \
	})

/* @size is the length of one of its digests. */
#define BLOCKWISE(name, kind, size)                                    \
	void weft_##name##_update(struct weft_##kind##_state *state,   \
				  enum weft_tier tier, const u8 *data, \
				  size_t len)                          \
	{                                                              \
		require(name##_takes(tier, size));                     \
		take_in(state, data, len);                             \
	}                                                              \
                                                                       \
	void weft_##name##_finish(struct weft_##kind##_state *state,   \
				  enum weft_tier tier, u8 *digest,     \
				  size_t digest_len)                   \
	{                                                              \
		finish_into(name, tier, digest, digest_len);           \
		forget_state(state);                                   \
	}                                                              \
                                                                       \
	void weft_##name##_digest(enum weft_tier tier, u8 *digest,     \
				  size_t digest_len, const u8 *data,   \
				  size_t len)                          \
	{                                                              \
		require(len < LENGTH_LIMIT && may_read(data, len));    \
		give_out(name, tier, digest, digest_len);              \
	}

#define MERKLE_DAMGARD(name, kind, size)                            \
	void weft_##name##_start(struct weft_##kind##_state *state, \
				 size_t digest_len)                 \
	{                                                           \
		require(name##_takes(GENERIC, digest_len));         \
		forget_state(state);                                \
	}                                                           \
	BLOCKWISE(name, kind, size)

#define BLAKE2(name)                                                \
	void weft_##name##_start(struct weft_##name##_state *state, \
				 size_t digest_len, const u8 *key,  \
				 size_t key_len)                    \
	{                                                           \
		require(name##_takes(GENERIC, digest_len));         \
		require(key_len <= sizeof(state->h));               \
		take_in(state, key, key_len);                       \
	}                                                           \
	BLOCKWISE(name, name, 1)

MERKLE_DAMGARD(md5, sha256, 16)
MERKLE_DAMGARD(sha1, sha256, 20)
MERKLE_DAMGARD(sha256, sha256, 32)
MERKLE_DAMGARD(sha512, sha512, 64)
BLAKE2(blake2s)
BLAKE2(blake2b)

void weft_keccak_start(struct weft_keccak_state *state, u8 rate, u8 suffix)
{
	require(is_rate(rate));
	forget_state(state);
	assume(sponge_is_valid(state));
}

void weft_keccak_update(struct weft_keccak_state *state, enum weft_tier tier,
			const u8 *data, size_t len)
{
	require(keccak_takes(tier, 0) && sponge_is_valid(state));
	take_in(state, data, len);
	assume(sponge_is_valid(state));
}

void weft_keccak_finish(struct weft_keccak_state *state, enum weft_tier tier,
			u8 *digest, size_t digest_len)
{
	require(sponge_is_valid(state));
	finish_into(keccak, tier, digest, digest_len);
	forget_state(state);
}

void weft_keccak_digest(enum weft_tier tier, u8 rate, u8 suffix, u8 *digest,
			size_t digest_len, const u8 *data, size_t len)
{
	require(is_rate(rate) && len < LENGTH_LIMIT && may_read(data, len));
	give_out(keccak, tier, digest, digest_len);
}

/* Of a copy, only what makes a sponge valid is remembered. */
void *memcpy(void *to, const void *from, size_t len)
{
	const struct weft_keccak_state *original = from;
	struct weft_keccak_state *copy = to;

	require(readable(from, len) && !__CPROVER_same_object(to, from));
	write_bytes(to, len);
	if (len == sizeof(*copy)) {
		copy->rate = original->rate;
		copy->position = original->position;
	}
	return to;
}
