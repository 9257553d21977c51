/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Hashes a batch on the multi-buffer assembly of ipsec-mb or OpenSSL. */
#include "sha2-framing.h"

/* In ipsec-mb's layout. OpenSSL takes only the states from it. */
struct lanes {
	union {
		uint32_t sha256[128];
		uint64_t sha512[64];
	};
	const uint8_t *data[BATCH];
};

typedef void lanes_function(struct lanes *lanes, uint32_t blocks);

struct multi_buffer {
	lanes_function *compress;
	bool is_sha512;
	int width;
	/* In words, between those of one state and between two states. */
	int word_stride, lane_stride;
};

static __always_inline void start_lane(struct lanes *lanes, int lane,
				       struct multi_buffer code)
{
	for (int i = 0; i < 8; i++) {
		int at = i * code.word_stride + lane * code.lane_stride;

		if (code.is_sha512)
			lanes->sha512[at] = sha512_iv[i];
		else
			lanes->sha256[at] = sha512_iv[i] >> 32;
	}
}

static __always_inline void output_lane(uint8_t *digest,
					const struct lanes *lanes, int lane,
					struct multi_buffer code)
{
	for (int i = 0; i < 8; i++) {
		int at = i * code.word_stride + lane * code.lane_stride;

		if (code.is_sha512)
			memcpy(digest + 8 * i,
			       &(uint64_t){ htobe64(lanes->sha512[at]) }, 8);
		else
			memcpy(digest + 4 * i,
			       &(uint32_t){ htobe32(lanes->sha256[at]) }, 4);
	}
}

static __always_inline bool hash_in_lanes(const struct job *job,
					  struct multi_buffer code)
{
	_Alignas(64) uint8_t last[BATCH][2 * MAX_BLOCK_LEN];
	_Alignas(64) struct lanes lanes;
	size_t digest_len = code.is_sha512 ? SHA512_DIGEST_LEN : DIGEST_LEN;
	size_t block_len = 2 * digest_len, last_blocks = 0;

	for (int first = 0; first < BATCH; first += code.width) {
		for (int i = 0; i < code.width; i++) {
			start_lane(&lanes, i, code);
			lanes.data[i] = job->batch->messages[first + i];
			last_blocks = sha2_pad(last[i], lanes.data[i], job->len,
					       block_len);
		}
		if (job->len >= block_len)
			code.compress(&lanes, job->len / block_len);
		for (int i = 0; i < code.width; i++)
			lanes.data[i] = last[i];
		code.compress(&lanes, last_blocks);
		for (int i = 0; i < code.width; i++)
			output_lane(job->batch->digests +
					    (first + i) * digest_len,
				    &lanes, i, code);
	}
	return true;
}
