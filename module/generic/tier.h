/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Tiers, and how a mode calls the core of one.
 *
 * A core's source is compiled once per tier, and CORE(name) in it becomes
 * weft_<name>_<tier>. Modes reach it by direct calls, because a retpoline costs
 * as much as a short message.
 */
#ifndef WEFT_TIER_H
#define WEFT_TIER_H

#include "platform.h"
#include "tiers.h"

/* The generic tier's "vector" is one 32-bit word in a general register. */
#define WEFT_TIERS(row, ...) \
	row(generic, 4, __VA_ARGS__) WEFT_SIMD_TIERS(row, __VA_ARGS__)

#define TIER_ENUMERATOR(tier, bytes, ...) WEFT_TIER_##tier,
#define TIER_NAME(tier, bytes, ...) #tier,
#define TIER_VEC_BYTES(tier, bytes, ...) bytes,

enum weft_tier {
	WEFT_TIERS(TIER_ENUMERATOR) WEFT_NR_TIERS
};

#define for_each_tier(tier) for (tier = 0; tier < WEFT_NR_TIERS; tier++)

static inline const char *weft_tier_name(enum weft_tier tier)
{
	static const char *const names[] = { WEFT_TIERS(TIER_NAME) };

	return names[tier];
}

static inline size_t weft_vec_bytes(enum weft_tier tier)
{
	static const u8 bytes[] = { WEFT_TIERS(TIER_VEC_BYTES) };

	return bytes[tier];
}

#define TIER_PROTOTYPE(tier, bytes, name, ...) \
	void weft_##name##_##tier(__VA_ARGS__);

#define TIER_CASE(tier, bytes, name, ...)          \
	case WEFT_TIER_##tier:                     \
		weft_##name##_##tier(__VA_ARGS__); \
		break;

/* A core that every tier has. */
#define DECLARE_CORE(name, ...) WEFT_TIERS(TIER_PROTOTYPE, name, __VA_ARGS__)

#define call_core(tier, name, ...)                                    \
	do {                                                          \
		switch (tier) {                                       \
			WEFT_SIMD_TIERS(TIER_CASE, name, __VA_ARGS__) \
		default:                                              \
			weft_##name##_generic(__VA_ARGS__);           \
		}                                                     \
	} while (0)

/* A core that the generic tier lacks. */
#define DECLARE_SIMD_CORE(name, ...) \
	WEFT_SIMD_TIERS(TIER_PROTOTYPE, name, __VA_ARGS__)

#define call_simd_core(tier, name, ...)                               \
	do {                                                          \
		switch (tier) {                                       \
			WEFT_SIMD_TIERS(TIER_CASE, name, __VA_ARGS__) \
		default:                                              \
			break;                                        \
		}                                                     \
	} while (0)

#endif /* WEFT_TIER_H */
