// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Single-steps Kbuild's objects, in the CPU's best tiers, to compare the
 * addresses of all the instructions that they run. That takes x86's trap flag,
 * and ASan's checks would branch on the alignment of the text.
 */
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)

#include <signal.h>

#include "packets.h"
#include "test.h"

#define TRAP_FLAG 0x100
#define MAX_LEN 1300

static volatile bool stepping;
static volatile u64 path;

static void step(int signal, siginfo_t *info, void *context)
{
	greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
	u64 mixed = path ^ registers[REG_RIP];

	path = random_step(&mixed);
	registers[REG_EFL] &= ~TRAP_FLAG;
	registers[REG_EFL] |= stepping * TRAP_FLAG;
}

struct packet_shape {
	size_t offset, len;
	bool forged;
	/* Traces the sender instead, whose path does depend on the length. */
	bool sending;
};

static noinline void start_stepping_if(bool wanted)
{
	stepping = wanted;
	if (wanted)
		raise(SIGTRAP);
}

static noinline u64 path_of(const struct packet_shape *shape,
			    enum weft_quic_suite suite, size_t number_len)
{
	static struct weft_quic_keys sender, receiver;
	static u8 packet[MAX_LEN];
	struct weft_quic_payload payload;
	u64 number = random_u64() >> (2 + random_below(62));
	int err;

	random_keys(&sender, suite);
	receiver = sender;
	if (number_len % 2)
		assert_int_equal(weft_quic_update_keys(&sender), 0);
	random_fill(packet, shape->len);
	packet[0] = 0x40 | (number_len - 1);

	path = 0;
	start_stepping_if(shape->sending);
	err = weft_quic_protect(packet, shape->len, shape->offset, number,
				&sender);
	packet[shape->len - 1] ^= shape->forged;
	start_stepping_if(!shape->sending);
	err |= weft_quic_unprotect(&payload, packet, shape->len, shape->offset,
				   number, &receiver);
	start_stepping_if(false);

	assert_int_equal(err, shape->forged ? -EBADMSG : 0);
	return path;
}

static bool has_one_path(const struct packet_shape *shape,
			 enum weft_quic_suite suite)
{
	u64 first = path_of(shape, suite, 1);

	for (size_t number_len = 2; number_len <= 4; number_len++)
		if (path_of(shape, suite, number_len) != first)
			return false;
	return true;
}

TEST(removal_takes_one_path_whatever_is_hidden)
{
	/* In the last two, the lengths straddle the end of a block. */
	static const struct packet_shape shapes[] = {
		{ 9, MAX_LEN },
		{ 13, 13 + 17 + 33, .forged = true },
		{ 15, 15 + 17 + 3 },
	};
	const struct sigaction action = { .sa_sigaction = step,
					  .sa_flags = SA_SIGINFO };
	/* The generic tier's many steps take long. */
	bool brief = best_tier(GCM) == WEFT_TIER_generic && effort == 1;

	sigaction(SIGTRAP, &action, NULL);
	for (int suite = brief ? SUITES - 1 : 0; suite < SUITES; suite++) {
		for (size_t i = brief; i < ARRAY_SIZE(shapes); i++)
			assert_true(has_one_path(&shapes[i], SUITE(suite)));
		assert_false(has_one_path(
			&(struct packet_shape){ 9, 40, .sending = true },
			SUITE(suite)));
	}
}

#endif
