// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Nodes are kept in tiles, which never move. A tile holds the 31 pairs of a
 * subtree five levels high, from left to right. Its level is that of its lowest
 * nodes, and unless those are leaves it also points to the 32 tiles below them.
 *
 * A store has just the tiles over the leaves from @flushed to @size, both
 * included, and so has the peaks of both. @top is the lowest tile over all
 * leaves from 0 to @size, and @last is the lowest over leaf @size.
 */
#include "store.h"

/* With digests of 32 or 64 bytes, the pairs nearly fill 2 or 4 KiB. */
#define TILE_LEVELS 5
#define TILE_WIDTH (1U << TILE_LEVELS)
#define TILE_PAIRS (TILE_WIDTH - 1)

static size_t pairs_size(const struct merkle_store *store)
{
	return round_up(TILE_PAIRS * merkle_pair_len(store->digest_len),
			sizeof(u8 *));
}

static u8 **tiles_below(const struct merkle_store *store, u8 *tile)
{
	return (u8 **)(tile + pairs_size(store));
}

/* Of the tile at @level that is over @leaf. Two shifts, as the sum may be 65. */
static u64 tile_number(unsigned int level, u64 leaf)
{
	return leaf >> level >> TILE_LEVELS;
}

static unsigned int top_level_for(u64 size)
{
	return (fls64(size | 1) - 1) / TILE_LEVELS * TILE_LEVELS;
}

static u8 *alloc_tile(const struct merkle_store *store, unsigned int level,
		      gfp_t gfp)
{
	size_t pointers_size = level ? TILE_WIDTH * sizeof(u8 *) : 0;
	u8 *tile = kmalloc(pairs_size(store) + pointers_size, gfp);

	if (!tile)
		return NULL;
	for (size_t i = 0; i < TILE_PAIRS; i++)
		tile[i * merkle_pair_len(store->digest_len)] =
			MERKLE_NODE_PREFIX;
	if (level)
		memset(tiles_below(store, tile), 0, pointers_size);
	return tile;
}

/* Where a tile under the top is pointed to, or NULL if one above is missing. */
static u8 **find_link(const struct merkle_store *store, unsigned int level,
		      u64 number)
{
	unsigned int above = store->top_level - level;
	u8 *tile = store->top;

	while (tile) {
		u8 **links = tiles_below(store, tile);

		above -= TILE_LEVELS;
		if (!above)
			return &links[number % TILE_WIDTH];
		tile = links[(number >> above) % TILE_WIDTH];
	}
	return NULL;
}

static u8 *find_tile(const struct merkle_store *store, unsigned int level,
		     u64 leaf)
{
	if (level == store->top_level)
		return store->top;
	return *find_link(store, level, tile_number(level, leaf));
}

/* Frees the tiles at @level that are numbered from @from to before @to. */
static void free_row(struct merkle_store *store, unsigned int level, u64 from,
		     u64 to)
{
	for (u64 number = from; number < to; number++) {
		u8 **link = find_link(store, level, number);

		/* After a failed allocation, the rest of the row is missing. */
		if (!link || !*link)
			return;
		kfree(*link);
		*link = NULL;
	}
}

static int alloc_row(struct merkle_store *store, unsigned int level, u64 from,
		     u64 to, gfp_t gfp)
{
	for (u64 number = from; number < to; number++) {
		u8 *tile = alloc_tile(store, level, gfp);

		if (!tile)
			return -ENOMEM;
		*find_link(store, level, number) = tile;
		if (number + 1 < to)
			merkle_yield(gfp);
	}
	return 0;
}

int weft_merkle_store_init(struct merkle_store *store, size_t digest_len,
			   u64 flushed, gfp_t gfp)
{
	*store = (struct merkle_store){ .flushed = flushed,
					.size = flushed,
					.digest_len = digest_len,
					.top_level = top_level_for(flushed) };
	store->top = alloc_tile(store, store->top_level, gfp);
	if (!store->top)
		return -ENOMEM;

	for (unsigned int level = store->top_level; level;) {
		u64 number;

		level -= TILE_LEVELS;
		number = tile_number(level, flushed);
		if (alloc_row(store, level, number, number + 1, gfp)) {
			weft_merkle_store_free(store);
			return -ENOMEM;
		}
	}
	store->last = find_tile(store, 0, flushed);
	return 0;
}

void weft_merkle_store_free(struct merkle_store *store)
{
	for (unsigned int level = 0; level < store->top_level;
	     level += TILE_LEVELS)
		free_row(store, level, tile_number(level, store->flushed),
			 tile_number(level, store->size) + 1);
	kfree(store->top);
}

static int raise_top(struct merkle_store *store, u64 size, gfp_t gfp)
{
	while (store->top_level < top_level_for(size)) {
		u8 *top =
			alloc_tile(store, store->top_level + TILE_LEVELS, gfp);

		if (!top)
			return -ENOMEM;
		tiles_below(store, top)[0] = store->top;
		store->top = top;
		store->top_level += TILE_LEVELS;
	}
	return 0;
}

static void restore_top(struct merkle_store *store)
{
	while (store->top_level > top_level_for(store->size)) {
		u8 *top = store->top;

		store->top = tiles_below(store, top)[0];
		store->top_level -= TILE_LEVELS;
		kfree(top);
	}
}

/* Adds the tiles under the top that @size needs, or none. */
static int extend_rows(struct merkle_store *store, u64 size, gfp_t gfp)
{
	unsigned int level = store->top_level;
	int err = 0;

	while (level && !err) {
		level -= TILE_LEVELS;
		err = alloc_row(store, level,
				tile_number(level, store->size) + 1,
				tile_number(level, size) + 1, gfp);
	}
	for (; err && level < store->top_level; level += TILE_LEVELS)
		free_row(store, level, tile_number(level, store->size) + 1,
			 tile_number(level, size) + 1);
	return err;
}

int weft_merkle_store_grow(struct merkle_store *store, u64 count, gfp_t gfp)
{
	u64 size = store->size + count;

	if (!merkle_has_room(store, count))
		return -EOVERFLOW;

	if (tile_number(0, size) != tile_number(0, store->size)) {
		if (raise_top(store, size, gfp) ||
		    extend_rows(store, size, gfp)) {
			restore_top(store);
			return -ENOMEM;
		}
		store->last = find_tile(store, 0, size);
	}
	store->size = size;
	return 0;
}

void weft_merkle_store_flush(struct merkle_store *store, u64 flushed)
{
	for (unsigned int level = 0; level < store->top_level;
	     level += TILE_LEVELS)
		free_row(store, level, tile_number(level, store->flushed),
			 tile_number(level, flushed));
	store->flushed = flushed;
}

u8 *weft_merkle_pair(const struct merkle_store *store, unsigned int level,
		     u64 index)
{
	/* The first leaf of the right sibling, which no other pair shares. */
	u64 middle = (index | 1) << level;
	unsigned int tile_level = level / TILE_LEVELS * TILE_LEVELS;
	size_t place = (middle >> tile_level) % TILE_WIDTH - 1;
	u8 *tile = store->last;

	if (tile_level || tile_number(0, middle) != tile_number(0, store->size))
		tile = find_tile(store, tile_level, middle);
	return tile + place * merkle_pair_len(store->digest_len);
}

/* The pair of an even @index, from the one @before it: a search only per tile. */
static __always_inline u8 *next_pair(const struct merkle_store *store,
				     unsigned int level, u64 index, u8 *before)
{
	unsigned int height = level % TILE_LEVELS;

	if ((index << height) % TILE_WIDTH == 0)
		return weft_merkle_pair(store, level, index);
	return before + (merkle_pair_len(store->digest_len) << (height + 1));
}

void weft_merkle_list_pairs(const struct merkle_store *store,
			    unsigned int level, u64 index, const u8 *pairs[],
			    size_t count)
{
	u8 *pair = weft_merkle_pair(store, level, index);

	pairs[0] = pair;
	for (size_t i = 1; i < count; i++) {
		pair = next_pair(store, level, index + 2 * i, pair);
		pairs[i] = pair;
	}
}

void weft_merkle_put_nodes(struct merkle_store *store, unsigned int level,
			   u64 index, const u8 *digests, size_t count)
{
	u8 *pair = weft_merkle_pair(store, level, index);

	for (;;) {
		size_t siblings = min_t(size_t, count, 2 - index % 2);
		size_t len = siblings * store->digest_len;

		memcpy(merkle_node_in(store, pair, index), digests, len);
		count -= siblings;
		if (!count)
			return;
		digests += len;
		index += siblings;
		pair = next_pair(store, level, index, pair);
	}
}
