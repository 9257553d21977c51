/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AES and its modes by OpenSSL. Each oracle fills in a sample's outputs. */
#ifndef UNIT_ORACLES_AES_H
#define UNIT_ORACLES_AES_H

#include "template/adapter.h"

void oracle_aes(const struct adapter *adapter, struct sample *sample);
void oracle_aes_ctr(const struct adapter *adapter, struct sample *sample);
void oracle_aes_xts(const struct adapter *adapter, struct sample *sample);
void oracle_aes_gcm(const struct adapter *adapter, struct sample *sample);

/* Sets the IV of an XTS sample to the one whose encryption is @tweak. */
void steer_xts_tweak(struct sample *sample, const u8 *tweak);

#endif
