/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One run of Weft on a sample: lay out the buffers, call, judge. */
#ifndef UNIT_INVOCATION_H
#define UNIT_INVOCATION_H

#include "adapter.h"
#include "arena.h"

#define REFUSE_ALWAYS (~0ULL)
#define REFUSE_IN_TURN 0x5555555555555555ULL

/*
 * How to run a sample. All zero is one call, out of place, with SIMD granted.
 */
struct plan {
	enum placement placement;
	unsigned int src_misalignment, dst_misalignment;
	bool in_place;
	/* Bit n refuses SIMD when it is asked for the nth time, modulo 64. */
	u64 refusals;

	/* The expanded key comes from @key_tier, not from the subject's. */
	bool foreign_key;
	enum weft_tier key_tier;
	/* In place of a request, set the key up. It must equal that one. */
	bool key_setup;

	/* Ignored if there is none. Pieces are rounded up to what it takes. */
	bool stream;
	size_t first_piece;
	/*
	 * Later pieces have random lengths up to this; zero for the rest in
	 * one.
	 */
	size_t max_piece;
	u64 piece_seed;
	/*
	 * Copy each piece beside a guard page, where it lasts for one update.
	 */
	bool isolate_pieces;
	/* After each update, go on in a random tier of the family. */
	bool changes_tier;
	/* Stop before the finish, which is left to invocation_finish(). */
	bool unfinished;
};

struct invocation {
	const struct sample *sample;
	struct plan plan;
	struct request request;
	const u8 *expanded_key; /* as the request's should be, afterwards */
	unsigned long tiers; /* that the request has had, a bit for each */
	int result;
};

/* One of the family's that this CPU runs. */
enum weft_tier random_tier(enum weft_family family);
struct plan random_layout(void);
struct plan random_stream(size_t len);

/* There is one invocation at a time: the next takes over its buffers. */
struct invocation *invocation_prepare(const struct subject *subject,
				      const struct sample *sample,
				      enum direction direction,
				      const struct plan *plan);
/*
 * Unless it isolates pieces, calls nothing but Weft and puts no secret on the
 * stack.
 */
void invocation_perform(struct invocation *invocation);
void invocation_finish(struct invocation *invocation);
/* Returns what is wrong with the outcome, or NULL. */
const char *invocation_fault(const struct invocation *invocation);
/* Fails the test if anything is. */
void invocation_verify(const struct invocation *invocation);

/* The latest invocation is described only after a failure, which may be a crash. */
void invocation_forget(void);
void invocation_describe(void);

/* One invocation in each direction. */
void check(const struct subject *subject, const struct sample *sample,
	   const struct plan *plan);
/* As one call, as a stream, and with SIMD refused in turn. Frees the sample. */
void check_every_way(const struct subject *subject, struct sample *sample);
/* The same, and the oracle must agree too. A short run makes just the call. */
void check_published(const struct subject *subject, struct sample *sample);

#endif
