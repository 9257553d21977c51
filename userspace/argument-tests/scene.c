// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "scene.h"

#define NAME(slot) [slot] = #slot
const char *const slot_names[NR_SLOTS] = {
	NAME(DST),	NAME(SRC),	NAME(AD),     NAME(NONCE),
	NAME(KEY),	NAME(STATE),	NAME(TAG),    NAME(COUNTER),
	NAME(PUBLIC),	NAME(PEER),	NAME(ENC),    NAME(PARAMS),
	NAME(INFO),	NAME(PSK),	NAME(PSK_ID), NAME(SEED),
	NAME(SECOND),	NAME(POINTERS), NAME(LENS),   NAME(DST_LIST),
	NAME(SRC_LIST),
};

/* Up to a block, a few, more than a group of AES, and more than a section. */
static const size_t lengths[] = { 300, 4700, 0, 1, 16, 64, 1024 };
#define SLOW_LENGTHS 2

void copy_scene(struct scene *to, const struct scene *from)
{
	to->row = from->row;
	to->call = from->call;
	for (enum slot slot = 0; slot < NR_SLOTS; slot++) {
		const struct buffer *buffer = &from->call.args[slot];

		to->call.args[slot].bytes = to->memory[slot];
		if (buffer->len)
			memcpy(to->memory[slot], buffer->bytes, buffer->len);
	}
}

/* Both lists have the same cuts, so that a message can be in place. */
static void link_list(struct call *c, enum slot list, enum slot data)
{
	size_t piece = c->len / SEGMENTS;
	size_t first = c->layout == SHUFFLED ? piece : 0;
	struct scatterlist *sg = PTR(list);
	u8 *bytes = PTR(data);

	if (!LEN(list))
		return;
	harness_sg_set(sg, bytes + first, piece, false);
	harness_sg_set(sg + 1, bytes + piece - first, piece, false);
	harness_sg_set(sg + 2, bytes + 2 * piece, LEN(data) - 2 * piece, true);
	if (c->layout == ONE_SEGMENT)
		harness_sg_set(sg, bytes, LEN(data), true);
}

void link_scene(struct scene *scene)
{
	link_list(&scene->call, DST_LIST, DST);
	link_list(&scene->call, SRC_LIST, SRC);
	if (scene->row->link)
		scene->row->link(&scene->call);
}

int run_scene(struct scene *scene)
{
	harness_restart_rng();
	return scene->row->call(&scene->call);
}

enum slot first_difference(const struct scene *a, const struct scene *b,
			   unsigned int flags)
{
	enum slot slot;

	for (slot = 0; slot < NR_SLOTS; slot++)
		if (flags_of(a, slot) & flags &&
		    memcmp(a->call.args[slot].bytes, b->call.args[slot].bytes,
			   b->call.args[slot].len))
			break;
	return slot;
}

static void prepare_scene(struct scene *scene)
{
	const struct row *row = scene->row;
	struct call *c = &scene->call;
	size_t piece = c->len / SEGMENTS;
	static struct scene rehearsal;
	int result;

	for (enum slot slot = 0; slot < NR_SLOTS; slot++) {
		PTR(slot) = scene->memory[slot];
		LEN(slot) = row->args[slot].size +
			    (flags_of(scene, slot) & GROWS ? c->len : 0);
		random_fill(BUF(slot));
	}
	if (row->prepare)
		row->prepare(c);
	for (size_t i = 0; c->layout == SHUFFLED && i < piece; i++)
		swap(scene->memory[SRC][i], scene->memory[SRC][piece + i]);
	for (enum slot slot = 0; slot < NR_SLOTS; slot++)
		assert_true(LEN(slot) <= MAX_ARGUMENT_BYTES);

	copy_scene(&rehearsal, scene);
	link_scene(&rehearsal);
	result = run_scene(&rehearsal);
	if (result < 0)
		fail_scene(scene, "separate arguments give %d", result);
}

static size_t count_lengths(const struct row *row)
{
	for (enum slot slot = 0; slot < NR_SLOTS; slot++)
		if (row->args[slot].flags & GROWS)
			return row->slow ? SLOW_LENGTHS : ARRAY_SIZE(lengths);
	return 1;
}

void try_each_scene(const struct row *row,
		    void (*test)(const struct scene *scene))
{
	size_t layouts = row->args[SRC_LIST].flags ? NR_LAYOUTS : 1;
	size_t variants = 1 + row->more_variants;
	static struct scene scene;

	scene.row = row;
	for (size_t i = 0; i < count_lengths(row); i++) {
		for (size_t n = 0; n < variants * layouts; n++) {
			scene.call = (struct call){
				.variant = n / layouts,
				.layout = n % layouts,
				.len = round_up(max(lengths[i], row->min_len),
						row->whole_blocks ? 16 : 1),
			};
			prepare_scene(&scene);
			test(&scene);
		}
	}
}
