// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "call.h"
#include "template/guard.h"
#include "template/test.h"
#include "template/invocation.h"

static struct {
	struct call call;
	struct layout layout;
	struct arguments arguments;
	struct arena in[MAX_INPUTS], out;
	int err;
} current;

enum weft_hash_algorithm next_hash(enum weft_hash_algorithm hash)
{
	do
		hash++;
	while (weft_hash_is_shake(hash));
	return weft_hash_info(hash) ? hash : 0;
}

static enum weft_hash_algorithm random_hash(void)
{
	enum weft_hash_algorithm hash;

	do
		hash = next_hash(random_below(WEFT_SHA1));
	while (!hash);
	return hash;
}

struct call invent_call(const struct operation *operation, enum weft_tier tier,
			enum weft_hash_algorithm hash, size_t len)
{
	struct call call = { operation, tier, .len = len };

	if (operation->any_hash) {
		call.hash = hash ?: random_hash();
		call.len = weft_hash_info(call.hash)->digest_size;
	}
	operation->invent(&call);
	return call;
}

static enum weft_hash_algorithm hash_in(const struct call *call)
{
	return call->hash ?: call->operation->hash;
}

unsigned long hash_tiers(const struct call *call)
{
	if (!hash_in(call))
		return 1UL << WEFT_TIER_generic;
	return harness_tiers(weft_hash_info(hash_in(call))->family);
}

struct layout any_layout(const struct call *call)
{
	struct layout layout = { .placement = random_below(PLACEMENTS) };

	layout.alias = call->operation->aliases & 1 << random_below(MAX_INPUTS);
	if (hash_in(call))
		layout.hash_tier =
			random_tier(weft_hash_info(hash_in(call))->family);
	layout.refusals = random_below(3) ? 0 : random_u64();
	return layout;
}

static size_t in_size(size_t i)
{
	size_t size = current.call.operation->in_sizes[i];

	return size == ANY_SIZE ? current.call.len : size;
}

/* Addresses depend on nothing else, so that two runs can be compared. */
static u8 *place(struct arena *arena, size_t size, size_t misalignment)
{
	return arena_place(arena, size, current.layout.placement, misalignment);
}

void call_prepare(const struct call *call, const struct layout *layout)
{
	struct arguments *arguments = &current.arguments;
	size_t out_size = call->operation->out_size;

	current.call = *call;
	current.layout = *layout;
	*arguments = (struct arguments){ call->tier, .len = call->len };
	if (hash_in(call))
		arguments->hasher = (struct weft_hasher){
			hash_in(call), layout->hash_tier,
			weft_hash_info(hash_in(call))->digest_size
		};

	arguments->out = place(&current.out, out_size, 7);
	for (size_t i = 0; i < MAX_INPUTS; i++) {
		bool aliased = layout->alias >> i & 1;
		u8 *in = place(&current.in[i],
			       max(in_size(i), aliased * out_size), 1 + i);

		if (in_size(i))
			memcpy(in, call->in[i], in_size(i));
		arguments->in[i] = in;
		if (aliased)
			arguments->out = in;
	}
	guard_reset(layout->refusals);
	intercept = (struct intercept){ call->faults };
}

void call_perform(void)
{
	current.err = current.call.operation->perform(&current.arguments);
}

/* Whether @arena still has its first @size bytes @in, and then paint. */
static bool is_untouched(const struct arena *arena, const u8 *in, size_t size)
{
	size_t from = 0;

	if (!current.err && arena->buffer == current.arguments.out)
		from = current.call.operation->out_size;
	for (size_t i = from; i < arena->len; i++)
		if (arena->buffer[i] != (i < size ? in[i] : PAINT))
			return false;
	return arena_margins_intact(arena);
}

static const char *call_fault(void)
{
	const struct call *call = &current.call;
	size_t out_size = call->operation->out_size;

	if (current.err != call->err)
		return "the result is wrong";
	if (!call->err && out_size &&
	    memcmp(current.arguments.out, call->out, out_size))
		return "the output is wrong";
	if (!is_untouched(&current.out, NULL, 0))
		return "it wrote past its output, or after an error";
	for (size_t i = 0; i < MAX_INPUTS; i++)
		if (!is_untouched(&current.in[i], call->in[i], in_size(i)))
			return "it changed an input";
	if (intercept.wipes != call->operation->secret)
		return "it should wipe the stack once if it has a secret";
	return guard_fault(1UL << current.layout.hash_tier);
}

static void print_input(size_t i)
{
	print_error("input %zu: ", i);
	for (size_t at = 0; at < min_t(size_t, in_size(i), 128); at++)
		print_error("%02x", current.call.in[i][at]);
	print_error("\n");
}

void call_verify(void)
{
	const char *fault = call_fault();

	intercept.faults = (struct faults){};
	if (!fault)
		return;
	for (size_t i = 0; i < MAX_INPUTS && in_size(i); i++)
		print_input(i);
	fail_msg("%s: %s (returned %d for %d; hash %d in %s; alias %u)",
		 current.call.operation->name, fault, current.err,
		 current.call.err, hash_in(&current.call),
		 weft_tier_name(current.layout.hash_tier),
		 current.layout.alias);
}

void check_call_in(const struct call *call, const struct layout *layout)
{
	call_prepare(call, layout);
	call_perform();
	call_verify();
}

void check_call(const struct call *call)
{
	struct layout layout = any_layout(call);

	check_call_in(call, &layout);
}
