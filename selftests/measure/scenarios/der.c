// SPDX-License-Identifier: GPL-2.0 OR MIT
/* <weft/ecdsa.h>. A signature is public. */
#include <weft/ecdsa.h>

#include "measure.h"

static void run_der(void)
{
	u8 *signature = scene.published[0], *der = scene.published[1];
	u8 *decoded = scene.published[2];
	size_t len = scene.variant ? 96 : 64, der_len;

	memset(signature, 0xc5, len);
	measure_public(weft_ecdsa_to_der, der, WEFT_ECDSA_MAX_DER_SIZE,
		       signature, len);
	der_len = scene.result;
	measure_public(weft_ecdsa_from_der, decoded, len, der, der_len);
	expect(!memcmp(decoded, signature, len));
	expect_refusal(der, measure_public(weft_ecdsa_from_der, decoded, len,
					   der, der_len));
}

ROWS_OF(scenario) = {
	{ "der", run_der, FLAT, 2 },
};
