/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The curves' bounds, in which their loops' invariants are written. This folder is
 * compiled once for each width of number, together with the folder of that name.
 */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "model.h"

#include "width.h"

#include "modular/naf.h"
#include "nist/group.h"
#include "nist/nonce.h"
#include "sha2/sha2.h"

/* An element means something in one tier only, so a proof keeps to one. */
extern enum weft_tier curve_tier;

/* An invariant may not call a function, so these are all macros. */
typedef unsigned __CPROVER_bitvector[NUMBER_BITS] integer;
#define limb_in_place(x, i) ((integer)(x)->limb[i] << 64 * (i))
#define first_four_limbs(x)                                                \
	(limb_in_place(x, 3) | limb_in_place(x, 2) | limb_in_place(x, 1) | \
	 (x)->limb[0])

#define under(x, modulus) (as_number(x) < as_number(&(modulus)->m))

#define reduced(a) under(a, &CURVE(prime))
#define xy_are_reduced(p) (reduced(&(p)->x) & reduced(&(p)->y))
#define xyz_are_reduced(p) (xy_are_reduced(p) & reduced(&(p)->z))

/* Any value of @type that has the property. */
#define any_that_is(property, type, ...)                  \
	({                                                \
		type _value;                              \
                                                          \
		assume(property(&_value, ##__VA_ARGS__)); \
		_value;                                   \
	})

#define any_under(...) any_that_is(under, number, __VA_ARGS__)

/* @other, or else @own: for an output that may be an input. */
#define either(own, other) (any(int) ? (own) : (other))

#define is_naf_width(width) ((width) >= 2 && (width) <= 7)
#define fits_naf(digit, width) \
	((digit) > -(1 << ((width)-1)) && (digit) < 1 << ((width)-1))

/* Any index. What is proved of this digit holds for all. */
extern size_t some_digit;

/*
 * CBMC is slow at large tables, so only the first rows exist: the modes read no
 * other. That each entry is under its prime is assumed.
 */
extern const struct curve_affine nist_first_row[ODD_MULTIPLES];
#define weft_p256_base_table (&nist_first_row)
#define weft_p384_base_table (&nist_first_row)

/* See hashing.c. */
extern struct weft_hasher hasher_in_use;
const struct weft_hasher *any_hmac(void);

#define STARTED 1
#define is_started(state) (*(const u8 *)(state) == STARTED)
#define nonces_are_valid(nonces)                                               \
	((nonces)->hasher == &hasher_in_use && is_started(&(nonces)->inner) && \
	 is_started(&(nonces)->outer))

#endif /* WEFT_PROOF_INVARIANTS_H */
