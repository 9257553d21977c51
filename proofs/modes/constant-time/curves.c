// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The curves. Messages, digests and X25519's peer are poisoned too, and results
 * stay so. Only P-256's peer is public, since it is validated.
 */
#include <err.h>
#include <stdlib.h>

#include "curve25519/ed25519.h"
#include "curve25519/edwards.h"
#include "curve25519/x25519.h"
#include "modular/modular.h"
#include "modular/secrets.h"
#include "p256/group.h"
#include "p256/nonce.h"
#include "p256/p256.h"
#include "poison.h"

/* Of the call being watched: those so far, and the one to reverse, from 1. */
static unsigned int verdicts, reversed;

/* The linker sends the modes' calls of weft_reveal() here. */
typeof(weft_reveal) __real_weft_reveal, __wrap_weft_reveal;

bool __wrap_weft_reveal(bool verdict)
{
	verdict = __real_weft_reveal(verdict);
	VALGRIND_MAKE_MEM_DEFINED(&verdict, sizeof(verdict));
	return verdict ^ (++verdicts == reversed);
}

/*
 * Watches @call, which may reveal just @allowed verdicts: one more is a leak.
 * Each is first reversed in turn, to reach the paths that few inputs do.
 */
#define watch_call(allowed, function, call)               \
	do {                                              \
		for (reversed = (allowed);; reversed--) { \
			verdicts = 0;                     \
			watch_for(0, function, call);     \
			if (!reversed)                    \
				break;                    \
		}                                         \
		if (verdicts != (allowed))                \
			miscounted(#function, (allowed)); \
	} while (0)

#define watch_void(function, ...) watch_call(0, function, function(__VA_ARGS__))

/* The call must return @success, and leave a secret at @out. */
#define watch_result(success, allowed, out, function, ...)                     \
	do {                                                                   \
		int result;                                                    \
                                                                               \
		watch_call(allowed, function, result = function(__VA_ARGS__)); \
		if (result != (success))                                       \
			errx(EXIT_FAILURE, #function " gave %d", result);      \
		expect_poisoned((const u8 *)(out));                            \
	} while (0)

#define watch_step(...) watch_result(true, __VA_ARGS__)
#define watch_operation(...) watch_result(0, __VA_ARGS__)

static void miscounted(const char *function, unsigned int allowed)
{
	warnx("%s revealed %u verdicts, not %u", function, verdicts, allowed);
	record(function, true);
}

/* Memcheck follows secrets whatever their values, so these need few. */
static const u8 *any_secret(void)
{
	return secret.ad + choose(MAX_LEN - 2 * U256_BYTES);
}

static u8 *fresh_output(void)
{
	return memset(secret.output, 0, 2 * U256_BYTES);
}

/* One that valgrind runs. */
static enum weft_tier choose_tier(enum weft_family family)
{
	enum weft_tier chosen;

	do
		chosen = choose(WEFT_NR_TIERS);
	while (!harness_runs(family, chosen));
	return chosen;
}

/* Leaves a secret under @order in @k. */
static void run_modular(struct weft_u256 *k, const struct weft_modulus *order)
{
	struct weft_u256 a;

	number_from_le(&a, any_secret());
	watch_void(weft_mod_reduce, tier, &a, &a, order);
	watch_void(weft_mod_reduce_wide, tier, k, any_secret(), order);
	watch_void(weft_mod_mul, tier, k, k, &a, order);
	watch_void(weft_mod_add, tier, &a, k, &a, order);
	watch_step(1, k, weft_mod_invert, tier, k, &a, order);
	watch_void(weft_wipe_curve_stack, WEFT_AGREEMENT_STACK);
	watch_void(weft_wipe_curve_stack, WEFT_SIGNING_STACK);
	watch_call(1, weft_reveal, weft_reveal(k->limb[0] & 1));
}

static void run_edwards(void)
{
	struct weft_edwards_point p;
	struct weft_fe25519 inverse;
	struct weft_u256 k;

	run_modular(&k, &weft_edwards_order);
	watch_void(weft_edwards_mul_base, tier, &p, &k);
	watch_step(1, &inverse, weft_fe25519_invert, tier, &inverse, &p.z);
	watch_step(1, secret.output, weft_edwards_encode, tier, fresh_output(),
		   &p);
}

/* Each of these reveals whether its one inversion worked. */
static void run_curve25519_modes(size_t len)
{
	struct weft_ed25519_tiers tiers = { tier,
					    choose_tier(WEFT_FAMILY_SHA512) };
	struct weft_ed25519_key key = {};

	run_edwards();
	watch_operation(1, secret.output, weft_x25519_mul_base, tier,
			fresh_output(), any_secret());
	/* And this, whether the result is at infinity. */
	watch_operation(2, secret.output, weft_x25519_mul, tier, fresh_output(),
			any_secret(), any_secret());
	watch_operation(1, key.scalar, weft_ed25519_expand, tiers, &key,
			any_secret());
	watch_operation(1, secret.output, weft_ed25519_make_signature, tiers,
			&key, fresh_output(), secret.plaintext, len);
}
GROUP(run_curve25519_modes, CURVE25519, CURVE_LENGTHS);

static void run_p256_group(struct weft_u256 *k)
{
	struct weft_p256_affine p, q;
	struct weft_u256 inverse;

	run_modular(k, &weft_p256_order);
	watch_step(1, &p, weft_p256_mul_base, tier, &p, k);
	watch_step(2, &q, weft_p256_mul, tier, &q, k, &p);
	watch_step(1, &inverse, weft_fep256_invert, tier, &inverse, &q.x);
}

static void run_ecdsa(enum weft_hash_algorithm algorithm,
		      const struct weft_u256 *d)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm);
	const struct weft_hasher hasher = { algorithm,
					    choose_tier(info->family),
					    info->digest_size };
	struct weft_nonces nonces;
	struct weft_u256 k = {};

	watch_void(weft_nonces_start, &nonces, &hasher, d, d);
	for (int draws = 0; draws < 2; draws++)
		watch_void(weft_nonces_draw, &nonces, &k);
	expect_poisoned((u8 *)&k);

	/* That d, k, r and s are in range, and that two inversions worked. */
	watch_operation(6, secret.output, weft_p256_make_signature, tier,
			&hasher, any_secret(), fresh_output(), any_secret());
}

/* Each reveals whether the key is in range, and whether inversions worked. */
static void run_p256_modes(size_t len)
{
	u8 point[WEFT_P256_POINT_SIZE] = {};
	struct weft_u256 d;

	run_p256_group(&d);
	watch_call(1, weft_p256_check_scalar,
		   weft_p256_check_scalar(any_secret()));
	watch_operation(2, point, weft_p256_derive_point, tier, point,
			any_secret());
	VALGRIND_MAKE_MEM_DEFINED(point, sizeof(point));
	watch_operation(3, secret.output, weft_p256_agree, tier, fresh_output(),
			any_secret(), point);
	for (int hash = WEFT_SHA224; hash <= WEFT_SHA512; hash++)
		run_ecdsa(hash, &d);
}
GROUP(run_p256_modes, P256, CURVE_LENGTHS);
