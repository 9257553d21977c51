/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A call of an exported function, with memory of its own for each argument. */
#ifndef ARGUMENT_SCENE_H
#define ARGUMENT_SCENE_H

#include "table.h"

#define MAX_ARGUMENT_BYTES 5120

struct scene {
	const struct row *row;
	struct call call;
	u8 memory[NR_SLOTS][MAX_ARGUMENT_BYTES] __aligned(64);
};

extern const char *const slot_names[];

/* Calls @test with good arguments, in each variant and layout, at each length. */
void try_each_scene(const struct row *row,
		    void (*test)(const struct scene *scene));

/* Gives @to a separate copy of each argument, wherever that lies for @from. */
void copy_scene(struct scene *to, const struct scene *from);

/* To follow any move of an argument. */
void link_scene(struct scene *scene);

int run_scene(struct scene *scene);

/* The first argument with any of @flags whose bytes differ, or NR_SLOTS. */
enum slot first_difference(const struct scene *a, const struct scene *b,
			   unsigned int flags);

static inline unsigned int flags_of(const struct scene *scene, enum slot slot)
{
	return scene->row->args[slot].flags;
}

#define fail_scene(scene, format, ...)                        \
	fail_msg("variant %u, layout %d, %zu bytes: " format, \
		 (scene)->call.variant, (scene)->call.layout, \
		 (scene)->call.len, __VA_ARGS__)

#endif
