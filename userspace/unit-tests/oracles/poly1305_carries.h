/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * Messages that make Poly1305 carry where random ones would not: a carry
 * through a whole 64-bit limb has one chance in 2^64.
 */
#ifndef UNIT_ORACLES_POLY1305_CARRIES_H
#define UNIT_ORACLES_POLY1305_CARRIES_H

#include "platform.h"

#define CARRY_BLOCK 16

/* Fills a block with limbs that are empty, full, or next to either. */
void carry_prone_block(u8 block[CARRY_BLOCK]);

/*
 * Fills a message with such blocks, or with ones, which make the largest sums.
 */
void carry_prone_message(u8 *message, size_t len);

/*
 * Chooses the first @chosen blocks of @message so that under @key
 * the accumulator is carry-prone at every block boundary, wherever one core
 * may hand over to the next, and on an edge of the final reduction after all
 * @blocks blocks. At most one block may follow the chosen ones.
 */
void steer_poly1305(const u8 key[32], u8 *message, size_t blocks,
		    size_t chosen);

/* A number of blocks: as often a few as enough for the widest loop. */
size_t carry_block_count(void);

#endif
