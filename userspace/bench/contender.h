/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What Weft and each peer offer to the benchmark. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KEY_SIZE 32
#define IV_SIZE 32
#define AD_SIZE 16
#define TAG_SIZE 16

enum case_id {
	CASE_CHACHA20,
	CASE_XCHACHA12,
	CASE_POLY1305,
	CASE_CHACHA20POLY1305_SEAL,
	CASE_CHACHA20POLY1305_OPEN,
	CASE_COUNT
};

/*
 * One message. Every cipher works in place, as under IPsec, and since ring has
 * no other way. A tag that is computed goes right after the text.
 */
struct job {
	uint8_t *text;
	size_t len;
	/* The tag to check, when opening. */
	const uint8_t *tag;
	const uint8_t *key;
	const uint8_t *ad;
	/*
	 * In the kernel's layout. It starts with eight zeroes, since libjade
	 * takes no block counter and Linux's library only a 64-bit nonce.
	 */
	const uint8_t *iv;
	/* An enum weft_tier, which the peers ignore. */
	int tier;
};

static inline const uint8_t *job_nonce(const struct job *job)
{
	return job->iv + sizeof(uint32_t);
}

static inline uint8_t *job_tag_out(const struct job *job)
{
	return job->text + job->len;
}

/* For an API that wants the tag to check after the text. */
static inline void job_append_tag(const struct job *job)
{
	__builtin_memcpy(job_tag_out(job), job->tag, TAG_SIZE);
}

/* One way to do a case. A library may have several; its fastest counts. */
struct entry_point {
	enum case_id id;
	bool (*run)(const struct job *job);
};

struct contender {
	const char *name;
	/* For a build of Linux's code: the tier of Weft that it is up against. */
	const char *tier;
	/* It needs more of the CPU than that tier, so it is only for reference. */
	bool needs_more;
	/* Optional. Does all that depends on the key alone; false if it cannot run. */
	bool (*set_up)(const uint8_t *key);
	/* Ends with an empty row. */
	const struct entry_point *entry_points;
};

static inline const struct entry_point *
find_entry_point(const struct contender *contender, enum case_id id)
{
	for (const struct entry_point *entry = contender->entry_points;
	     entry->run; entry++)
		if (entry->id == id)
			return entry;
	return NULL;
}

/* Each peer is a shared object that exports only this. */
extern const struct contender peer __attribute__((visibility("default")));

extern const struct contender weft;

/* Weft's tiers count up from 0, slowest first. Past the last, the name is NULL. */
const char *tier_name(int tier);
bool tier_runs_here(int tier);
int tier_named(const char *name);

#endif
