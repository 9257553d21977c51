/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A trial is one random message, sent through a subject and checked. */
#ifndef WEFT_TEST_TRIAL_H
#define WEFT_TEST_TRIAL_H

#include "context.h"
#include "layout.h"

enum operation {
	ENCRYPT, /* or hash */
	DECRYPT,
	DECRYPT_ALTERED, /* an AEAD message with one bit flipped */
};

enum placement {
	SEPARATE,
	IN_PLACE,
	ALIASED, /* in place, but by two lists, as dm-crypt does it */
	PLACEMENTS
};

struct trial {
	enum operation operation;
	enum placement placement;
	struct cut src_cut, dst_cut;
	unsigned int assoc_len; /* authenticated bytes only */
	unsigned int text_len; /* not counting an inline key */
	unsigned int slack; /* bytes in the lists beyond the request */
	unsigned int blocks_to_wrap; /* of the counter; 0 leaves it random */
	unsigned int key_len, tag_len; /* 0 picks any that is valid */
	bool equal_key_halves;

	/*
	 * Make the request too short, so that it must fail and write nothing. So
	 * must one whose text_len or assoc_len the algorithm does not allow.
	 */
	unsigned int missing_assoc, missing_input;
};

/* What the trials of one subject in one context share. */
struct rig {
	struct subject subject, reference;
	const struct context *context;
	unsigned int rounds;

	struct layout *src, *dst;
	u8 *plain, *sealed, *image;
};

/* rig_free_buffers() is due even if this fails. */
int rig_alloc_buffers(struct rig *rig);
void rig_free_buffers(struct rig *rig);

/* Returns 0, or logs what went wrong and returns a negative errno value. */
int trial_run(struct rig *rig, struct trial trial);

/* Checks which keys and tag sizes a driver and its reference take. */
int check_settings(struct rig *rig);

/* Checks a hash driver's sizes, its keys, and the state that it exports. */
int check_hash_driver(struct rig *rig);

/* Runs all the trials that suit the subject, up to the first failure. */
int run_cases(struct rig *rig);

#endif
