/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The curves' bounds, and what holds at the top of each loop. */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "hashes.h"

#include "curve25519/edwards.h"
#include "modular/naf.h"
#include "p256/group.h"
#include "p256/nonce.h"

/* An element means something in one tier only, so a proof keeps to one. */
extern enum weft_tier curve_tier;

/* An invariant may not call a function, so these are all macros. */
#define as_number(x)                                                 \
	((number)(x)->limb[3] << 192 | (number)(x)->limb[2] << 128 | \
	 (number)(x)->limb[1] << 64 | (x)->limb[0])
typedef unsigned __CPROVER_bitvector[256] number;

#define under(x, modulus) (as_number(x) < as_number(&(modulus)->m))

/*
 * The modes only copy an element modulo 2^255 - 19, and here cannot name its
 * limbs: ../prove puts a ghost in their place, which says what bound they keep.
 * An initializer leaves it tight, as the constants 0 and 1 are.
 */
#define tight(a) ((a)->bound == 0)
#define loose(a) ((a)->bound <= 1)

#define canonical(x) under(x, &weft_curve25519_prime)

#define xyz_are_tight(p) (tight(&(p)->x) & tight(&(p)->y) & tight(&(p)->z))
#define point_is_tight(p) (xyz_are_tight(p) & tight(&(p)->t))
#define addend_is_loose(q) \
	(loose(&(q)->sum) & loose(&(q)->difference) & loose(&(q)->product))
#define ladder_is_tight(l)                                     \
	(tight(&(l)->x1) & tight(&(l)->x2) & tight(&(l)->z2) & \
	 tight(&(l)->x3) & tight(&(l)->z3))

#define reduced(a) under(a, &weft_p256_prime)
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

#define any_u256(...) any_that_is(under, struct weft_u256, __VA_ARGS__)
#define any_fe25519(bound) any_that_is(bound, struct weft_fe25519)

/* @other, or else @own: for an output that may be an input. */
#define either(own, other) (any(int) ? (own) : (other))

#define is_naf_width(width) ((width) >= 2 && (width) <= 7)
#define fits_naf(digit, width) \
	((digit) > -(1 << ((width)-1)) && (digit) < 1 << ((width)-1))

/* Any index. What is proved of this digit holds for all. */
extern size_t some_digit;

#define memset fill_bytes
void *fill_bytes(void *to, int byte, size_t len);

/*
 * CBMC is slow at large tables, so only the first rows exist: the modes read no
 * other. That each entry is under its prime is assumed.
 */
extern const struct weft_edwards_entry edwards_first_row[ODD_MULTIPLES];
extern const struct weft_p256_affine p256_first_row[ODD_MULTIPLES];
#define weft_edwards_base_table (&edwards_first_row)
#define weft_p256_base_table (&p256_first_row)

void lemma_weft_naf(s8 digits[NAF_DIGITS], const struct weft_u256 *k,
		    size_t width);
void lemma_weft_nonces_draw(struct weft_nonces *nonces, struct weft_u256 *k);
void lemma_weft_edwards_combine(enum weft_tier tier,
				struct weft_edwards_point *r,
				const struct weft_u256 *s,
				const struct weft_u256 *k,
				const struct weft_edwards_point *a);
bool lemma_weft_p256_mul_base(enum weft_tier tier, struct weft_p256_affine *r,
			      const struct weft_u256 *k);
bool lemma_weft_p256_mul(enum weft_tier tier, struct weft_p256_affine *r,
			 const struct weft_u256 *k,
			 const struct weft_p256_affine *p);
bool lemma_weft_p256_combine(enum weft_tier tier, struct weft_p256_point *r,
			     const struct weft_u256 *u1,
			     const struct weft_u256 *u2,
			     const struct weft_p256_affine *q);

/* See hashing.c. */
extern struct weft_hasher hasher_in_use;
const struct weft_hasher *any_hmac(void);

#define STARTED 1
#define is_started(state) (*(const u8 *)(state) == STARTED)
#define nonces_are_valid(nonces)                                               \
	((nonces)->hasher == &hasher_in_use && is_started(&(nonces)->inner) && \
	 is_started(&(nonces)->outer))

bool next_try(struct weft_nonces *nonces, struct weft_u256 *d,
	      struct weft_u256 *e, struct weft_u256 *k);

/* clang-format off */

/* A loop with an empty contract is unwound. */

#define LOOP_naf_1                                                             \
	__CPROVER_assigns(at, carry, __CPROVER_object_whole(digits))           \
	invariant(carry <= 1 && at < NAF_DIGITS + 32)                          \
	invariant(fits_naf(digits[some_digit], width))                         \
	__CPROVER_decreases(NAF_DIGITS + 32 - at)

/* Squarings. */
#define LOOP_curve25519_field_1                                                \
	__CPROVER_assigns(n, t)                                                \
	invariant(n > 0 && tight(&t))                                          \
	__CPROVER_decreases(n)

#define LOOP_curve25519_field_2

/* The windows of a secret. */
#define LOOP_edwards_1                                                         \
	__CPROVER_assigns(i, q, *r)                                            \
	invariant(i <= EDWARDS_WINDOWS + 1 && point_is_tight(r))               \
	__CPROVER_decreases(EDWARDS_WINDOWS + 1 - i)

#define LOOP_edwards_2

/* The digits of two public scalars: the leading zeroes, and the rest. */
#define LOOP_edwards_3                                                         \
	__CPROVER_assigns(i)                                                   \
	invariant(i >= 0 && i < NAF_DIGITS)                                    \
	__CPROVER_decreases(i)

#define LOOP_edwards_4                                                         \
	__CPROVER_assigns(i, *r)                                               \
	invariant(i >= -1 && i < NAF_DIGITS && point_is_tight(r))              \
	__CPROVER_decreases(i + 1)

#define LOOP_x25519_1                                                          \
	__CPROVER_assigns(t, swapped, ladder)                                  \
	invariant(t >= -1 && t <= 254 && swapped <= 1)                         \
	invariant(ladder_is_tight(&ladder))                                    \
	__CPROVER_decreases(t + 1)

#define LOOP_p256_field_1                                                      \
	__CPROVER_assigns(i, t)                                                \
	invariant(i >= -1 && i <= 253 && reduced(&t))                          \
	__CPROVER_decreases(i + 1)

/* The first window sets the sum. */
#define P256_WINDOWS_LOOP                                                      \
	__CPROVER_assigns(i, sum, *r)                                          \
	invariant(i >= -1 && i < P256_WINDOWS)                                 \
	invariant(i == P256_WINDOWS - 1 || xyz_are_reduced(&sum))              \
	__CPROVER_decreases(i + 1)

#define LOOP_group_1 P256_WINDOWS_LOOP
#define LOOP_group_2
#define LOOP_group_3
#define LOOP_group_4 P256_WINDOWS_LOOP

#define LOOP_group_5                                                           \
	__CPROVER_assigns(i, *r)                                               \
	invariant(i >= -1 && i < NAF_DIGITS && xyz_are_reduced(r))             \
	__CPROVER_decreases(i + 1)

#define LOOP_nonce_1

/* Until a nonce will do, which only chance says that one will. See p256.c. */
#define LOOP_p256_1 if (next_try(&nonces, &d, &e, &k))

/* clang-format on */

#endif /* WEFT_PROOF_INVARIANTS_H */
