/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_TEST_ECDSA_H
#define WEFT_TEST_ECDSA_H

/* Any driver of ECDSA gives the results that helpers/ecdsa_cases.py states. */
int test_ecdsa_cases(const char *driver);

/* It agrees with the kernel's generic one on random and damaged signatures. */
int test_ecdsa_likeness(const char *driver, unsigned int rounds);

#endif
