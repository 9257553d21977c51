// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>
#include <stdlib.h>

#include "algorithm.h"
#include "random.h"
#include "test.h"

static struct sample *allocate(const struct sample *header)
{
	struct sample *sample =
		calloc(1, sizeof(*sample) + header->ad_len + 2 * header->len);

	assert_non_null(sample);
	*sample = *header;
	sample->ad = (u8 *)(sample + 1);
	sample->plaintext = sample->ad + sample->ad_len;
	sample->ciphertext = sample->plaintext + sample->len;
	return sample;
}

struct sample *sample_new(size_t ad_len, size_t len)
{
	struct sample header = { .origin = "random",
				 .ad_len = ad_len,
				 .len = len };
	struct sample *sample = allocate(&header);

	random_fill(sample->key, sizeof(sample->key));
	random_fill(sample->iv, sizeof(sample->iv));
	random_fill(sample->ad, ad_len);
	random_fill(sample->plaintext, len);
	return sample;
}

struct sample *sample_random(const struct algorithm *algorithm, size_t ad_len,
			     size_t len)
{
	struct sample *sample =
		sample_new(algorithm->takes_ad ? ad_len : 0, len);

	algorithm->oracle(algorithm, sample);
	return sample;
}

struct sample *sample_known(const struct algorithm *algorithm,
			    const struct known_answer *answer)
{
	size_t len = answer->text ? strlen(answer->text) :
				    hex_len(answer->plaintext);
	struct sample *sample = sample_new(hex_len(answer->ad), len);

	sample->origin = answer->origin;
	from_hex(sample->key, algorithm->key_size, answer->key);
	from_hex(sample->iv, algorithm->iv_size, answer->iv);
	from_hex(sample->ad, sample->ad_len, answer->ad);
	if (answer->text)
		memcpy(sample->plaintext, answer->text, len);
	else
		from_hex(sample->plaintext, len, answer->plaintext);
	from_hex(sample->ciphertext, algorithm->encrypts ? len : 0,
		 answer->ciphertext);
	from_hex(sample->tag, algorithm->tag_size, answer->tag);
	return sample;
}

struct sample *sample_copy(const struct sample *sample)
{
	struct sample *copy = allocate(sample);

	memcpy(copy->ad, sample->ad, sample->ad_len);
	memcpy(copy->plaintext, sample->plaintext, sample->len);
	memcpy(copy->ciphertext, sample->ciphertext, sample->len);
	return copy;
}

size_t hex_len(const char *hex)
{
	return hex ? strlen(hex) / 2 : 0;
}

void from_hex(u8 *bytes, size_t len, const char *hex)
{
	assert_int_equal(hex_len(hex), len);
	if (len)
		assert_int_equal(sodium_hex2bin(bytes, len, hex, strlen(hex),
						NULL, NULL, NULL),
				 0);
}
