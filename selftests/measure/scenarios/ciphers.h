/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the scenarios of exported ciphers and AEADs share. */
#ifndef WEFT_MEASURE_CIPHERS_H
#define WEFT_MEASURE_CIPHERS_H

#include <weft/aes.h>

#include "measure.h"

/*
 * From the buffer @from to @to: by @function, or by its _sg form if the shape
 * has segments. @arguments is a macro that lists them, given those two.
 */
#define TEXT_OF(buffer) scene.buffer.text
#define LIST_OF(buffer) scene.buffer.from_text.sgl
#define convert(arguments, function, to, from)                            \
	(scene.shape.segment ?                                            \
		 measure_reading(from, function##_sg,                     \
				 arguments(LIST_OF(to), LIST_OF(from))) : \
		 measure_reading(from, function,                          \
				 arguments(TEXT_OF(to), TEXT_OF(from))))

static inline size_t aes_key_size(void)
{
	return WEFT_AES_256_KEY_SIZE - 8 * scene.variant;
}

/* Seals, opens, and opens under another nonce, with these macros' arguments. */
#define seal_and_open(sealing, opening, prefix)                             \
	do {                                                                \
		convert(sealing, prefix##_seal, sealed, plain);             \
		convert(opening, prefix##_open, opened, sealed);            \
		expect_round_trip();                                        \
		expect_refusal(scene.nonce, convert(opening, prefix##_open, \
						    opened, sealed));       \
	} while (0)

/* The length of the input, the associated data that is before it, the nonce. */
#define PLAIN scene.shape.len, scene.plain.ad, scene.shape.ad_len, scene.nonce
#define SEALED                                                           \
	scene.shape.len + TAG_SIZE, scene.sealed.ad, scene.shape.ad_len, \
		scene.nonce

#endif
