// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <dlfcn.h>
#include <err.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "field.h"
#include "message.h"

static void enter(struct field *field, const char *name,
		  const struct contender *contender, int tier)
{
	if (field->count == MAX_ENTRANTS)
		errx(1, "more than %d contenders", MAX_ENTRANTS);
	field->entrants[field->count++] =
		(struct entrant){ name, contender, tier };
}

static void enter_weft(struct field *field, int tier)
{
	char *name;

	if (asprintf(&name, "%s %s", weft.name, tier_name(tier)) < 0)
		err(1, "asprintf");
	enter(field, name, &weft, tier);
}

static void enter_peer(struct field *field, const char *path)
{
	void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	const struct contender *contender = library ? dlsym(library, "peer") :
						      NULL;
	int tier;

	if (!contender) {
		printf("Peer left out: %s\n", dlerror());
		return;
	}
	tier = contender->tier ? tier_named(contender->tier) : BEST_TIER;
	if (tier != BEST_TIER && !(field->tiers & 1U << tier))
		return;
	if (contender->set_up && !contender->set_up(message_key()))
		printf("Peer left out: %s does not run here\n",
		       contender->name);
	else
		enter(field, contender->name, contender, tier);
}

static void enter_peers(struct field *field, const char *directory)
{
	char pattern[PATH_MAX];
	glob_t found;

	snprintf(pattern, sizeof(pattern), "%s/*.*", directory);
	if (glob(pattern, 0, NULL, &found))
		errx(1, "there are no peers in %s", directory);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *path = found.gl_pathv[i], *name = basename(path);
		const char *suffix = strrchr(name, '.');

		if (!strcmp(suffix, ".so")) {
			enter_peer(field, path);
		} else if (!strcmp(suffix, ".failed")) {
			printf("Peer left out: %.*s could not be built; see %s\n",
			       (int)(suffix - name), name, path);
			field->unbuilt_peers++;
		}
	}
	globfree(&found);
}

void field_init(struct field *field, unsigned int tiers,
		const char *peer_directory)
{
	unsigned int usable = 0;

	for_each_case(c)
		usable |= tiers_of(c->operation);
	*field = (struct field){ .tiers = tiers & usable };
	for (int tier = 0; tier_name(tier); tier++)
		if (tiers & ~usable & 1U << tier)
			printf("Tier left out: this CPU cannot run %s\n",
			       tier_name(tier));
	if (!field->tiers)
		errx(2, "no tier is left to time");
	for (int tier = 31; tier >= 0; tier--)
		if (field->tiers & 1U << tier)
			enter_weft(field, tier);
	enter_peers(field, peer_directory);
}
