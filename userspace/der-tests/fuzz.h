/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef DER_FUZZ_H
#define DER_FUZZ_H

/* Judges so many random signatures, and as many encodings that are near DER. */
void fuzz(unsigned long rounds);

#endif
