// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <sodium.h>
#include <stdlib.h>

#include "adapter.h"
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

static size_t random_size(const size_t *sizes)
{
	return sizes ? sizes[random_below(sizes_count(sizes))] : 0;
}

static size_t random_iv_len(const struct adapter *adapter, size_t len)
{
	size_t size;

	if (!adapter->alg.nonce_sizes)
		return adapter->alg.iv_size;
	do
		size = random_size(adapter->alg.nonce_sizes);
	while (len > adapter->max_len(size));
	return size;
}

struct sample *sample_new(const struct adapter *adapter, size_t ad_len,
			  size_t len)
{
	struct sample header = { .origin = "random",
				 .ad_len = ad_len,
				 .len = adapter->alg.min_text_len };
	struct sample *sample;

	if (!adapter->alg.fixed_len)
		header.len = round_up(max(len, adapter->alg.min_text_len),
				      text_unit(adapter));
	sample = allocate(&header);
	sample->key_len = random_size(adapter->alg.key_sizes);
	sample->iv_len = random_iv_len(adapter, sample->len);
	sample->tag_len = random_size(adapter->alg.tag_sizes);
	random_fill(sample->key, sizeof(sample->key));
	random_fill(sample->iv, sizeof(sample->iv));
	random_fill(sample->ad, ad_len);
	random_fill(sample->plaintext, sample->len);
	return sample;
}

struct sample *sample_random(const struct adapter *adapter, size_t ad_len,
			     size_t len)
{
	struct sample *sample =
		sample_new(adapter, is_aead(adapter) ? ad_len : 0, len);

	adapter->oracle(adapter, sample);
	return sample;
}

/* Weft is held to the adapter's rule, so this holds the rule to the example. */
static void check_next_iv(const struct adapter *adapter,
			  const struct sample *sample, const char *hex)
{
	u8 iv[MAX_IV_SIZE], expected[MAX_IV_SIZE];

	from_hex(expected, sample->iv_len, hex);
	memcpy(iv, sample->iv, sizeof(iv));
	adapter->advance_iv(iv, sample);
	assert_memory_equal(iv, expected, sample->iv_len);
}

struct sample *sample_known(const struct adapter *adapter,
			    const struct known_answer *answer)
{
	size_t len = answer->text ? strlen(answer->text) :
				    hex_len(answer->plaintext);
	struct sample *sample = sample_new(adapter, hex_len(answer->ad), len);

	sample->origin = answer->origin;
	sample->key_len = hex_len(answer->key);
	sample->tag_len = hex_len(answer->tag);
	assert_in_range(sample->key_len, 0, sizeof(sample->key));
	assert_in_range(sample->tag_len, 0, sizeof(sample->tag));
	from_hex(sample->key, sample->key_len, answer->key);
	if (sizes_have(adapter->alg.nonce_sizes, hex_len(answer->iv)))
		sample->iv_len = hex_len(answer->iv);
	from_hex(sample->iv, sample->iv_len, answer->iv);
	from_hex(sample->ad, sample->ad_len, answer->ad);
	if (answer->text)
		memcpy(sample->plaintext, answer->text, len);
	else
		from_hex(sample->plaintext, len, answer->plaintext);
	from_hex(sample->ciphertext, transforms_text(&adapter->alg) ? len : 0,
		 answer->ciphertext);
	from_hex(sample->tag, sample->tag_len, answer->tag);
	if (answer->next_iv)
		check_next_iv(adapter, sample, answer->next_iv);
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

/* Encrypting is its own inverse, so the first pass gives the plaintext. */
void sample_complete_from_ciphertext(const struct adapter *adapter,
				     struct sample *sample)
{
	for (int pass = 0; pass < 2; pass++) {
		memcpy(sample->plaintext, sample->ciphertext, sample->len);
		adapter->oracle(adapter, sample);
	}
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
