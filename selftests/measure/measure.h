/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The instruments, and how a call comes under one. */
#ifndef WEFT_MEASURE_H
#define WEFT_MEASURE_H

#include <linux/thread_info.h>

#include "painted-stack.h"
#include "scene.h"

struct call {
	const char *name;
	bool is_deep; /* on a curve, or a protocol's: it may take more stack */
	bool has_no_secret; /* so it may leave anything there */
	bool only_text_is_secret; /* so it may leave all but copies of that */

	/* What it reads, if that can be long. */
	const struct buffer *input;
	unsigned int key_sections; /* that come before the input's */
	bool in_lanes; /* it reads several parts at once */
};

struct instrument {
	const char *name;
	int (*examine)(const struct scenario *scenario);

	/* These three are optional. */
	void (*before)(const struct call *call);
	void (*after)(const struct call *call);
	void (*inspect)(const char *name, const void *memory, size_t len);
};

extern const struct instrument stack_instrument, sections_instrument,
	huge_instrument, work_instrument;

/* The module's parameters. */
extern unsigned long long_len, long_segment;

/* Keeps the highest @figure for each @name, for /proc/weft_measure. */
void record_figure(const char *name, size_t figure);

void call_begins(const struct call *call);
void call_ends(const struct call *call);

/* Says that @memory is a finished context, in which no secret may be left. */
void expect_wiped(const char *name, const void *memory, size_t len);

/*
 * Between these two no interrupt is likely, and the kernel grants SIMD or
 * refuses it. Each architecture has them.
 */
void quiet_begin(bool refuse_simd);
void quiet_end(bool refuse_simd);

#define PAINTED_BYTES (6 * SZ_1K)
#define PAINTED_WORDS (PAINTED_BYTES / sizeof(long))

/* Where the stack is copied to after this call, if anywhere. */
extern unsigned long *stack_copy;
extern unsigned long *painted_stack;

/* These two make no call, whose frame would lie in what they work on. */
static __always_inline void paint_below_caller(void)
{
	if (!stack_copy)
		return;
	painted_stack = (unsigned long *)current_stack_pointer - PAINTED_WORDS;
	paint_stack(painted_stack, PAINTED_BYTES);
}

static __always_inline void copy_stack(void)
{
	for (size_t i = 0; stack_copy && i < PAINTED_WORDS; i++)
		stack_copy[i] = READ_ONCE(painted_stack[i]);
}

#define result_or_zero(call)                                             \
	__builtin_choose_expr(__builtin_types_compatible_p(typeof(call), \
							   void),        \
			      ((call), 0), (call))

#define UNPACK(...) __VA_ARGS__

/* Calls @function. @traits initialize a struct call, and are in parentheses. */
#define measure_as(traits, function, ...)                                     \
	({                                                                    \
		static const struct call _call = { .name = #function,         \
						   UNPACK traits };           \
                                                                              \
		if (!scene.err) {                                             \
			call_begins(&_call);                                  \
			paint_below_caller();                                 \
			scene.result = result_or_zero(function(__VA_ARGS__)); \
			copy_stack();                                         \
			call_ends(&_call);                                    \
		}                                                             \
	})

#define measure(...) measure_as((), __VA_ARGS__)
#define measure_deep(...) measure_as((.is_deep = true), __VA_ARGS__)
#define measure_public(...) \
	measure_as((.is_deep = true, .has_no_secret = true), __VA_ARGS__)
#define measure_reading(buffer, ...) \
	measure_as((.input = &scene.buffer), __VA_ARGS__)

#endif
