/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AES and its modes by OpenSSL. Each oracle fills in a sample's outputs. */
#ifndef UNIT_ORACLES_AES_H
#define UNIT_ORACLES_AES_H

#include "template/adapter.h"

void oracle_aes(const struct adapter *adapter, struct sample *sample);
void oracle_aes_ctr(const struct adapter *adapter, struct sample *sample);
void oracle_aes_xts(const struct adapter *adapter, struct sample *sample);
void oracle_aes_gcm(const struct adapter *adapter, struct sample *sample);
void oracle_aes_ccm(const struct adapter *adapter, struct sample *sample);
void oracle_aes_cbc(const struct adapter *adapter, struct sample *sample);
void oracle_aes_cts(const struct adapter *adapter, struct sample *sample);
void oracle_aes_essiv(const struct adapter *adapter, struct sample *sample);
void oracle_aes_cmac(const struct adapter *adapter, struct sample *sample);

/* CBC, with another key or IV than the sample's. */
void oracle_cbc_under(const u8 *key, size_t key_len, const u8 *iv,
		      struct sample *sample);
/* What ESSIV makes of the sample's IV, which is a sector's number. */
void oracle_essiv_iv(u8 *iv, const struct sample *sample);

/* Sets the IV of an XTS sample to the one whose encryption is @tweak. */
void steer_xts_tweak(struct sample *sample, const u8 *tweak);

#endif
