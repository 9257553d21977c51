/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the adapters of AES and its modes have in common. */
#ifndef UNIT_AES_FAMILY_H
#define UNIT_AES_FAMILY_H

#include "aes/aes.h"
#include "algorithms.h"
#include "oracles/aes.h"
#include "template/settings.h"
#include "template/test.h"
#include "template/invocation.h"

#define BLOCK WEFT_AES_BLOCK_SIZE
#define GROUP WEFT_AES_GROUP_BYTES

/* Of the examples in SP 800-38A and 38B. */
#define SP_800_38_KEY_128 "2b7e151628aed2a6abf7158809cf4f3c"
#define SP_800_38_KEY_192 "8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7b"
#define SP_800_38_KEY_256 \
	"603deb1015ca71be2b73aef0857d77811f352c073b6108d72d9810a30914dff4"
#define SP_800_38_TEXT_16 "6bc1bee22e409f96e93d7e117393172a"
#define SP_800_38_TEXT_40 \
	SP_800_38_TEXT_16 "ae2d8a571e03ac9c9eb76fac45af8e5130c81c46a35ce411"
#define SP_800_38_TEXT \
	SP_800_38_TEXT_40 "e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710"

/* The name lasts until the next call. */
static inline const char *nist_file_name(const char *kind, size_t key_len)
{
	static char name[32];

	snprintf(name, sizeof(name), "%s%zu.rsp", kind, 8 * key_len);
	return name;
}

/* Into a struct weft_aes_schedule. */
static inline void expand_forward_key(const struct request *request)
{
	weft_aes_expand_key(request->tier, request->expanded_key, NULL,
			    request->key, request->key_len);
}

static inline void expand_both_keys(const struct request *request)
{
	struct weft_aes_key *key = request->expanded_key;

	weft_aes_expand_key(request->tier, &key->forward, &key->inverse,
			    request->key, request->key_len);
}

#endif
