/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What the ChaCha family should compute, with the kernel's IV layouts. */
#ifndef UNIT_ORACLES_CHACHA_H
#define UNIT_ORACLES_CHACHA_H

#include "platform.h"

#define ORACLE_CHACHA_BLOCK 64
/* Where the 32-bit block counter stands in an XChaCha IV: after the nonce. */
#define ORACLE_XCHACHA_COUNTER 24

/* By libsodium. The IV is the block counter, then the 96-bit nonce. */
void oracle_chacha20(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		     const u8 iv[16]);
/*
 * By libsodium. The IV is the 192-bit nonce, then the 64-bit stream position.
 */
void oracle_xchacha20(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		      const u8 iv[32]);
/*
 * By plain C, since no common library has 12 rounds. The public vectors check
 * it.
 */
void oracle_xchacha12(u8 *dst, const u8 *src, size_t len, const u8 key[32],
		      const u8 iv[32]);

#endif
