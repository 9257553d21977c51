// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Scatterlists of many segments, against a model that looks at each byte. */
#include <time.h>

#include "tests.h"

#include <weft/chacha.h>

/* Of both lists together, as docs/api.md says. */
#define EXACT_SEGMENTS 40
#define MAX_SEGMENTS 300
#define CELL 32
#define CELLS (2 * MAX_SEGMENTS)
#define ROUNDS 3000

struct list {
	size_t count, offsets[MAX_SEGMENTS], lens[MAX_SEGMENTS];
	/* With a link after each entry, or with none. */
	struct scatterlist entries[2 * MAX_SEGMENTS];
};

static u8 memory[(CELLS + 1) * CELL];
static const u8 key[WEFT_CHACHA_KEY_SIZE] = { 1 }, iv[WEFT_CHACHA_IV_SIZE];

static int crypt_lists(struct scatterlist *dst, struct scatterlist *src,
		       size_t len)
{
	return weft_chacha_sg(WEFT_CHACHA20, dst, src, len, iv, sizeof(iv), key,
			      sizeof(key));
}

static struct scatterlist *entries_of(struct list *list)
{
	size_t step = 1 + random_below(2);

	for (size_t i = 0; i < list->count; i++) {
		struct scatterlist *sg = list->entries + step * i;

		harness_sg_set(sg, memory + list->offsets[i], list->lens[i],
			       i + 1 == list->count);
		if (step > 1)
			harness_sg_chain(sg + 1, sg + 2);
	}
	return list->entries;
}

/* The offset in memory of each byte of the message. Returns their number. */
static size_t flatten(size_t *offsets, const struct list *list)
{
	size_t len = 0;

	for (size_t i = 0; i < list->count; i++)
		for (size_t j = 0; j < list->lens[i]; j++)
			offsets[len++] = list->offsets[i] + j;
	return len;
}

static bool collide(const size_t *dst, const size_t *src, size_t len)
{
	size_t writer[sizeof(memory)] = {};

	for (size_t i = 0; i < len; i++) {
		if (writer[dst[i]])
			return true;
		writer[dst[i]] = i + 1;
	}
	for (size_t i = 0; i < len; i++)
		if (writer[src[i]] && writer[src[i]] != i + 1)
			return true;
	return false;
}

/* Returns whether the lists collide. */
static bool try_lists(struct list *dst, struct list *src, bool exact)
{
	static size_t to[MAX_SEGMENTS * CELL], from[ARRAY_SIZE(to)];
	static u8 expected[sizeof(memory)], text[ARRAY_SIZE(to)];
	size_t len = min(flatten(to, dst), flatten(from, src));
	bool collides = collide(to, from, len);
	struct scatterlist *out = entries_of(dst);

	if (collides && !exact)
		return true;

	memcpy(expected, memory, sizeof(memory));
	for (size_t i = 0; i < len; i++)
		text[i] = memory[from[i]];
	succeeds(weft_chacha(WEFT_CHACHA20, text, text, len, iv, sizeof(iv),
			     key, sizeof(key)));
	for (size_t i = 0; i < len && !collides; i++)
		expected[to[i]] = text[i];

	assert_int_equal(crypt_lists(out, src == dst ? out : entries_of(src),
				     len),
			 collides ? -EINVAL : 0);
	assert_true(!memcmp(memory, expected, sizeof(memory)));
	return collides;
}

/* Segments in cells of their own, some of them empty and some in place. */
static void deal(struct list *dst, struct list *src, size_t count,
		 bool ascending)
{
	bool partly_in_place = random_below(2);
	size_t cells[CELLS];

	for (size_t i = 0; i < 2 * count; i++) {
		size_t other = ascending ? i : random_below(i + 1);

		cells[i] = i * CELL;
		swap(cells[i], cells[other]);
	}

	dst->count = count;
	src->count = count;
	for (size_t i = 0; i < count; i++) {
		dst->offsets[i] = cells[2 * i];
		dst->lens[i] = random_below(CELL + 1);
		src->offsets[i] = cells[2 * i + 1];
		src->lens[i] = partly_in_place ? dst->lens[i] :
						 random_below(CELL + 1);
		if (partly_in_place && random_below(2))
			src->offsets[i] = dst->offsets[i];
	}
}

static bool ascends(const struct list *list)
{
	for (size_t i = 1; i < list->count; i++)
		if (list->offsets[i] < list->offsets[i - 1] + list->lens[i - 1])
			return false;
	return true;
}

static void try_random_lists(size_t most, bool ascending, bool exact)
{
	static struct list dst, src;
	size_t collisions = 0;

	random_seed(most, "lists");
	random_fill(memory, sizeof(memory));
	for (int round = 0; round < ROUNDS; round++) {
		size_t count = round % 2 ? most : 1 + random_below(most);
		struct list *moved = random_below(2) ? &dst : &src;
		size_t *offset = &moved->offsets[random_below(count)];

		deal(&dst, &src, count, ascending);
		if (!ascending)
			*offset = random_below(2 * count * CELL);
		else
			*offset += random_below(CELL);
		if (!ascending || ascends(moved))
			collisions += try_lists(
				&dst, random_below(8) ? &src : &dst, exact);
	}
	assert_in_range(collisions, ROUNDS / 20, ROUNDS - ROUNDS / 20);
}

void short_lists_are_checked_exactly(void **state)
{
	try_random_lists(EXACT_SEGMENTS / 2, false, true);
}

void ascending_lists_are_checked_exactly(void **state)
{
	static struct list dst, src;

	try_random_lists(MAX_SEGMENTS, true, true);

	/* The two that meet are at opposite ends of the message. */
	deal(&dst, &src, MAX_SEGMENTS, true);
	for (size_t i = 0; i < MAX_SEGMENTS; i++) {
		dst.offsets[i] = i * CELL;
		src.offsets[i] = (MAX_SEGMENTS + i) * CELL - 1;
		dst.lens[i] = CELL;
		src.lens[i] = CELL;
	}
	assert_true(try_lists(&dst, &src, true));
	assert_true(try_lists(&src, &dst, true));
}

void long_lists_are_refused_only_for_an_overlap(void **state)
{
	try_random_lists(MAX_SEGMENTS, false, false);
}

/* Each entry is an array of its own, and lies among the bytes of both lists. */
void the_check_of_lists_is_linear(void **state)
{
	static struct {
		struct scatterlist entry, link;
		u8 byte;
	} cells[200000];
	size_t count = ARRAY_SIZE(cells);
	clock_t start = clock();

	for (size_t i = 0; i < count; i++) {
		harness_sg_set(&cells[i].entry, &cells[i * 7919 % count].byte,
			       1, i + 2 >= count);
		if (i + 2 < count)
			harness_sg_chain(&cells[i].link, &cells[i + 2].entry);
	}
	succeeds(crypt_lists(&cells[0].entry, &cells[1].entry, count / 2));
	/* To compare all pairs takes hundreds of times as long as this needs. */
	assert_true(clock() - start < 5 * CLOCKS_PER_SEC);
}

void a_link_between_arrays_is_not_overwritten(void **state)
{
	static struct scatterlist dst, src[4];

	harness_sg_set(&src[0], memory, 1, false);
	harness_sg_chain(&src[1], &src[3]);
	harness_sg_set(&src[3], memory + 1, 1, true);
	for (size_t i = 0; i < ARRAY_SIZE(src); i++) {
		harness_sg_set(&dst, &src[i], 2, true);
		assert_int_equal(crypt_lists(&dst, src, 2),
				 i == 2 ? 0 : -EINVAL);
	}
}
