/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What the template needs to know of an algorithm. To test another one,
 * describe it in algorithms/ and list it in main.c.
 */
#ifndef UNIT_ALGORITHM_H
#define UNIT_ALGORITHM_H

#include "harness.h"
#include "sample.h"

/* Sealing and hashing go forward; opening is the inverse. */
enum direction {
	FORWARD,
	INVERSE
};

/* The arguments of one use of Weft. */
struct request {
	const struct algorithm *algorithm;
	enum weft_tier tier;
	enum direction direction;
	void *state;
	const u8 *key, *iv, *ad, *src;
	u8 *dst;
	u8 *tag; /* written going forward, read by the inverse; follows a ciphertext */
	size_t ad_len, len;
};

/* An algorithm on one tier. */
struct subject {
	const struct algorithm *algorithm;
	enum weft_tier tier;
};

struct algorithm {
	const char *name;
	size_t key_size, iv_size, tag_size;
	bool takes_ad;
	bool encrypts; /* has a destination as long as its source */
	bool invertible; /* by other code than goes forward */
	const void *variant; /* for the descriptor's own use */

	/* Weft on flat buffers. */
	int (*one_shot)(const struct request *request);

	/* Weft as a stream. */
	size_t state_size, state_alignment;
	void (*start)(const struct request *request);
	void (*update_ad)(const struct request *request, const u8 *ad,
			  size_t len);
	void (*update)(const struct request *request, u8 *dst, const u8 *src,
		       size_t len);
	int (*finish)(const struct request *request);

	/* Fills in the ciphertext and the tag without Weft. */
	void (*oracle)(const struct algorithm *algorithm,
		       struct sample *sample);

	/*
	 * The standard's examples, if it has any, up to one without an origin.
	 */
	const struct known_answer *known_answers;
	/*
	 * If there are public files: passes each of their samples to
	 * check_published().
	 */
	void (*check_vector_files)(const struct subject *subject);
	/* Passes inputs that random ones would miss to check_every_way(). */
	void (*check_edge_cases)(const struct subject *subject);
};

#define STREAM_STATE(type) \
	.state_size = sizeof(type), .state_alignment = __alignof__(type)

static inline bool is_aead(const struct algorithm *algorithm)
{
	return algorithm->encrypts && algorithm->tag_size;
}

#define for_each_direction(direction, algorithm)                           \
	for ((direction) = FORWARD;                                        \
	     (direction) <= ((algorithm)->invertible ? INVERSE : FORWARD); \
	     (direction)++)

#endif
