// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Requests that must be refused, after which the driver must still work. */

#include <errno.h>
#include <unistd.h>

#include "tests.h"

/* The first length of text that CCM's longest nonce leaves no room for. */
#define CCM_SHORTEST_LIMIT 65536

static uint8_t zeros[CCM_SHORTEST_LIMIT + 16];

/* For CCM, with that nonce. */
static const uint8_t iv[MAX_IV_SIZE + 1] = { 1 };

static void assert_works_and_close(int fd, const struct transform *transform)
{
	exchange_run(fd, transform, (struct shape){ .text_len = 100 });
	close(fd);
}

/* The least that a request can have. */
static size_t least_assoc_len(const struct algorithm *alg)
{
	return first_size(alg->assoc_lens) + alg->assoc_iv_size + alg->esn_size;
}

/* Sends @len zeros and returns the first error, or the reply's length. */
static ssize_t try_request(const struct transform *transform, uint32_t op,
			   size_t iv_size, size_t assoc_len, size_t len)
{
	struct iovec data = { zeros, len };
	struct msghdr msg = { .msg_iov = &data, .msg_iovlen = 1 };
	int fd = alg_accept(transform->fd);
	static uint8_t reply[sizeof(zeros) + 64];
	union alg_control control;
	ssize_t result;

	if (transform->alg->type != TYPE_HASH)
		alg_set_control(&msg, &control, op, iv, iv_size, assoc_len);
	result = result_or_errno(sendmsg(fd, &msg, 0));
	if (result >= 0)
		result = result_or_errno(
			recv(fd, reply, sizeof(reply), MSG_DONTWAIT));
	close(fd);
	return result;
}

/* Refused if the catalogue says so, and then by the kernel's own driver too. */
static void try_key(const struct transform *transform, int generic_fd)
{
	const struct algorithm *alg = transform->alg;
	const struct key *key = &transform->key;
	bool valid = (alg->max_key_len ?
			      key->size <= alg->max_key_len :
			      sizes_have(alg->key_sizes, key->size)) &&
		     (alg->type != TYPE_AEAD ||
		      driver_takes_tag(alg, key->tag_size));
	int fd;

	if (generic_fd >= 0)
		assert_int_equal(alg_set_key(generic_fd, alg, key),
				 valid ? 0 : -EINVAL);
	assert_int_equal(alg_set_key(transform->fd, alg, key),
			 valid ? 0 : -EINVAL);
	if (!valid)
		return;

	fd = alg_accept(transform->fd);
	for (int i = 0; i < 3; i++)
		exchange_run(fd, transform,
			     random_shape(alg, random_below(1024)));
	assert_works_and_close(fd, transform);
}

static void each_key_and_tag_size(void **state)
{
	struct transform transform = *(struct transform *)*state;
	const struct algorithm *alg = transform.alg;
	int generic_fd = oracle_driver(alg) ?
				 alg_bind(alg, oracle_driver(alg), NULL) :
				 -1;
	struct key *key = &transform.key;

	for (key->size = sizeof(key->bytes); key->size; key->size--)
		try_key(&transform, generic_fd);

	key->size = alg->key_sizes[0];
	if (alg->type == TYPE_AEAD)
		for (key->tag_size = 2 * alg->tag_sizes[0]; key->tag_size;
		     key->tag_size--)
			try_key(&transform, generic_fd);
	try_key(&transform, generic_fd);
	if (generic_fd >= 0)
		close(generic_fd);
}

static void no_key(void **state)
{
	struct transform keyless = *(struct transform *)*state;
	const struct algorithm *alg = keyless.alg;

	keyless.fd = alg_bind(alg, keyless.driver, NULL);
	assert_int_equal(try_request(&keyless, ALG_OP_ENCRYPT, alg->iv_size,
				     least_assoc_len(alg), 16),
			 -ENOKEY);
	close(keyless.fd);
}

static void hash_keys(void **state)
{
	struct transform transform = *(struct transform *)*state;
	const struct algorithm *alg = transform.alg;
	struct key *key = &transform.key;

	if (alg->key_sizes) {
		each_key_and_tag_size(state);
		no_key(state);
		return;
	}
	if (!alg->max_key_len) {
		key->size = 1;
		assert_int_not_equal(alg_set_key(transform.fd, alg, key), 0);
		return;
	}

	/* On both sides of each limit, and of either size of block. */
	for_each_size(size, SIZES(1, 17, 32, 33, 64, 65, 128, 129)) {
		key->size = *size;
		try_key(&transform, -1);
	}
	if (!alg->key_is_optional)
		no_key(state);
}

static void inline_key_cut_short(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;

	for (size_t len = 0; len <= alg->inline_key_size; len++)
		assert_int_equal(try_request(transform, 0, 0, 0, len),
				 len < alg->inline_key_size ?
					 -ENOKEY :
					 (ssize_t)transform->key.tag_size);
}

static void wrong_iv_size(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;
	const ssize_t len = least_assoc_len(alg) + 16;

	for (size_t size = 0; size <= MAX_IV_SIZE + 1; size++)
		assert_int_equal(
			try_request(transform, ALG_OP_ENCRYPT, size,
				    least_assoc_len(alg), len),
			size == alg->iv_size ?
				len + (ssize_t)transform->key.tag_size :
				-EINVAL);
}

static void text_too_short_or_partial(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;

	for (size_t len = 1; len <= 16; len++) {
		bool valid = len >= alg->min_text_len &&
			     len == whole_text_len(alg, len);
		ssize_t expected = valid ? (ssize_t)len : -EINVAL;

		assert_int_equal(try_request(transform, ALG_OP_ENCRYPT,
					     alg->iv_size, 0, len),
				 expected);
		assert_int_equal(try_request(transform, ALG_OP_DECRYPT,
					     alg->iv_size, 0, len),
				 expected);
	}
}

/* With an allowed one, decryption gets as far as the tag, which is wrong. */
static void each_assoc_len(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;

	for (size_t assoc_len = 0; assoc_len <= 32; assoc_len++) {
		ssize_t len = assoc_len + 16,
			sealed_len = len + transform->key.tag_size;
		bool valid = assoc_len >= alg->assoc_iv_size + alg->esn_size &&
			     (!alg->assoc_lens ||
			      sizes_have(alg->assoc_lens,
					 assoc_len - alg->assoc_iv_size));

		assert_int_equal(try_request(transform, ALG_OP_ENCRYPT,
					     alg->iv_size, assoc_len, len),
				 valid ? sealed_len : -EINVAL);
		assert_int_equal(try_request(transform, ALG_OP_DECRYPT,
					     alg->iv_size, assoc_len,
					     sealed_len),
				 valid ? -EBADMSG : -EINVAL);
	}
}

/* With just enough, the request gets as far as its tag, which is wrong. */
static void input_too_short(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;
	size_t assoc_len = least_assoc_len(alg);

	for (size_t len = 0; len <= transform->key.tag_size; len++)
		assert_int_equal(
			try_request(transform, ALG_OP_DECRYPT, alg->iv_size,
				    assoc_len, assoc_len + len),
			len < transform->key.tag_size ? -EINVAL : -EBADMSG);
}

static void text_too_long(void **state)
{
	const struct transform *transform = *state;
	const struct algorithm *alg = transform->alg;
	const ssize_t tag_size = transform->key.tag_size;

	for (ssize_t len = CCM_SHORTEST_LIMIT - 1; len <= CCM_SHORTEST_LIMIT;
	     len++) {
		bool fits = len < CCM_SHORTEST_LIMIT;

		assert_int_equal(try_request(transform, ALG_OP_ENCRYPT,
					     alg->iv_size, 0, len),
				 fits ? len + tag_size : -EOVERFLOW);
		assert_int_equal(try_request(transform, ALG_OP_DECRYPT,
					     alg->iv_size, 0, len + tag_size),
				 fits ? -EBADMSG : -EOVERFLOW);
	}
}

static void each_byte_altered(void **state)
{
	const struct transform *transform = *state;
	struct shape shape = { DECRYPT_ALTERED, .text_len = 67,
			       .assoc_len = 13 };
	size_t len = shape.assoc_len + shape.text_len + transform->key.tag_size;
	int fd = alg_accept(transform->fd);

	for (; shape.altered_byte < len; shape.altered_byte++)
		exchange_run(fd, transform, shape);
	assert_works_and_close(fd, transform);
}

const struct driver_test bad_input_tests[] = {
	{ "each key and tag size", CIPHERS, each_key_and_tag_size },
	{ "no key", CIPHERS, no_key },
	{ "keys", HASH, hash_keys },
	{ "inline key cut short", HASH, inline_key_cut_short },
	{ "wrong IV size", CIPHERS, wrong_iv_size },
	{ "text too short, or a partial block", SKCIPHER,
	  text_too_short_or_partial },
	{ "each length of associated data", AEAD, each_assoc_len },
	{ "input too short", AEAD, input_too_short },
	{ "text too long for the nonce", AEAD, text_too_long,
	  .only_for = "ccm-aes" },
	{ "each byte altered", AEAD, each_byte_altered },
	{}
};
