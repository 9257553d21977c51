// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "painted-stack.h"

/* Secrets are spilled in words of at least this size. */
#define WORD_SIZE sizeof(u32)

static char report[256];

size_t stack_depth(const unsigned long *stack, size_t size)
{
	while (size && *stack++ == STACK_PAINT)
		size -= sizeof(*stack);
	return size;
}

const char *depth_fault(const char *name, size_t depth, size_t limit)
{
	if (depth <= limit)
		return NULL;
	snprintf(report, sizeof(report), "%s takes %zu bytes of stack, of %zu",
		 name, depth, limit);
	return report;
}

/* The word at @offset, from the first byte that differs to the last. */
static struct twins difference_at(const struct twins *memory, size_t offset)
{
	const u8 *a = memory->first + offset, *b = memory->second + offset;
	size_t len = min_t(size_t, WORD_SIZE, memory->len - offset);

	while (len && a[len - 1] == b[len - 1])
		len--;
	for (; len && *a == *b; len--) {
		a++;
		b++;
	}
	return (struct twins){ a, b, len };
}

/*
 * Whether both runs could have copied @part from one place in @whole. By chance
 * that is so of a single byte now and then, but not in every run.
 */
static bool is_copy(const struct twins *part, const struct twins *whole)
{
	for (size_t i = 0; i + part->len <= whole->len; i++)
		if (!memcmp(whole->first + i, part->first, part->len) &&
		    !memcmp(whole->second + i, part->second, part->len))
			return true;
	return false;
}

static bool is_secret(const struct residue *residue,
		      const struct twins *difference)
{
	if (!residue->only_secret.first)
		return !is_copy(difference, &residue->public);
	/* A whole word is too long for chance. */
	return difference->len == WORD_SIZE &&
	       is_copy(difference, &residue->only_secret);
}

const char *residue_fault(const struct residue *residue)
{
	const struct twins *memory = &residue->memory;
	size_t count = 0, first = 0, last = 0;

	if (!memcmp(memory->first, memory->second, memory->len))
		return NULL;
	for (size_t at = 0; at < memory->len; at += WORD_SIZE) {
		struct twins difference = difference_at(memory, at);

		if (!difference.len || !is_secret(residue, &difference))
			continue;
		last = residue->is_stack ? memory->len - at : at;
		if (!count++)
			first = last;
	}
	if (!count)
		return NULL;
	snprintf(report, sizeof(report),
		 "%s leaves %zu secret words, from %zu to %zu bytes %s",
		 residue->name, count, first, last,
		 residue->is_stack ? "down the stack" : "into its context");
	return report;
}
