/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One random message, sent through a subject and checked. */
#ifndef WEFT_TEST_MESSAGE_H
#define WEFT_TEST_MESSAGE_H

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

struct message {
	enum operation operation;
	enum placement placement;
	struct cut src_cut, dst_cut;
	unsigned int assoc_len; /* authenticated bytes only */
	unsigned int text_len; /* not counting an inline key */
	unsigned int slack; /* bytes in the lists beyond the request */
	unsigned int blocks_to_wrap; /* of the counter; 0 leaves it random */
	unsigned int key_len, tag_len,
		nonce_len; /* 0 picks any that is valid */
	unsigned int mac_key_len; /* so does this, and may pick none */
	bool equal_key_halves;
	bool may_sleep;

	/* A driver gets a new key for each message, but with one of these. */
	const struct script *same_key_as;
	bool without_key;

	/*
	 * Make the request too short, so that it must fail and write nothing. So
	 * must one whose text_len, assoc_len or nonce_len the algorithm does not
	 * allow, except that a driver of CBC does the whole blocks of a text.
	 */
	unsigned int missing_assoc, missing_input;
	/* So must one whose lists lack this many of the bytes that it names. */
	unsigned int missing_in_src, missing_in_dst;
};

/* A message's request as it would be if flat, and the outcome that it must have. */
struct script {
	struct message message;
	struct test_request req; /* without its key, its IV and its lists */
	u8 key[MAX_KEY_SIZE], mac_key[MAX_KEY_SIZE];
	u8 iv[MAX_IV_SIZE], final_iv[MAX_IV_SIZE];
	const u8 *input, *output; /* each from its associated data on */
	unsigned int input_len, output_len;
	unsigned int unwritten; /* bytes at the end of the output */
	bool copies_assoc; /* to a separate destination */
	int result;
};

/* What the messages of one subject in one context share. */
struct rig {
	struct subject subject, reference;
	const struct context *context;
	unsigned int rounds;

	struct layout *src, *dst;
	u8 *plain, *sealed, *image;
};

/*
 * These give a rig its subject and its reference: by the subject's name, or on
 * the transforms of another. rig_close() is due even if they fail.
 */
int rig_open(struct rig *rig, const char *name);
int rig_share(struct rig *rig, const struct rig *owner);
void rig_close(struct rig *rig);

/* rig_free_buffers() is due even if this fails. */
int rig_alloc_buffers(struct rig *rig);
void rig_free_buffers(struct rig *rig);

/* One of a list's sizes, or 0 if it is empty. */
static inline unsigned int random_size(const size_t *sizes)
{
	return sizes ? sizes[random_below(sizes_count(sizes))] : 0;
}

/* How many of enum operation the algorithm has. */
unsigned int operation_count(const struct algorithm *alg);

/* @wanted bytes of associated data, or as many as the algorithm allows. */
unsigned int valid_assoc_len(const struct algorithm *alg, unsigned int wanted);

/*
 * Any operation and placement, for a case to adjust. The text has @text_len
 * bytes more than it must, or their whole blocks if it can have only those.
 */
struct message random_message(const struct rig *rig, enum cut_style style,
			      unsigned int text_len);

/* Returns 0, or logs what went wrong and returns a negative errno value. */
int message_run(struct rig *rig, struct message message);

/*
 * The two halves of that. Only the first sleeps. The second can be repeated, in
 * new scatterlists each time, until the rig prepares another message.
 */
int message_prepare(struct script *script, struct rig *rig,
		    struct message message);
int message_perform(const struct script *script, struct rig *rig);

/* Checks which keys and tag sizes a driver and its reference take. */
int check_settings(struct rig *rig);

/* Checks a hash driver's sizes, its keys, and the state that it exports. */
int check_hash_driver(struct rig *rig);

/* Compare a driver with its reference in what no contract promises. */
int check_properties(struct rig *rig);
int check_iv_in_text(struct rig *rig);
int check_moving_text(struct rig *rig);

/* Runs all the messages that suit the subject, up to the first failure. */
int run_cases(struct rig *rig);

/* Other messages, which bring a context of their own. */
int run_edges(struct rig *rig);
int run_alternating(struct rig *rig);

/* Due before the module goes. */
void stop_alternating(void);

int contention_init(void);
void contention_exit(void);

unsigned int test_rounds(void);

#endif
