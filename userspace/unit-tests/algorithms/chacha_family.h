/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the adapters of ChaCha and Salsa share. */
#ifndef UNIT_CHACHA_FAMILY_H
#define UNIT_CHACHA_FAMILY_H

#include "algorithms.h"

struct variant {
	int id; /* in the mode's enum */
	void (*oracle)(u8 *dst, const u8 *src, size_t len, const u8 *key,
		       const u8 *iv);
	size_t nonce_offset; /* in the IV */
	const char *vector_file;
};

static inline const struct variant *variant_of(const struct adapter *adapter)
{
	return adapter->variant;
}

void variant_oracle(const struct adapter *adapter, struct sample *sample);
void check_keystream_files(const struct subject *subject);
/* Where the low 32 bits of the counter wrap. */
void check_counter_wraps(const struct subject *subject);

#endif
