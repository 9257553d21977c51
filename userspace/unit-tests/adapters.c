// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <stdlib.h>

#include "adapters.h"
#include "algorithms/hash_family.h"
#include "catalogue/catalogue.h"

extern const struct adapter __start_adapters[], __stop_adapters[];

static struct adapter *adapters;
static size_t nr_adapters;

static void *checked(void *allocation)
{
	if (!allocation)
		err(EXIT_FAILURE, "cannot list the adapters");
	return allocation;
}

/* The second may be 0. */
const size_t *new_sizes(size_t first, size_t second)
{
	size_t *sizes = checked(calloc(3, sizeof(*sizes)));

	sizes[0] = first;
	sizes[1] = second;
	return sizes;
}

struct algorithm catalogue_row(const char *name)
{
	const struct algorithm *alg = algorithm_named(name);

	if (!alg)
		errx(EXIT_FAILURE, "the catalogue has no row for %s", name);
	return *alg;
}

void add_adapter(const struct adapter *adapter)
{
	adapters = checked(
		reallocarray(adapters, nr_adapters + 2, sizeof(*adapters)));
	adapters[nr_adapters++] = *adapter;
	adapters[nr_adapters] = (struct adapter){};
}

static void join_and_add(struct adapter adapter)
{
	const size_t *key_sizes = adapter.alg.key_sizes;

	if (adapter.alg.name)
		adapter.alg = catalogue_row(adapter.alg.name);
	adapter.alg.key_sizes = key_sizes ?: adapter.alg.key_sizes;
	adapter.name = adapter.name ?: adapter.alg.name;
	/* A mode takes such a key like any other. */
	if (adapter.alg.inline_key_size)
		adapter.alg.key_sizes =
			new_sizes(adapter.alg.inline_key_size, 0);
	add_adapter(&adapter);
}

static bool has_adapter(const char *name)
{
	for (size_t i = 0; i < nr_adapters; i++)
		if (adapters[i].alg.name && !strcmp(adapters[i].alg.name, name))
			return true;
	return false;
}

static bool is_built(const struct algorithm *alg)
{
#ifdef WEFT_LEGACY_HASHES
	return true;
#else
	return !alg->is_legacy;
#endif
}

const struct adapter *gather_adapters(void)
{
	for (const struct adapter *each = __start_adapters;
	     each < __stop_adapters; each++)
		join_and_add(*each);
	add_hash_adapters();

	for_each_algorithm(alg)
		if (is_built(alg) && !has_adapter(alg->wraps ?: alg->name))
			errx(EXIT_FAILURE,
			     "%s is in the catalogue, but has no ADAPTER()",
			     alg->name);
	return adapters;
}
