/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* X25519 and Ed25519 without Weft. */
#ifndef UNIT_ORACLE_CURVE25519_H
#define UNIT_ORACLE_CURVE25519_H

#include "numbers.h"

#define COFACTOR 8

/* libsodium and OpenSSL must agree. Returns false if the result is zero. */
bool oracle_x25519(u8 *shared, const u8 *private_key, const u8 *peer_key);

/* OpenSSL's verdict. libsodium's would also refuse points of small order. */
bool oracle_ed25519_verify(const u8 *public_key, const u8 *signature,
			   const u8 *message, size_t len);

/*
 * The encoding of k * B + torsion * T, as a number, where T has order COFACTOR.
 * Every point is one of these.
 */
u256 oracle_edwards_point(u256 k, size_t torsion);

/* The even x of a point of edwards25519, if there is one with this @y. */
bool oracle_edwards_x(u256 *x, u256 y);
u256 oracle_edwards_d(void);

#endif
