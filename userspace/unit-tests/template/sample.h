/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* An input to an algorithm, with the right output. */
#ifndef UNIT_SAMPLE_H
#define UNIT_SAMPLE_H

#include "platform.h"

#define MAX_KEY_SIZE 320
#define MAX_IV_SIZE 64
/* A tag is any output but a ciphertext. The longest is a batch of digests. */
#define MAX_TAG_SIZE (17 * 64)

struct adapter;

/* One allocation, to be given to free(). */
struct sample {
	const char *origin;
	u8 key[MAX_KEY_SIZE], iv[MAX_IV_SIZE], tag[MAX_TAG_SIZE];
	u8 *ad, *plaintext, *ciphertext;
	size_t key_len, iv_len, tag_len, ad_len, len;
	bool altered; /* since it was sealed, so it must not open */
};

/*
 * A published example, in hexadecimal but for @text, which may stand for
 * @plaintext. Few have a @next_iv.
 */
struct known_answer {
	const char *origin;
	const char *key, *iv, *ad, *plaintext, *text, *ciphertext, *tag;
	const char *next_iv;
};

/*
 * Random inputs and sizes of key, nonce and tag, and no outputs yet. The length is
 * @len, or the next that the algorithm takes.
 */
struct sample *sample_new(const struct adapter *adapter, size_t ad_len,
			  size_t len);
/*
 * The same with the oracle's outputs. Ignores @ad_len if the algorithm takes
 * none.
 */
struct sample *sample_random(const struct adapter *adapter, size_t ad_len,
			     size_t len);
struct sample *sample_known(const struct adapter *adapter,
			    const struct known_answer *answer);
struct sample *sample_copy(const struct sample *sample);
/* Fills in the plaintext and tag for a stream cipher's chosen ciphertext. */
void sample_complete_from_ciphertext(const struct adapter *adapter,
				     struct sample *sample);

/* Fails the test unless @hex is exactly @len bytes long. NULL is empty. */
void from_hex(u8 *bytes, size_t len, const char *hex);
size_t hex_len(const char *hex);

#endif
