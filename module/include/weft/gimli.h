/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The Gimli permutation (Bernstein and others, CHES 2017). */
#ifndef _WEFT_GIMLI_H
#define _WEFT_GIMLI_H

#include <weft/types.h>

#define WEFT_GIMLI_WORDS 12

/**
 * weft_gimli() - permute a state
 * @state: words in the machine's byte order
 * @nr_words: %WEFT_GIMLI_WORDS
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for a wrong size.
 */
int weft_gimli(u32 *state, size_t nr_words);

#endif /* _WEFT_GIMLI_H */
