/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What struct weft_hash_ctx is made of. They are here so that a caller can own
 * one: only Weft may look inside. Each @count is of the bytes taken so far.
 */
#ifndef _WEFT_HASH_STATES_H
#define _WEFT_HASH_STATES_H

#include <weft/types.h>

/* Also of SHA-224, SHA-1 and MD5, which use the first words of @h. */
struct weft_sha256_state {
	u32 h[8];
	u64 count;
	u8 buffer[64];
};

/* Also of SHA-384. */
struct weft_sha512_state {
	u64 h[8];
	u64 count;
	u8 buffer[128];
};

/* The last block stays in the buffer, even if it is full. */
struct weft_blake2s_state {
	u32 h[8];
	u64 count;
	u8 buffer[64];
};

struct weft_blake2b_state {
	u64 h[8];
	u64 count;
	u8 buffer[128];
};

/* Of SHA-3 and SHAKE. */
struct weft_keccak_state {
	u64 lanes[25];
	u8 rate; /* in bytes */
	u8 position; /* of the next byte, under the rate */
	u8 suffix; /* the domain's bits, and the first of the padding */
};

union weft_hash_state {
	struct weft_sha256_state sha256;
	struct weft_sha512_state sha512;
	struct weft_blake2s_state blake2s;
	struct weft_blake2b_state blake2b;
	struct weft_keccak_state keccak;
};

#endif /* _WEFT_HASH_STATES_H */
