// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Each pair of a function's arguments, at many distances from each other. */
#include "scene.h"
#include "tests.h"

#define MARGIN 64

/* From each way in which two edges can meet. */
static const long distances[] = { 0,  1,  8,  4,  12,  15,  16,
				  17, 32, 63, 64, 255, 256, 4096 };
#define FEW_DISTANCES 3
#define RANDOM_OFFSETS 3

/* The second starts @offset bytes after the first. */
struct placement {
	struct pair pair;
	long offset;
};

static u8 shared[3 * MAX_ARGUMENT_BYTES + 2 * MARGIN] __aligned(64);
static u8 shared_before[sizeof(shared)];

static bool is_pair(struct pair pair, enum slot a, enum slot b)
{
	return (pair.first == a && pair.second == b) ||
	       (pair.first == b && pair.second == a);
}

static bool share_bytes(const struct call *c, struct placement at)
{
	long first_len = LEN(at.pair.first), second_len = LEN(at.pair.second);

	return max(at.offset, 0L) < min(at.offset + second_len, first_len);
}

static bool may_refuse(const struct scene *scene, struct placement at)
{
	const struct row *row = scene->row;
	enum slot a = at.pair.first, b = at.pair.second;

	if (!share_bytes(&scene->call, at))
		return false;
	if (flags_of(scene, a) & flags_of(scene, b) & OUT)
		return true;
	if (max(a, b) >= DST_LIST)
		return flags_of(scene, min(a, b)) & OUT;
	/* In place. */
	if (is_pair(at.pair, DST, SRC) && !at.offset && !row->needs_own_dst)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(row->may_refuse); i++)
		if (is_pair(row->may_refuse[i], a, b))
			return true;
	return false;
}

static void move_to(struct scene *scene, enum slot slot, u8 *bytes)
{
	struct buffer *buffer = &scene->call.args[slot];

	buffer->bytes = memcpy(bytes, buffer->bytes, buffer->len);
}

/* Returns the part of the shared memory that is in use, with its margins. */
static struct buffer place(struct scene *scene, struct placement at)
{
	const struct call *c = &scene->call;
	u8 *first = shared + MARGIN + MAX_ARGUMENT_BYTES;
	u8 *second = first + at.offset, *start = min(first, second) - MARGIN;
	u8 *end =
		max(first + LEN(at.pair.first), second + LEN(at.pair.second)) +
		MARGIN;

	/* The first goes on top. */
	move_to(scene, at.pair.second, second);
	move_to(scene, at.pair.first, first);
	link_scene(scene);
	return (struct buffer){ start, end - start };
}

static u8 *as_before(const void *bytes)
{
	return shared_before + ((const u8 *)bytes - shared);
}

/* Whether only the outputs have changed. It uses up the old bytes. */
static bool kept_the_rest(const struct scene *scene, struct pair pair,
			  struct buffer used)
{
	const enum slot slots[] = { pair.first, pair.second };
	const struct call *c = &scene->call;

	for (size_t i = 0; i < ARRAY_SIZE(slots); i++)
		if (flags_of(scene, slots[i]) & OUT)
			memcpy(as_before(PTR(slots[i])), BUF(slots[i]));
	return !memcmp(as_before(used.bytes), used.bytes, used.len);
}

#define fail_at(scene, at, format, ...)                                       \
	fail_scene(scene, "%s = %s %+ld: " format,                            \
		   slot_names[(at).pair.second], slot_names[(at).pair.first], \
		   (at).offset, __VA_ARGS__)

static void try_placement(const struct scene *good, struct placement at)
{
	static struct scene overlapping, separate;
	struct buffer used;
	int result, expected;
	enum slot wrong;

	copy_scene(&overlapping, good);
	used = place(&overlapping, at);
	memcpy(as_before(used.bytes), used.bytes, used.len);
	copy_scene(&separate, &overlapping);

	result = run_scene(&overlapping);
	if (result == -EINVAL && may_refuse(good, at)) {
		wrong = first_difference(&overlapping, &separate, IN | OUT);
		if (wrong < NR_SLOTS)
			fail_at(good, at, "refused, but wrote %s",
				slot_names[wrong]);
		return;
	}

	link_scene(&separate);
	expected = run_scene(&separate);
	if (result != expected)
		fail_at(good, at, "%d instead of %d", result, expected);
	wrong = first_difference(&overlapping, &separate, OUT);
	if (wrong < NR_SLOTS)
		fail_at(good, at, "%s is wrong", slot_names[wrong]);
	if (!kept_the_rest(&overlapping, at.pair, used))
		fail_at(good, at, "gave %d, and wrote outside its outputs",
			result);
}

static void try_offset(const struct scene *good, struct pair pair, long offset)
{
	const struct call *c = &good->call;

	if (offset < -(long)LEN(pair.second) || offset > (long)LEN(pair.first))
		return;
	if (flags_of(good, pair.second) & STRUCTURE &&
	    offset % (long)sizeof(long))
		return;
	try_placement(good, (struct placement){ pair, offset });
}

static void try_pair(const struct scene *good, struct pair pair)
{
	const struct call *c = &good->call;
	long first_len = LEN(pair.first), second_len = LEN(pair.second);
	const long meetings[] = { -second_len, 0, first_len - second_len,
				  first_len };
	size_t count = good->row->slow ? FEW_DISTANCES : ARRAY_SIZE(distances);

	/* Two inputs only need to be taken. */
	if (!((flags_of(good, pair.first) | flags_of(good, pair.second)) &
	      OUT)) {
		if (!(flags_of(good, pair.second) & STRUCTURE))
			try_offset(good, pair, 0);
		return;
	}

	for (size_t m = 0; m < ARRAY_SIZE(meetings); m++) {
		for (size_t i = 0; i < count; i++) {
			try_offset(good, pair, meetings[m] + distances[i]);
			if (distances[i])
				try_offset(good, pair,
					   meetings[m] - distances[i]);
		}
	}
	for (int i = 0; i < RANDOM_OFFSETS; i++)
		try_offset(good, pair,
			   random_below(first_len + second_len + 1) -
				   second_len);
}

/* Where two overlap, only one can keep its bytes. */
static int need_of_own_bytes(const struct scene *scene, enum slot slot)
{
	unsigned int flags = flags_of(scene, slot);

	return flags & IN ? 1 + !!(flags & STRUCTURE) : 0;
}

static void try_all_pairs(const struct scene *good)
{
	for (enum slot a = 0; a < NR_SLOTS; a++) {
		for (enum slot b = a + 1; b < NR_SLOTS; b++) {
			struct pair pair = { b, a };

			if (!flags_of(good, a) || !flags_of(good, b))
				continue;
			if (need_of_own_bytes(good, a) >
			    need_of_own_bytes(good, b))
				swap(pair.first, pair.second);
			try_pair(good, pair);
		}
	}
}

void test_overlaps(const struct row *row)
{
	try_each_scene(row, try_all_pairs);
}
