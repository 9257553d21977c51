// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Valid requests, one at a time, by plain system calls. */

#include <unistd.h>

#include "tests.h"

static void run_each_direction(int fd, const struct transform *transform,
			       struct shape shape)
{
	shape.operation = ENCRYPT;
	exchange_run(fd, transform, shape);
	if (transform->alg->type == TYPE_HASH)
		return;
	shape.operation = DECRYPT;
	exchange_run(fd, transform, shape);
}

static void empty_input(void **state)
{
	const struct transform *transform = *state;
	int fd = alg_accept(transform->fd);

	run_each_direction(fd, transform, (struct shape){});
	if (transform->alg->type == TYPE_AEAD) {
		run_each_direction(fd, transform,
				   (struct shape){ .assoc_len = 13 });
		run_each_direction(fd, transform,
				   (struct shape){ .text_len = 13 });
	}
	close(fd);
}

/* Blocks, batches of blocks, pages and SIMD sections are all powers of two. */
static void lengths_around_powers_of_two(void **state)
{
	const struct transform *transform = *state;
	int fd = alg_accept(transform->fd);

	for (size_t power = 16; power <= 8192; power *= 2)
		for (size_t len = power - 1; len <= power + 1; len++)
			run_each_direction(fd, transform,
					   random_shape(transform->alg, len));
	close(fd);
}

/* More than the 16 pages that AF_ALG puts in one list, so it chains them. */
static void long_message(void **state)
{
	const struct transform *transform = *state;
	int fd = alg_accept(transform->fd);

	run_each_direction(fd, transform, random_shape(transform->alg, 70001));
	close(fd);
}

/* From 65280 bytes on, CCM writes their length in another form. */
static void long_associated_data(void **state)
{
	const struct transform *transform = *state;
	int fd = alg_accept(transform->fd);

	for (size_t len = 65279; len <= 65280; len++)
		run_each_direction(fd, transform,
				   (struct shape){ .text_len = 100,
						   .assoc_len = len });
	close(fd);
}

static void random_messages(void **state)
{
	const struct transform *transform = *state;
	int fd = alg_accept(transform->fd);

	for (unsigned int left = scaled_rounds(20); left; left--)
		exchange_run(fd, transform,
			     random_shape(transform->alg, random_length()));
	close(fd);
}

/* accept() on a request socket exports the state and imports it into a copy. */
static void state_copied_between_updates(void **state)
{
	const struct transform *transform = *state;

	for (unsigned int left = scaled_rounds(10); left; left--) {
		int fd = alg_accept(transform->fd);
		struct exchange exchange;

		exchange_init(&exchange, transform,
			      random_shape(transform->alg, random_length()));
		for (size_t i = 0; i < exchange.request.msg_iovlen; i++) {
			struct iovec piece = exchange.request.msg_iov[i];
			int original = fd;

			assert_int_equal(send(original, piece.iov_base,
					      piece.iov_len, MSG_MORE),
					 piece.iov_len);
			fd = alg_accept(original);
			close(original);
		}
		exchange_finish(&exchange, result_or_errno(recvmsg(
						   fd, &exchange.reply, 0)));
		close(fd);
	}
}

const struct driver_test syscall_tests[] = {
	{ "empty input", ALL_TYPES, empty_input },
	{ "lengths around powers of two", ALL_TYPES,
	  lengths_around_powers_of_two },
	{ "a long message", ALL_TYPES, long_message },
	{ "long associated data", AEAD, long_associated_data },
	{ "random messages", ALL_TYPES, random_messages },
	{ "state copied between updates", HASH, state_copied_between_updates },
	{}
};
