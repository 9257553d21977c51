// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * prefer=auto knows only that Weft is faster than the kernel's code for the CPU.
 * So it ranks a driver just above that code, and whatever outranked the kernel's
 * still wins. An algorithm that the administrator names ranks far higher.
 */
#include "priority.h"

#include "rules.h"
#include "standing.h"

/* Plus a tier's rank, it stays under the kernel's plain C. */
#define LOW_PRIORITY 50

#define NAMED_PRIORITY 1000
/* An instance has up to 100 more than its part, and a tier's rank is under 50. */
#define NAMED_LAYER_PRIORITY 150

/*
 * The kernel turns to a template only for a name that has no driver. So where
 * prefer=auto puts a driver in a template's place, priorities alone would not leave
 * an engine the work that it had.
 */
static struct stand_in {
	bool exists;
	/* An engine with this name and a higher priority would have been a part. */
	struct {
		const char *name;
		int priority;
	} parts[ARRAY_SIZE(weft_algorithms[0].parts)];
} stand_ins[WEFT_MAX_ALGORITHMS] __ro_after_init;

static size_t nr_parts(size_t i)
{
	return !!weft_algorithms[i].parts[0] + !!weft_algorithms[i].parts[1];
}

/* What a template's instance of an algorithm could be built from. */
struct foundation {
	int layers; /* of templates, at the most */
	bool named; /* prefer= names the algorithm or any part of it */
};

static struct foundation __init
foundation_of(const struct weft_preferences *prefs, size_t i)
{
	const struct weft_algorithm *algorithm = &weft_algorithms[i];
	struct foundation whole = { .named = weft_is_named(prefs, i) };

	for (size_t n = 0; n < nr_parts(i); n++) {
		struct foundation part = foundation_of(
			prefs, weft_algorithm_index(algorithm->parts[n]));

		whole.layers = max(whole.layers, part.layers + 1);
		whole.named |= part.named;
	}
	return whole;
}

static void __init note_stand_in(const struct weft_preferences *prefs, size_t i)
{
	stand_ins[i].exists = true;
	for (size_t n = 0; n < nr_parts(i); n++) {
		size_t k = weft_algorithm_index(weft_algorithms[i].parts[n]);
		const struct weft_algorithm *part = &weft_algorithms[k];
		int priority = weft_is_named(prefs, k) ?
				       NAMED_PRIORITY :
				       weft_kernel_priority(part->family);

		stand_ins[i].parts[n].name = part->name;
		/* No engine is asked for one block at a time. */
		stand_ins[i].parts[n].priority =
			part->type == WEFT_CIPHER ? INT_MAX : priority;
	}
}

static int __init named_priority(enum weft_family family, int layers)
{
	int priority = NAMED_PRIORITY + NAMED_LAYER_PRIORITY * layers;

	/* A layer's worth, ten times over, makes room for a named hash too. */
	return BIT(family) & CBC_HMAC ? WEFT_AUTHENC_PRIORITY(priority) :
					priority;
}

/* Each layer earns more, so that no instance over Weft's parts outranks it. */
void __init weft_set_priority(struct weft_driver *driver,
			      const struct weft_preferences *prefs, size_t i)
{
	enum weft_family family = weft_algorithms[i].family;
	struct foundation foundation = foundation_of(prefs, i);
	int *priority = &weft_driver_base(driver)->cra_priority;
	int rank = weft_rank(family, driver->tier);

	driver->preferred = weft_preferred_tiers(prefs, i) & BIT(driver->tier);
	if (!driver->preferred) {
		*priority = LOW_PRIORITY + rank;
		return;
	}

	if (!weft_is_named(prefs, i)) {
		driver->rival_priority = weft_kernel_priority(family);
		if (weft_replaces_template(family))
			note_stand_in(prefs, i);
	}
	if (foundation.named)
		*priority = named_priority(family, foundation.layers) + rank;
	else
		*priority = driver->rival_priority + 1 + foundation.layers;
}

/* Whether the template would have built weft_algorithms[@i] on @engine. */
static bool is_best_part(size_t i, const struct crypto_alg *engine)
{
	for (size_t n = 0; n < nr_parts(i); n++)
		if (!strcmp(engine->cra_name, stand_ins[i].parts[n].name) &&
		    engine->cra_priority > stand_ins[i].parts[n].priority)
			return true;
	return false;
}

/* It may be in use, and so stays registered, but answers to its own name only. */
static void withdraw(struct weft_driver *driver)
{
	struct crypto_alg *base = weft_driver_base(driver);

	driver->preferred = false;
	strscpy(base->cra_name, base->cra_driver_name, sizeof(base->cra_name));
}

void weft_yield(struct weft_driver *driver, size_t i,
		const struct crypto_alg *other)
{
	int *priority = &weft_driver_base(driver)->cra_priority;
	bool is_rival = !strcmp(other->cra_name, weft_algorithms[i].name);
	int least = driver->rival_priority + 1;

	/* Any driver but an instance is then an engine's, and wins at any priority. */
	if (stand_ins[i].exists && !(other->cra_flags & CRYPTO_ALG_INSTANCE)) {
		least = WEFT_PLAIN_C_PRIORITY;
		if (is_rival ? other->cra_priority < least :
			       is_best_part(i, other))
			withdraw(driver);
	}

	/*
	 * An engine may fall within the few points that Weft takes: Inside Secure's
	 * rfc7539 has 301, against the kernel's 300. Or a part is named.
	 */
	if (is_rival && driver->rival_priority &&
	    other->cra_priority >= least &&
	    other->cra_priority <= READ_ONCE(*priority))
		WRITE_ONCE(*priority, other->cra_priority - 1);
}
