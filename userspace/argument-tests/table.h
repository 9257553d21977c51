/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How a row describes an exported function, so that the tests can call any. */
#ifndef ARGUMENT_TABLE_H
#define ARGUMENT_TABLE_H

#include "exports.h"
#include "scatterlist.h"
#include "template/random.h"
#include "template/test.h"

/* A function has each at most once, whatever its own name for it. */
enum slot {
	DST,
	SRC,
	AD,
	NONCE,
	KEY,
	STATE,
	TAG,
	COUNTER,
	PUBLIC,
	PEER,
	ENC,
	PARAMS,
	INFO,
	PSK,
	PSK_ID,
	SEED,
	SECOND,
	POINTERS,
	LENS,
	/* The entries of lists whose bytes are DST and SRC. They come last. */
	DST_LIST,
	SRC_LIST,
	NR_SLOTS
};

enum {
	IN = 1 << 0,
	OUT = 1 << 1,
	/* Its size is the row's plus the length of the message. */
	GROWS = 1 << 2,
	/* The call is given its size, and takes more than one. */
	SIZED = 1 << 3,
	/* It is aligned, and not all bytes make sense in it. */
	STRUCTURE = 1 << 4,

	MESSAGE = IN | GROWS | SIZED,
};

#define SEGMENTS 3

enum layout {
	ONE_SEGMENT,
	ASCENDING,
	SHUFFLED,
	NR_LAYOUTS
};

struct call {
	unsigned int variant;
	enum layout layout;
	size_t len; /* of the message */
	struct buffer {
		void *bytes;
		size_t len;
	} args[NR_SLOTS];
};

struct row {
	const char *name;
	int (*call)(struct call *c);
	struct argument {
		unsigned int flags;
		size_t size;
	} args[NR_SLOTS];
	/* Turns random bytes into good inputs, and may change sizes. */
	void (*prepare)(struct call *c);
	/* Writes the inputs that point to other arguments. */
	void (*link)(struct call *c);
	/* Uses STATE up. */
	void (*finish)(struct call *c);
	/*
	 * The overlaps that it may refuse, besides those of two outputs and those
	 * of an output and a list's entries. All others must work.
	 */
	struct pair {
		enum slot first, second;
	} may_refuse[5];
	unsigned int more_variants;
	size_t min_len;
	bool whole_blocks; /* of AES */
	bool needs_own_dst; /* it may refuse even DST = SRC */
	bool slow;
};

#define PTR(slot) c->args[slot].bytes
#define LEN(slot) c->args[slot].len
#define BUF(slot) PTR(slot), LEN(slot)

#define STATE_ARG(flags, type) \
	[STATE] = { STRUCTURE | (flags), sizeof(struct type) }
#define ENTRIES                                                       \
	{                                                             \
		IN | STRUCTURE, SEGMENTS * sizeof(struct scatterlist) \
	}
#define BOTH_LISTS [DST_LIST] = ENTRIES, [SRC_LIST] = ENTRIES

#define succeeds(call) assert_int_equal(call, 0)

#define LIST_EXPORT(function, ...)                                           \
	static const struct row function##_row = { #function, __VA_ARGS__ }; \
	static const struct row *const function##_entry                      \
		__attribute__((used, section("exports"))) = &function##_row

/* @arguments are in parentheses, and the rest initialises the row. */
#define EXPORT(function, arguments, ...)           \
	static int call_##function(struct call *c) \
	{                                          \
		return function arguments;         \
	}                                          \
	LIST_EXPORT(function, call_##function, __VA_ARGS__)

/* For a function that the row's own @wrapper calls. */
#define WRAPPED_EXPORT(function, wrapper, ...) \
	LIST_EXPORT(function, wrapper, __VA_ARGS__)

/* For one that takes no buffer with a length, no key and no context. */
#define PLAIN_EXPORT(function) LIST_EXPORT(function)

#endif
