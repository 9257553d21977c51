/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * An adapter tells the template how to call an algorithm of the catalogue. To
 * test another one, write an ADAPTER() in a file in algorithms/.
 */
#ifndef UNIT_ADAPTER_H
#define UNIT_ADAPTER_H

#include "catalogue/algorithm.h"
#include "harness.h"
#include "sample.h"

/* Sealing and hashing go forward; opening is the inverse. */
enum direction {
	FORWARD,
	INVERSE
};

/* The arguments of one use of Weft. */
struct request {
	const struct adapter *adapter;
	enum weft_tier tier;
	enum direction direction;
	void *state;
	void *expanded_key;
	const u8 *key, *ad, *src;
	u8 *iv, *dst;
	u8 *tag; /* written going forward, read by the inverse; follows a ciphertext */
	size_t key_len, iv_len, tag_len, ad_len, len;
};

/* An algorithm on one tier. */
struct subject {
	const struct adapter *adapter;
	enum weft_tier tier;
};

struct own_test {
	const char *name;
	void (*run)(const struct subject *subject);
	bool measures_stack;
};

struct adapter {
	/*
	 * Give just its name, and the rest is copied from the catalogue, but for
	 * any key_sizes given too. The tests of a mode's parts have none.
	 */
	struct algorithm alg;
	const char *name; /* of its cases, if not the algorithm's */
	enum weft_family family;
	size_t batch_size; /* the most that a core of any tier does at once */
	size_t digest_size; /* the usual one, of the hash that it is built on */
	size_t max_tail; /* that a full section may go on to copy to a buffer */
	size_t alignment; /* if set, of the source and the destination */
	bool invertible; /* by other code than goes forward */
	bool always_simd; /* runs only the tier's own cores, at any length */
	bool borrows_wipe; /* but may follow one with the generic tier's wipe */
	bool borrows_xor; /* and may give that tier's XOR a partial block */
	bool scalar_key_setup; /* a part of which is that tier's too */
	bool interleaves; /* a section reads from several parts of the source */
	bool omits_generic; /* where it would be the same as another */
	bool derived; /* adds little code to another, so is tested less */
	/* Its key's first half is a MAC's. A wrong tag lets nothing be written. */
	bool encrypts_then_macs;
	const void *variant; /* for the adapter's own use */

	/* Of the text, if the catalogue has several sizes of nonce. */
	size_t (*max_len)(size_t nonce_len);

	/* If set, run in place of the template's, up to a nameless one. */
	const struct own_test *own_tests;

	/* If requests take a key that was set up beforehand. */
	size_t expanded_key_size, expanded_key_alignment;
	void (*expand_key)(const struct request *request);

	/* Weft on flat buffers. */
	int (*one_shot)(const struct request *request);

	/* Weft as a stream, if it has one. */
	size_t state_size, state_alignment;
	size_t piece_unit; /* if set, divides every piece but the last */
	bool steals; /* the last piece has a whole unit before a partial one */
	bool swaps; /* and two units, even if both are whole */
	bool separate_calls; /* each takes any tier, and wipes its own stack */
	void (*start)(const struct request *request);
	void (*update_ad)(const struct request *request, const u8 *ad,
			  size_t len);
	void (*update)(const struct request *request, u8 *dst, const u8 *src,
		       size_t len);
	int (*finish)(const struct request *request);

	/* Fills in the ciphertext and the tag without Weft. */
	void (*oracle)(const struct adapter *adapter, struct sample *sample);
	/* If Weft writes the IV back: does to it what @sample should. */
	void (*advance_iv)(u8 *iv, const struct sample *sample);

	/*
	 * The standard's examples, if it has any, up to one without an origin.
	 */
	const struct known_answer *known_answers;
	/*
	 * If there are public files: passes each of their samples to
	 * check_published().
	 */
	void (*check_vector_files)(const struct subject *subject);
	bool files_are_fetched; /* by fetch-vectors */
	/* Passes inputs that random ones would miss to check_every_way(). */
	void (*check_edge_cases)(const struct subject *subject);
	/* Checks a message of over 4 GiB. */
	void (*check_huge_message)(const struct subject *subject);
};

/* The linker gathers these for adapters.c. */
#define ADAPTER(name)                              \
	static const struct adapter name##_adapter \
		__attribute__((used, section("adapters"), aligned(8)))

#define STREAM_STATE(type) \
	.state_size = sizeof(type), .state_alignment = __alignof__(type)

#define EXPANDED_KEY(type)                 \
	.expanded_key_size = sizeof(type), \
	.expanded_key_alignment = __alignof__(type)

/* Past two batches and a tail, a message reaches no further code. */
static inline size_t dense_lengths_to(const struct adapter *adapter)
{
	return 2 * adapter->batch_size + 256;
}

/* What the length of a text is a multiple of. */
static inline size_t text_unit(const struct adapter *adapter)
{
	return adapter->alg.whole_blocks_only ? CBC_BLOCK_SIZE : 1;
}

static inline bool is_aead(const struct adapter *adapter)
{
	return adapter->alg.type == TYPE_AEAD;
}

#define for_each_direction(direction, adapter)                           \
	for ((direction) = FORWARD;                                      \
	     (direction) <= ((adapter)->invertible ? INVERSE : FORWARD); \
	     (direction)++)

#endif
