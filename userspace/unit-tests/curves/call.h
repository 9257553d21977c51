/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One call of a curve's mode: lay out the buffers, call, judge. */
#ifndef UNIT_CALL_H
#define UNIT_CALL_H

#include "curves.h"
#include "hash/hasher.h"
#include "intercept.h"
#include "template/arena.h"

#define MAX_INPUTS 3
/* The size of a message or a digest, which each call gives as its @len. */
#define ANY_SIZE SIZE_MAX
/* Enough for two SIMD sections. */
#define MAX_MESSAGE_SIZE (WEFT_SECTION_BYTES + 300)

struct call;

/* What Weft is given. */
struct arguments {
	enum weft_tier tier;
	struct weft_hasher hasher;
	u8 *out;
	const u8 *in[MAX_INPUTS];
	size_t len;
};

struct operation {
	const char *name;
	size_t out_size, in_sizes[MAX_INPUTS];
	unsigned int aliases; /* a bit for each input that may be the output */
	bool secret;
	enum weft_hash_algorithm hash; /* if it always uses one */
	bool any_hash; /* takes a digest, and the hash that made it */
	unsigned int inversions;

	int (*perform)(const struct arguments *arguments);
	/*
	 * Gives @call random inputs of its length, and the right output. They
	 * last until the next time.
	 */
	void (*invent)(struct call *call);
	/* If it can be refused: changes such a call to one that must be. */
	void (*spoil)(struct call *call);
};

/* A call, with its right outcome. After an error @out is not looked at. */
struct call {
	const struct operation *operation;
	enum weft_tier tier;
	const u8 *in[MAX_INPUTS];
	size_t len;
	enum weft_hash_algorithm hash; /* for @any_hash */
	struct faults faults;
	int err;
	const u8 *out;
};

struct layout {
	enum placement placement;
	unsigned int alias; /* a bit of the operation's, or none */
	enum weft_tier hash_tier;
	u64 refusals; /* as in struct plan */
};

/* An adapter's variant is its operations, up to a NULL. */
#define OPERATIONS(...) ((const struct operation *const[]){ __VA_ARGS__, NULL })

#define for_each_operation(each, subject)          \
	for (const struct operation *const *each = \
		     (subject)->adapter->variant;  \
	     *each; each++)

static inline void flip_bit(u8 *bytes, size_t bit)
{
	bytes[bit / 8] ^= 1 << bit % 8;
}

/* The next that HMAC takes, or 0 after the last. Start from 0. */
enum weft_hash_algorithm next_hash(enum weft_hash_algorithm hash);

/* A valid call. @hash may be 0 for a random one, if it takes any. */
struct call invent_call(const struct operation *operation, enum weft_tier tier,
			enum weft_hash_algorithm hash, size_t len);
/* The tiers of the hash that @call uses; or just generic. */
unsigned long hash_tiers(const struct call *call);
struct layout any_layout(const struct call *call);

/* There is one call at a time. call_perform() calls nothing but Weft. */
void call_prepare(const struct call *call, const struct layout *layout);
void call_perform(void);
void call_verify(void);

/* All three, in a given layout or in a random one. */
void check_call_in(const struct call *call, const struct layout *layout);
void check_call(const struct call *call);

/* Its other arguments are fields of struct call. */
#define EXPECT(subject, operation, ...) \
	check_call(&(struct call){ &(operation), (subject)->tier, __VA_ARGS__ })

/* Tests of each operation of an adapter, in test_calls.c and test_stack.c. */
void test_random_inputs(const struct subject *subject);
void test_buffers(const struct subject *subject);
void test_wrong_inverses(const struct subject *subject);
void test_stack(const struct subject *subject);

#define OPERATION_TESTS                                                       \
	OWN_TEST(random_inputs), OWN_TEST(buffers), OWN_TEST(wrong_inverses), \
		OWN_TEST(stack, .measures_stack = true)

#endif
