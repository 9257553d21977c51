/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The Makefile builds the tests of NIST's curves and of their numbers once for each
 * curve, with TESTED_BITS and this header before all others.
 */
#ifndef UNIT_WIDTH_H
#define UNIT_WIDTH_H

#if TESTED_BITS == 256
#include "p256/p256.h"
#include "p256/parameters.h"

#define CURVE_NAME "p256"
#define NIST_NAME "P-256"
#else
#include "p384/p384.h"
#include "p384/parameters.h"

#define CURVE_NAME "p384"
#define NIST_NAME "P-384"
#endif

#endif
