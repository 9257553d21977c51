// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Many requests in flight on one transform, through io_uring. */

#include <liburing.h>
#include <unistd.h>

#include "tests.h"

#define IN_FLIGHT 32
#define TIMEOUT_SECONDS 60

/* A request socket takes one request at a time, so each slot has its own. */
struct slot {
	int fd;
	struct exchange exchange;
	bool sent;
};

static void queue_exchange(struct io_uring *ring, struct slot *slot,
			   const struct transform *transform)
{
	/* IOSQE_ASYNC hands the work to threads, which share the transform. */
	unsigned int threaded = random_below(2) ? IOSQE_ASYNC : 0;
	struct io_uring_sqe *send = io_uring_get_sqe(ring);
	struct io_uring_sqe *receive = io_uring_get_sqe(ring);

	assert_non_null(receive);
	exchange_init(&slot->exchange, transform,
		      random_shape(transform->alg, random_length()));
	slot->sent = false;

	io_uring_prep_sendmsg(send, slot->fd, &slot->exchange.request, 0);
	io_uring_sqe_set_flags(send, threaded | IOSQE_IO_LINK);
	io_uring_sqe_set_data(send, slot);

	io_uring_prep_recvmsg(receive, slot->fd, &slot->exchange.reply, 0);
	io_uring_sqe_set_flags(receive, threaded);
	io_uring_sqe_set_data(receive, slot);
}

/* Waits for any exchange to end, checks it, and returns its slot. */
static struct slot *finish_exchange(struct io_uring *ring)
{
	for (;;) {
		struct __kernel_timespec timeout = { TIMEOUT_SECONDS };
		struct io_uring_cqe *completion;
		struct slot *slot;
		int result;

		assert_int_equal(io_uring_wait_cqe_timeout(ring, &completion,
							   &timeout),
				 0);
		slot = io_uring_cqe_get_data(completion);
		result = completion->res;
		io_uring_cqe_seen(ring, completion);

		if (slot->sent) {
			exchange_finish(&slot->exchange, result);
			return slot;
		}
		assert_int_equal(result, slot->exchange.request_len);
		slot->sent = true;
	}
}

static void many_requests_in_flight(void **state)
{
	const struct transform *transform = *state;
	/* Not on the stack: a failed test leaves requests in flight. */
	struct slot *slots = calloc(IN_FLIGHT, sizeof(*slots));
	struct io_uring ring;

	assert_non_null(slots);
	assert_int_equal(io_uring_queue_init(2 * IN_FLIGHT, &ring, 0), 0);

	for (size_t i = 0; i < IN_FLIGHT; i++) {
		slots[i].fd = alg_accept(transform->fd);
		queue_exchange(&ring, &slots[i], transform);
	}
	assert_int_equal(io_uring_submit(&ring), 2 * IN_FLIGHT);

	for (unsigned int left = scaled_rounds(IN_FLIGHT); left; left--) {
		queue_exchange(&ring, finish_exchange(&ring), transform);
		assert_int_equal(io_uring_submit(&ring), 2);
	}
	for (size_t i = 0; i < IN_FLIGHT; i++)
		close(finish_exchange(&ring)->fd);

	io_uring_queue_exit(&ring);
	free(slots);
}

const struct driver_test uring_tests[] = {
	{ "many requests in flight by io_uring", ALL_TYPES,
	  many_requests_in_flight },
	{}
};
