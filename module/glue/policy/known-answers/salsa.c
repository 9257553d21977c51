// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The known answer of Salsa20, which is in ChaCha's family. */
#include "salsa/salsa.h"
#include "check.h"
#include "tags/salsa.h"

static int __init run(struct weft_answer_sheet *sheet, int variant, size_t len)
{
	const struct weft_salsa_params params = {
		.tier = sheet->tier,
		.variant = variant,
		.key = sheet->pattern,
		.nonce = sheet->pattern + WEFT_SALSA_KEY_SIZE,
		.counter = (u64)len << 32 | len,
		.len = len,
	};

	weft_salsa_crypt(&params, sheet->sealed, sheet->pattern);
	weft_record_result(sheet, sheet->sealed, len);
	return 0;
}

/*
 * The key is the pattern's first 32 bytes, and the nonce follows
 * it. Each length of the pattern gives its XSalsa20 ciphertext, with that length
 * in both halves of the counter.
 */
const struct weft_known_answer weft_salsa_answer __initconst = {
	.run = run,
	.variant = WEFT_XSALSA20,
	WEFT_SALSA_ANSWER,
};
