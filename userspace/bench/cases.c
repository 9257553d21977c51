// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <string.h>

#include "cases.h"

/* A short packet, a small sector, a full packet, a page and a TLS record. */
#define SIZES(at_64, at_1420, at_4k, at_16k)                                \
	{                                                                   \
		{ 64, at_64 }, { 512 }, { 1420, at_1420 }, { 4096, at_4k }, \
		{                                                           \
			16384, at_16k                                       \
		}                                                           \
	}

const struct bench_case cases[CASE_COUNT] = {
	[CASE_CHACHA20] = {
		.name = "chacha20",
		.sizes = SIZES(0.95, 0.95, 0.95, 1.0),
	},
	[CASE_XCHACHA12] = {
		.name = "xchacha12",
		.sizes = SIZES(0, 0, 0, 0),
	},
	[CASE_POLY1305] = {
		.name = "poly1305",
		.tag_len = TAG_SIZE,
		.sizes = SIZES(1.0, 1.0, 1.25, 1.25),
	},
	[CASE_CHACHA20POLY1305_SEAL] = {
		.name = "chacha20-poly1305-seal",
		.tag_len = TAG_SIZE,
		.sizes = SIZES(1.1, 1.15, 1.15, 1.25),
		.sweep_target = 0.95,
	},
	[CASE_CHACHA20POLY1305_OPEN] = {
		.name = "chacha20-poly1305-open",
		.sealed_by = &cases[CASE_CHACHA20POLY1305_SEAL],
		.sizes = SIZES(1.1, 1.15, 1.15, 1.25),
		.sweep_target = 0.95,
	},
};

/* By its name, or by the part after a hyphen: "seal". */
const struct bench_case *case_named(const char *name)
{
	for (int i = 0; i < CASE_COUNT; i++)
		if (!strcmp(cases[i].name, name))
			return &cases[i];
	for (int i = 0; i < CASE_COUNT; i++) {
		const char *hyphen = strrchr(cases[i].name, '-');

		if (hyphen && !strcmp(hyphen + 1, name))
			return &cases[i];
	}
	errx(2, "there is no case '%s'; see --help", name);
}

/* Whole Poly1305 blocks, and a byte to either side of whole ChaCha blocks. */
bool in_sweep(size_t len)
{
	return len >= SWEEP_MIN && len <= SWEEP_MAX &&
	       (len % 16 == 0 || len % 64 == 1 || len % 64 == 63);
}

double case_target(const struct bench_case *c, size_t len)
{
	for (const struct size *size = c->sizes; size->len; size++)
		if (size->len == len && size->target)
			return size->target;
	return len >= SWEEP_MIN && len <= SWEEP_MAX ? c->sweep_target : 0;
}
