/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The tiers of SHA-2's four families, besides generic. */
#ifndef WEFT_SHA2_TIER_SETS_H
#define WEFT_SHA2_TIER_SETS_H

#include "tier.h"

#define WEFT_SHA256_TIERS(...)                \
	WEFT_SHA2_SCHEDULE_TIERS(__VA_ARGS__) \
	WEFT_SHA256_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA512_TIERS(...)                \
	WEFT_SHA2_SCHEDULE_TIERS(__VA_ARGS__) \
	WEFT_SHA512_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA256_MANY_TIERS(...) \
	WEFT_VECTOR_TIERS(__VA_ARGS__) WEFT_SHA256_NATIVE_TIERS(__VA_ARGS__)
#define WEFT_SHA512_MANY_TIERS(...) \
	WEFT_VECTOR_TIERS(__VA_ARGS__) WEFT_SHA512_NATIVE_TIERS(__VA_ARGS__)

#endif /* WEFT_SHA2_TIER_SETS_H */
