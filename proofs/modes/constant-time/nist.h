/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* P-256 or P-384. Only the peer's point is public, since it is validated. */
#include "curves.h"
#include "nist/group.h"
#include "nist/nonce.h"

static void run_nist_group(number *k)
{
	struct curve_affine p, q;
	number inverse;

	run_modular(k, &CURVE(order));
	watch_step(1, &p, CURVE(mul_base), tier, &p, k);
	watch_step(2, &q, CURVE(mul), tier, &q, k, &p);
	watch_step(1, &inverse, FIELD(invert), tier, &inverse, &q.x);
}

static void run_ecdsa(enum weft_hash_algorithm algorithm, const number *d)
{
	const struct weft_hash_info *info = weft_hash_info(algorithm);
	const struct weft_hasher hasher = { algorithm,
					    choose_tier(info->family),
					    info->digest_size };
	struct weft_nonces nonces;
	number k = {};

	watch_void(CURVE(nonces_start), &nonces, &hasher, d, d);
	for (int draws = 0; draws < 2; draws++)
		watch_void(CURVE(nonces_draw), &nonces, &k);
	expect_poisoned((u8 *)&k);

	/* That d, k, r and s are in range, and that two inversions worked. */
	watch_operation(6, secret.output, CURVE(make_signature), tier, &hasher,
			any_secret(), fresh_output(), any_secret());
}

/* Each reveals whether the key is in range, and whether inversions worked. */
static void run_nist_modes(size_t len)
{
	u8 point[POINT_SIZE] = {};
	number d;

	run_nist_group(&d);
	watch_call(1, CURVE(check_scalar), CURVE(check_scalar)(any_secret()));
	watch_operation(2, point, CURVE(derive_point), tier, point,
			any_secret());
	VALGRIND_MAKE_MEM_DEFINED(point, sizeof(point));
	watch_operation(3, secret.output, CURVE(agree), tier, fresh_output(),
			any_secret(), point);
	for (int hash = WEFT_SHA224; hash <= WEFT_SHA512; hash++)
		run_ecdsa(hash, &d);
}
