/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * A scenario makes a few calls through measure(), on the inputs in "scene", and
 * checks that their results agree. An instrument sets the scene and watches.
 */
#ifndef WEFT_MEASURE_SCENE_H
#define WEFT_MEASURE_SCENE_H

#include <linux/scatterlist.h>
#include <linux/sizes.h>
#include <linux/string.h>

#include "module/tables.h"

#define TAG_SIZE 16
/* After the text, for a tag or for what a protocol adds. */
#define TRAILER_SIZE 128
#define CONTEXT_SIZE SZ_16K

struct shape {
	size_t ad_len, len;
	size_t segment; /* the most bytes in one, or 0 for flat buffers */
	bool repeats; /* a single page stands for all the memory */
};

/* Associated data, text and a trailer, in a row. */
struct buffer {
	u8 *ad, *text;
	struct sg_table from_ad, from_text;
};

#define SKIPPED 1

struct scene {
	struct shape shape;
	unsigned int variant;

	/* Secret, and so different from one run to the next. */
	u8 key[256];
	struct buffer plain, opened;
	u8 digests[2][SZ_2K];

	/* Public, and the same in each run. */
	u8 nonce[32], peer_seed[48];

	/* Public results. A call may leave copies, so none is overwritten. */
	struct buffer sealed;
	u8 published[5][128];

	void *context; /* zeroed for each run, and off the stack */

	/* A sponge's sections are short, as a small block takes a whole permutation. */
	bool is_sponge;
	/* A cipher and a hash may read the input in turn, and in different tiers. */
	bool takes_two_passes;

	/* An errno value or SKIPPED, after which no call is made. */
	int err;
	long result; /* of the last measured call */
};

extern struct scene scene;

/* The traits of a scenario. */
#define FLAT BIT(0) /* it has calls that take buffers */
#define SCATTERED BIT(1) /* and others, for a shape with segments */
#define LONG_TEXT BIT(2) /* it takes any length */
#define LONG_AD BIT(3)
#define ON_EXPORTS BIT(4) /* so its sections are those of other scenarios */
#define WHOLE_BLOCKS BIT(5) /* so a length is rounded down to those of AES */
#define LAYERED (LONG_TEXT | ON_EXPORTS)
#define STREAM (FLAT | SCATTERED | LONG_TEXT)
#define AEAD (STREAM | LONG_AD)

struct scenario {
	const char *name;
	void (*call)(void);
	unsigned int traits;
	unsigned int variants; /* if more than one */
	size_t least_ad_len;
};

/* Of exported functions. Each file in scenarios/ adds ROWS_OF(scenario). */
extern const struct scenario scenario_table[];

/* Returns the scenario for the @type of the driver, or an error pointer. */
const struct scenario *driver_open(const char *name);
/* Returns -EBADE if it is to @examine the freed context, and a key is left. */
int driver_close(bool examine);

/* scene_clear() is due even if this fails. */
int scene_set(const struct shape *shape);
void scene_clear(void);

/* Runs the scenario, with secrets that come from @seed. Returns scene.err. */
int scene_play(const struct scenario *scenario, u64 seed);

bool scenario_takes(const struct scenario *scenario, const struct shape *shape);

#define for_each_variant(scenario)                                           \
	for (scene.variant = 0; scene.variant < ((scenario)->variants ?: 1); \
	     scene.variant++)

void report_unmet(const char *file, int line, const char *condition);

#define expect(condition)                                             \
	do {                                                          \
		if (!scene.err && !(condition))                       \
			report_unmet(__FILE__, __LINE__, #condition); \
	} while (0)

/* For a call that only prepares others. */
#define require(call) expect(!(call))

/* For a shape or a variant that the scenario does not take. */
static inline void skip_if(bool condition)
{
	if (!scene.err && condition)
		scene.err = SKIPPED;
}

static inline void expect_round_trip(void)
{
	expect(!memcmp(scene.opened.text, scene.plain.text, scene.shape.len));
}

static inline void expect_same_digests(size_t len)
{
	expect(!memcmp(scene.digests[0], scene.digests[1], len));
}

/* Measures an @open again with a bit of @input changed, which it must refuse. */
#define expect_refusal(input, open)               \
	do {                                      \
		if (scene.err)                    \
			break;                    \
		*(input) ^= 1;                    \
		open;                             \
		*(input) ^= 1;                    \
		if (scene.err == -EBADMSG)        \
			scene.err = 0;            \
		expect(scene.result == -EBADMSG); \
	} while (0)

#endif
