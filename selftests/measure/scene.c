// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The memory that scenarios work on. */
#include "scene.h"

#include <linux/mm.h>
#include <linux/sched.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

struct scene scene;

static struct page *repeated_page;

void report_unmet(const char *file, int line, const char *condition)
{
	pr_err("%s:%d: expected %s\n", kbasename(file), line, condition);
	scene.err = -EBADE;
}

static void *map_repeated_page(size_t size)
{
	size_t count = DIV_ROUND_UP(size, PAGE_SIZE);
	struct page **pages = kvcalloc(count, sizeof(*pages), GFP_KERNEL);
	void *memory;

	if (!pages)
		return NULL;
	memset_p((void **)pages, repeated_page, count);
	memory = vmap(pages, count, VM_MAP, PAGE_KERNEL);
	kvfree(pages);
	return memory;
}

static size_t segment_at(const u8 *bytes, size_t left)
{
	if (is_vmalloc_addr(bytes))
		left = min(left, PAGE_SIZE - offset_in_page(bytes));
	return min(left, scene.shape.segment ?: SIZE_MAX);
}

static int make_list(struct sg_table *table, u8 *bytes, const u8 *end)
{
	struct scatterlist *sg;
	unsigned int count = 0, i;

	for (u8 *at = bytes; at < end; at += segment_at(at, end - at))
		count++;
	if (sg_alloc_table(table, count, GFP_KERNEL))
		return -ENOMEM;

	for_each_sgtable_sg(table, sg, i) {
		sg_set_page(sg,
			    is_vmalloc_addr(bytes) ? vmalloc_to_page(bytes) :
						     virt_to_page(bytes),
			    segment_at(bytes, end - bytes),
			    offset_in_page(bytes));
		bytes += sg->length;
	}
	return 0;
}

static int buffer_alloc(struct buffer *buffer)
{
	const struct shape *shape = &scene.shape;
	size_t size = shape->ad_len + shape->len + TRAILER_SIZE;

	buffer->ad = shape->repeats ? map_repeated_page(size) :
				      kvzalloc(size, GFP_KERNEL);
	if (!buffer->ad)
		return -ENOMEM;
	buffer->text = buffer->ad + shape->ad_len;
	return make_list(&buffer->from_ad, buffer->ad, buffer->ad + size) ?:
		       make_list(&buffer->from_text, buffer->text,
				 buffer->ad + size);
}

static void buffer_free(struct buffer *buffer)
{
	sg_free_table(&buffer->from_text);
	sg_free_table(&buffer->from_ad);
	if (scene.shape.repeats)
		vunmap(buffer->ad);
	else
		kvfree(buffer->ad);
}

int scene_set(const struct shape *shape)
{
	scene.shape = *shape;
	memset(scene.nonce, 0x4e, sizeof(scene.nonce));
	memset(scene.peer_seed, 0x50, sizeof(scene.peer_seed));
	scene.context = kmalloc(CONTEXT_SIZE, GFP_KERNEL);
	repeated_page = alloc_page(GFP_KERNEL | __GFP_ZERO);
	if (!scene.context || !repeated_page)
		return -ENOMEM;
	if (buffer_alloc(&scene.plain) || buffer_alloc(&scene.sealed))
		return -ENOMEM;
	return buffer_alloc(&scene.opened);
}

void scene_clear(void)
{
	buffer_free(&scene.opened);
	buffer_free(&scene.sealed);
	buffer_free(&scene.plain);
	if (repeated_page)
		__free_page(repeated_page);
	kfree(scene.context);
	memset(&scene, 0, sizeof(scene));
}

/* May write 7 bytes more. The kernel's generators are slow to emulate. */
static void fill(u8 *bytes, size_t len, u64 *state)
{
	for (size_t i = 0; i < len; i += sizeof(*state)) {
		*state = (*state ^ *state >> 29) * 0x9e3779b97f4a7c15ULL + 1;
		memcpy(bytes + i, state, sizeof(*state));
	}
}

int scene_play(const struct scenario *scenario, u64 seed)
{
	cond_resched();
	fill(scene.key, sizeof(scene.key), &seed);
	if (!scene.shape.repeats)
		fill(scene.plain.text, scene.shape.len, &seed);
	memset(scene.context, 0, CONTEXT_SIZE);
	scene.err = 0;
	scene.is_sponge = false;
	scene.takes_two_passes = false;
	scenario->call();
	return scene.err;
}

bool scenario_takes(const struct scenario *scenario, const struct shape *shape)
{
	return scenario->traits & (shape->segment ? SCATTERED : FLAT) &&
	       (shape->ad_len <= TAG_SIZE || scenario->traits & LONG_AD);
}
