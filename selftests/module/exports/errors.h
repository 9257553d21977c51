/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How errors.c calls an exported function, and what it may spoil. */
#ifndef WEFT_TEST_ERRORS_H
#define WEFT_TEST_ERRORS_H

#include <linux/scatterlist.h>
#include <weft/aes-cbc-hmac.h>
#include <weft/aes-cbc.h>
#include <weft/aes-ccm.h>
#include <weft/aes-cmac.h>
#include <weft/aes-gcm.h>
#include <weft/aes-xts.h>
#include <weft/poly1305.h>

#include "catalogue/algorithm.h"
#include "random.h"
#include "tables.h"

#define MAX_WRONG_SIZE 72
#define TEXT_LEN 200
#define TAG_LEN 16
#define SEALED_LEN (TEXT_LEN + TAG_LEN)

/* For a struct arguments: lists with just enough room. */
#define TEXT_LISTS .src_room = TEXT_LEN, .dst_room = TEXT_LEN
#define SEAL_LISTS .src_room = TEXT_LEN, .dst_room = SEALED_LEN
#define OPEN_LISTS .src_room = SEALED_LEN, .dst_room = TEXT_LEN

/* A size of zero marks an argument that the function does not have. */
struct arguments {
	int variant;
	size_t len, key_len, iv_len, tag_len;
	size_t src_room, dst_room; /* in the scatterlists */
	size_t min_len, max_len;
	bool whole_blocks_only;
	bool lists_overlap; /* the source is a byte into the destination */
	bool has_key; /* an expanded one, which is zeroed otherwise */
};

struct fixture {
	struct arguments args, good;
	struct scatterlist src_list[2], dst_list[2];
	u8 src[SEALED_LEN]; /* doubles as key, IV and associated data */

	/* All that a call can write, and a copy from before it. */
	struct {
		u8 dst[SEALED_LEN];
		u8 counter[WEFT_AES_BLOCK_SIZE];
		union {
			struct weft_poly1305_ctx ctx;
			struct weft_aes_key aes_key;
			struct weft_aes_xts_key xts_key;
			struct weft_aes_gcm_key gcm_key;
			struct weft_aes_essiv_key essiv_key;
			struct weft_aes_ccm_key ccm_key;
			struct weft_aes_cbc_hmac_key cbc_hmac_key;
			struct {
				struct weft_aes_cmac_key key;
				struct weft_aes_cmac_ctx ctx;
			} cmac;
		};
	} now, before;
};

struct function {
	int (*prepare)(struct fixture *f); /* sets up a key or a context */
	int (*call)(struct fixture *f);
	const size_t *iv_lens; /* of each variant, if there are any */
	/* All that it takes, if it takes any, or of an IV if more than one. */
	const size_t *key_sizes, *tag_sizes, *iv_sizes;
	struct arguments good;
	int good_result;
};

#define BUFFERS(f) (f)->now.dst, (f)->src, (f)->args.len
#define LISTS(f) (f)->dst_list, (f)->src_list, (f)->args.len

/* Sets f->now.aes_key. */
int aes_prepare(struct fixture *f);

/* Two segments, so that a list proves short only after its first. */
void init_list(struct scatterlist list[2], u8 *buffer, size_t len);

extern const struct function function_table[];

#endif
