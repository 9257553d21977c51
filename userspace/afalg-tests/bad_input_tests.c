// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Requests that must be refused, after which the driver must still work. */

#include <errno.h>
#include <unistd.h>

#include "tests.h"

static const uint8_t zeros[MAX_KEY_SIZE + 1];

static void assert_works_and_close(int fd, const struct transform *transform)
{
	exchange_run(fd, transform, (struct shape){ .text_len = 100 });
	close(fd);
}

static ssize_t set_option(int fd, int option, const void *value, size_t size)
{
	return result_or_errno(setsockopt(fd, SOL_ALG, option, value, size));
}

/* Sends @len zeros and returns the first error, or the reply's length. */
static ssize_t try_request(const struct transform *transform, uint32_t op,
			   size_t iv_size, size_t assoc_len, size_t len)
{
	struct iovec data = { (void *)zeros, len };
	struct msghdr msg = { .msg_iov = &data, .msg_iovlen = 1 };
	int fd = alg_accept(transform->fd);
	uint8_t reply[2 * sizeof(zeros)];
	union alg_control control;
	ssize_t result;

	if (transform->alg->type != HASH)
		alg_set_control(&msg, &control, op, zeros, iv_size, assoc_len);
	result = result_or_errno(sendmsg(fd, &msg, 0));
	if (result >= 0)
		result = result_or_errno(
			recv(fd, reply, sizeof(reply), MSG_DONTWAIT));
	close(fd);
	return result;
}

static void wrong_key_size(void **state)
{
	const struct transform *transform = *state;
	size_t right = transform->alg->key_size;
	int fd = transform->fd;

	for (size_t size = 1; size <= sizeof(zeros); size++)
		assert_int_equal(set_option(fd, ALG_SET_KEY, zeros, size),
				 size == right ? 0 : -EINVAL);
	assert_int_equal(set_option(fd, ALG_SET_KEY, transform->key, right), 0);
	assert_works_and_close(alg_accept(fd), transform);
}

static void no_key(void **state)
{
	struct transform keyless = *(struct transform *)*state;
	const struct algorithm *alg = keyless.alg;

	keyless.fd = alg_bind(alg, keyless.driver, NULL);
	assert_int_equal(try_request(&keyless, ALG_OP_ENCRYPT, alg->iv_size,
				     alg->assoc_iv_size, 16),
			 -ENOKEY);
	close(keyless.fd);
}

static void inline_key_cut_short(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;

	for (size_t len = 0; len <= alg->inline_key_size; len++)
		assert_int_equal(try_request(transform, 0, 0, 0, len),
				 len < alg->inline_key_size ?
					 -ENOKEY :
					 (ssize_t)alg->tag_size);
}

static void wrong_iv_size(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;

	for (size_t size = 0; size <= MAX_IV_SIZE + 1; size++)
		assert_int_equal(try_request(transform, ALG_OP_ENCRYPT, size,
					     alg->assoc_iv_size, 16),
				 size == alg->iv_size ?
					 16 + (ssize_t)alg->tag_size :
					 -EINVAL);
}

static void wrong_tag_size(void **state)
{
	const struct transform *transform = *state;
	size_t right = transform->alg->tag_size;

	for (size_t size = 0; size <= 2 * right; size++)
		assert_int_equal(set_option(transform->fd,
					    ALG_SET_AEAD_AUTHSIZE, NULL, size),
				 size == right ? 0 : -EINVAL);
	assert_works_and_close(alg_accept(transform->fd), transform);
}

/* With just enough, the request gets as far as its tag, which is wrong. */
static void input_too_short(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;
	size_t assoc_len = alg->assoc_iv_size;

	for (size_t len = 0; len <= alg->tag_size; len++)
		assert_int_equal(try_request(transform, ALG_OP_DECRYPT,
					     alg->iv_size, assoc_len,
					     assoc_len + len),
				 len < alg->tag_size ? -EINVAL : -EBADMSG);

	for (size_t len = 0; len < alg->assoc_iv_size; len++) {
		assert_int_equal(try_request(transform, ALG_OP_ENCRYPT,
					     alg->iv_size, len, 32),
				 -EINVAL);
		assert_int_equal(try_request(transform, ALG_OP_DECRYPT,
					     alg->iv_size, len, 32),
				 -EINVAL);
	}
}

static void each_byte_altered(void **state)
{
	const struct transform *transform = *state;
	struct shape shape = { DECRYPT_ALTERED, .text_len = 67,
			       .assoc_len = 9 };
	size_t len =
		shape.assoc_len + shape.text_len + transform->alg->tag_size;
	int fd = alg_accept(transform->fd);

	for (; shape.altered_byte < len; shape.altered_byte++)
		exchange_run(fd, transform, shape);
	assert_works_and_close(fd, transform);
}

const struct driver_test bad_input_tests[] = {
	{ "wrong key size", CIPHERS, wrong_key_size },
	{ "no key", CIPHERS, no_key },
	{ "inline key cut short", HASH, inline_key_cut_short },
	{ "wrong IV size", CIPHERS, wrong_iv_size },
	{ "wrong tag size", AEAD, wrong_tag_size },
	{ "input too short", AEAD, input_too_short },
	{ "each byte altered", AEAD, each_byte_altered },
	{}
};
