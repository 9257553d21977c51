/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * An Adiantum vector holds an XChaCha12 vector: all of the message but its last
 * 16 bytes is encrypted with XChaCha12, under a nonce that can be recomputed
 * from the ciphertext, with no AES.
 */
#ifndef UNIT_ORACLES_ADIANTUM_H
#define UNIT_ORACLES_ADIANTUM_H

#include "template/sample.h"

/*
 * @message has the tweak as its associated data. Rewrites it as the XChaCha12
 * sample.
 */
void adiantum_to_xchacha12(struct sample *message);

#endif
