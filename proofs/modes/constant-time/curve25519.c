// SPDX-License-Identifier: GPL-2.0 OR MIT
/* X25519 and Ed25519. */
#include "curve25519/ed25519.h"
#include "curve25519/edwards.h"
#include "curve25519/x25519.h"
#include "curves.h"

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
