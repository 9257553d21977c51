// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "exchange.h"

#include <errno.h>
#include <string.h>

/* Under a shorter one, a forgery would pass now and then. */
#define MIN_SAFE_TAG_SIZE 4

struct shape random_shape(const struct algorithm *alg, size_t text_len)
{
	struct shape shape = { .operation = ENCRYPT, .text_len = text_len };

	if (alg->type == TYPE_CIPHER || alg->type == TYPE_SKCIPHER)
		shape.operation = random_below(DECRYPT + 1);
	if (alg->type == TYPE_AEAD) {
		shape.operation = random_below(DECRYPT_ALTERED + 1);
		shape.assoc_len = random_length() / 4;
		shape.altered_byte = random();
	}
	return shape;
}

static struct shape valid_shape(const struct transform *transform,
				struct shape shape)
{
	const struct algorithm *alg = transform->alg;
	size_t choices = sizes_count(alg->assoc_lens);

	if (choices)
		shape.assoc_len = alg->assoc_lens[shape.assoc_len % choices];
	if (shape.assoc_len < alg->esn_size)
		shape.assoc_len += alg->esn_size;
	if (alg->whole_blocks_only)
		shape.text_len = whole_text_len(alg, shape.text_len);
	else if (alg->fixed_len)
		shape.text_len -= shape.text_len % alg->min_text_len;
	else if (shape.text_len < alg->min_text_len)
		shape.text_len += alg->min_text_len;
	if (shape.operation == DECRYPT_ALTERED &&
	    transform->key.tag_size < MIN_SAFE_TAG_SIZE)
		shape.operation = DECRYPT;
	if (shape.operation == DECRYPT_ALTERED)
		shape.altered_byte %= shape.assoc_len + shape.text_len +
				      transform->key.tag_size;
	return shape;
}

static void random_iv(uint8_t *iv, const struct algorithm *alg, size_t text_len)
{
	size_t choices = sizes_count(alg->nonce_sizes);

	random_fill(iv, MAX_IV_SIZE);
	if (!choices)
		return;
	/* CCM's longest nonce leaves two bytes for the length, and its first three. */
	iv[0] = ccm_complement(
		alg->nonce_sizes[text_len > UINT16_MAX ? 0 :
							 random_below(choices)]);
}

static void flip_a_bit(uint8_t *sealed, const struct algorithm *alg,
		       const struct shape *shape)
{
	size_t position = shape->altered_byte;

	if (position >= shape->assoc_len)
		position += alg->assoc_iv_size;
	sealed[position] ^= 1 << random_below(8);
}

static void attach_buffers(struct exchange *exchange, const uint8_t *input,
			   size_t input_len, const uint8_t *expected,
			   size_t expected_len)
{
	static uint8_t spare_byte;

	scatter_init(&exchange->input, input, input_len);
	exchange->request.msg_iov = exchange->input.pieces;
	exchange->request.msg_iovlen = exchange->input.count;
	exchange->request_len = input_len;

	scatter_init(&exchange->output, NULL, expected_len);
	exchange->reply.msg_iov = exchange->output.pieces;
	exchange->reply.msg_iovlen = exchange->output.count;

	/* With no room for a reply, AF_ALG would not call the driver at all. */
	if (!expected_len) {
		exchange->spare_room = (struct iovec){ &spare_byte, 1 };
		exchange->reply.msg_iov = &exchange->spare_room;
		exchange->reply.msg_iovlen = 1;
	}

	exchange->expected = malloc(expected_len + 1);
	assert_non_null(exchange->expected);
	memcpy(exchange->expected, expected, expected_len);
	exchange->expected_result = expected_len;
}

void exchange_init(struct exchange *exchange, const struct transform *transform,
		   struct shape wanted)
{
	const struct shape shape = valid_shape(transform, wanted);
	const struct algorithm *alg = transform->alg;
	size_t assoc_len = shape.assoc_len + alg->assoc_iv_size;
	size_t text_len = alg->inline_key_size + shape.text_len;
	size_t plain_len = assoc_len + text_len;
	size_t sealed_len = (alg->type == TYPE_HASH ? 0 : plain_len) +
			    transform->key.tag_size;
	uint8_t *plain = malloc(plain_len + sealed_len + 1);
	uint8_t *sealed = plain + plain_len;
	uint8_t iv[MAX_IV_SIZE];
	const struct plaintext in = {
		.key = &transform->key,
		.iv = iv,
		.assoc = plain,
		.assoc_len = assoc_len,
		.text = plain + assoc_len,
		.text_len = text_len,
	};

	assert_non_null(plain);
	random_iv(iv, alg, text_len);
	random_fill(plain, plain_len);
	memcpy(sealed, plain, assoc_len);
	ask_oracle(alg, sealed + assoc_len, &in);

	if (shape.operation == DECRYPT_ALTERED) {
		/* The output is there all the same, with that bit flipped. */
		for (size_t i = 0; i < plain_len; i++)
			plain[i] ^= sealed[i];
		flip_a_bit(sealed, alg, &shape);
		for (size_t i = 0; i < plain_len; i++)
			plain[i] ^= sealed[i];
	}

	*exchange = (struct exchange){ .shape = shape };
	if (shape.operation == ENCRYPT)
		attach_buffers(exchange, plain, plain_len, sealed, sealed_len);
	else
		attach_buffers(exchange, sealed, sealed_len, plain, plain_len);
	if (shape.operation == DECRYPT_ALTERED) {
		exchange->expected_result = -EBADMSG;
		/* CBC with HMAC leaves what AF_ALG put there, which varies by kernel. */
		exchange->ignores_output = alg->mac_key_size;
	}
	if (alg->type != TYPE_HASH)
		alg_set_control(&exchange->request, &exchange->control,
				shape.operation == ENCRYPT ? ALG_OP_ENCRYPT :
							     ALG_OP_DECRYPT,
				iv, alg->iv_size, assoc_len);
	free(plain);
}

void exchange_finish(struct exchange *exchange, ssize_t result)
{
	static const char *const verbs[] = {
		[ENCRYPT] = "encrypting or hashing",
		[DECRYPT] = "decrypting",
		[DECRYPT_ALTERED] = "decrypting an altered message of",
	};
	const struct shape *shape = &exchange->shape;
	bool right = exchange->ignores_output ||
		     scatter_holds(&exchange->output, exchange->expected);

	scatter_free(&exchange->input);
	scatter_free(&exchange->output);
	free(exchange->expected);

	if (!right || result != exchange->expected_result)
		fail_msg(
			"%s %zu bytes, %zu associated: %s output, result %zd for %zd",
			verbs[shape->operation], shape->text_len,
			shape->assoc_len, right ? "right" : "wrong", result,
			exchange->expected_result);
}

void exchange_run(int fd, const struct transform *transform, struct shape shape)
{
	struct exchange exchange;

	exchange_init(&exchange, transform, shape);
	assert_int_equal(result_or_errno(sendmsg(fd, &exchange.request, 0)),
			 exchange.request_len);
	exchange_finish(&exchange, result_or_errno(recvmsg(fd, &exchange.reply,
							   MSG_DONTWAIT)));
}
