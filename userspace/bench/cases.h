/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What is timed, at which sizes, and the ratios that Weft aims for. */
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "contender.h"

#define MAX_SIZES 12
#define MAX_CASES 80

/* The ratio to the fastest peer that every message from SWEEP_MIN up must reach. */
#define TARGET 1.0
#define SWEEP_MIN 32
#define SWEEP_MAX 2048
#define BULK_LEN 4096

/* A ratio to the fastest build of one library. */
struct library_goal {
	const char *library;
	double target;
};

struct bench_case {
	const char *name;
	const char *algorithm; /* its row in the catalogue */
	enum operation operation;
	size_t key_len;
	/* The operation's set_key() is timed. The sizes are the key's. */
	bool times_key;
	/* If not 0, only multiples of this are timed. */
	size_t unit;
	/* Its input comes from the operation before this one, which seals. */
	bool opens;
	/*
	 * A BATCH is hashed at once, and the time is divided by that. The peers
	 * also run the operation before this one, on a single message.
	 */
	bool batched;
	size_t sizes[MAX_SIZES];
	/* If not 0, the higher target from BULK_LEN up. */
	double bulk_target;
	/* A curve has these in place of TARGET. Ends with an empty row. */
	const struct library_goal *goals;
};

/* Ends with an empty row. */
extern const struct bench_case cases[MAX_CASES];

#define for_each_case(c) for (const struct bench_case *c = cases; c->name; c++)

static inline bool is_hash(const struct bench_case *c)
{
	return c->operation >= OP_SHA256 && c->operation <= OP_BLAKE2B;
}

static inline bool is_curve(const struct bench_case *c)
{
	return c->operation >= OP_X25519_KEYGEN &&
	       c->operation <= OP_P384_VERIFY;
}

static inline bool opens_apart(const struct bench_case *c)
{
	return c->opens && c->operation >= OP_CBC_SHA1_SEAL &&
	       c->operation <= OP_CBC_SHA512_OPEN;
}

static inline bool is_swept(const struct bench_case *c)
{
	return !c->times_key && !c->batched && !is_curve(c);
}

static inline bool makes_key_pair(const struct bench_case *c)
{
	return c->operation == OP_X25519_KEYGEN ||
	       c->operation == OP_ED25519_KEYGEN ||
	       c->operation == OP_P256_KEYGEN || c->operation == OP_P384_KEYGEN;
}

static inline bool signs_with_ecdsa(const struct bench_case *c)
{
	return c->operation == OP_P256_SIGN || c->operation == OP_P384_SIGN;
}

static inline bool verifies(const struct bench_case *c)
{
	return c->operation == OP_ED25519_VERIFY ||
	       c->operation == OP_P256_VERIFY || c->operation == OP_P384_VERIFY;
}

#define for_each_goal(goal, c)                             \
	for (const struct library_goal *goal = (c)->goals; \
	     goal && goal->library; goal++)

/* Exits unless the cases and the catalogue have the same algorithms. */
void check_cases(void);
/* Bytes of output that follow the text. */
size_t case_tag_len(const struct bench_case *c);
/* NULL if there is none. */
const struct bench_case *case_named(const char *name);
bool case_has_words(const struct bench_case *c, const char *words);
/* 0 if there is none. */
double case_target(const struct bench_case *c, size_t len);
bool in_sweep(size_t len);

#endif
