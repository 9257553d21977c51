// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <err.h>
#include <string.h>

#include "cases.h"

/* The sizes: a short packet, a sector, a full packet, a page, a TLS record. */
const struct bench_case cases[CASE_COUNT] = {
	[CASE_CHACHA20] = {
		.name = "chacha20",
		.sizes = { { 64, 0.95 }, { 512 }, { 1420, 0.95 },
			   { 4096, 0.95 }, { 16384, 1.0 } },
	},
	[CASE_XCHACHA12] = {
		.name = "xchacha12",
		.sizes = { { 64 }, { 512 }, { 1420 }, { 4096 }, { 16384 } },
	},
	[CASE_POLY1305] = {
		.name = "poly1305",
		.tag_len = TAG_SIZE,
		.sizes = { { 64, 1.0 }, { 512 }, { 1420, 1.0 },
			   { 4096, 1.25 }, { 16384, 1.25 } },
	},
	[CASE_CHACHA20POLY1305_SEAL] = {
		.name = "chacha20-poly1305-seal",
		.tag_len = TAG_SIZE,
		.sizes = { { 64, 1.1 }, { 512 }, { 1420, 1.15 },
			   { 4096, 1.15 }, { 16384, 1.25 } },
		.sweep_target = 0.95,
	},
	[CASE_CHACHA20POLY1305_OPEN] = {
		.name = "chacha20-poly1305-open",
		.sealed_by = &cases[CASE_CHACHA20POLY1305_SEAL],
		.sizes = { { 64, 1.1 }, { 512 }, { 1420, 1.15 },
			   { 4096, 1.15 }, { 16384, 1.25 } },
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
