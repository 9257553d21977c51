/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Makes a peer of the entry_points before it, as linux.mk's macros describe. */

static bool set_up(const uint8_t *key)
{
	return CPU_TEST;
}

const struct contender peer = {
	.name = "Linux " VARIANT_NAME,
	.tier = TIER,
#ifdef NEEDS_MORE
	.needs_more = true,
#endif
	.set_up = set_up,
	.entry_points = entry_points,
};
