// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <gmp.h>

#include "poly1305_carries.h"
#include "template/random.h"
#include "template/test.h"

/* One number in four is a block, so this many tries fail once in 10^8 times. */
#define TRIES 64

struct evaluation {
	mpz_t p, r, r_inverse, s;
	mpz_t h; /* the accumulator, fully reduced */
	mpz_t target, scratch;
};

static void load(mpz_t x, const u8 block[CARRY_BLOCK])
{
	mpz_import(x, CARRY_BLOCK, -1, 1, 0, 0, block);
}

/* Stores @x modulo 2^128, which it is left holding. */
static void store(u8 block[CARRY_BLOCK], mpz_t x)
{
	mpz_fdiv_r_2exp(x, x, 128);
	memset(block, 0, CARRY_BLOCK);
	mpz_export(block, NULL, -1, 1, 0, 0, x);
}

static void carry_prone_number(mpz_t x)
{
	/* The limb widths of 32-bit, IFMA and 64-bit implementations. */
	static const unsigned int widths[] = { 26, 32, 44, 64 };
	unsigned int width = widths[random_below(ARRAY_SIZE(widths))];
	u64 full = ~0ULL >> (64 - width);

	mpz_set_ui(x, 0);
	for (unsigned int bits = 0; bits < 130; bits += width) {
		const u64 limbs[] = {
			0, 0, 1, full, full, full - 1, random_u64() & full
		};

		mpz_mul_2exp(x, x, width);
		mpz_add_ui(x, x, limbs[random_below(ARRAY_SIZE(limbs))]);
	}
	/* The reduction adds multiples of 5 at the bottom. */
	if (random_below(2)) {
		mpz_add_ui(x, x, random_below(21));
		mpz_sub_ui(x, x, 10);
	}
	mpz_fdiv_r_2exp(x, x, 130);
}

void carry_prone_block(u8 block[CARRY_BLOCK])
{
	mpz_t x;

	mpz_init(x);
	carry_prone_number(x);
	store(block, x);
	mpz_clear(x);
}

void carry_prone_message(u8 *message, size_t len)
{
	memset(message, 0xff, len);
	if (random_below(2))
		return;
	for (; len >= CARRY_BLOCK; len -= CARRY_BLOCK, message += CARRY_BLOCK)
		carry_prone_block(message);
}

size_t carry_block_count(void)
{
	return 1 + random_below(random_below(2) ? 20 : 320);
}

static void absorb(struct evaluation *e, const u8 block[CARRY_BLOCK])
{
	load(e->scratch, block);
	mpz_setbit(e->scratch, 128);
	mpz_add(e->h, e->h, e->scratch);
	mpz_mul(e->h, e->h, e->r);
	mpz_mod(e->h, e->h, e->p);
}

/* Finds the block that takes the accumulator to the target, if there is one. */
static bool solve(struct evaluation *e, u8 block[CARRY_BLOCK])
{
	mpz_mul(e->scratch, e->target, e->r_inverse);
	mpz_sub(e->scratch, e->scratch, e->h);
	mpz_mod(e->scratch, e->scratch, e->p);
	if (mpz_sizeinbase(e->scratch, 2) != 129)
		return false;
	store(block, e->scratch);
	return true;
}

/* Stresses the reduction of the product. */
static void aim_product(struct evaluation *e, u8 block[CARRY_BLOCK])
{
	for (int i = 0; i < TRIES; i++) {
		carry_prone_number(e->target);
		if (solve(e, block))
			return;
	}
}

/*
 * Stresses the addition of the block, and gives the multiplication extreme
 * limbs.
 */
static void aim_sum(struct evaluation *e, u8 block[CARRY_BLOCK])
{
	carry_prone_number(e->target);
	mpz_sub(e->target, e->target, e->h);
	store(block, e->target);
}

static void choose_final_target(struct evaluation *e)
{
	switch (random_below(4)) {
	case 0: /* the five values that have a second form below 2^130 */
		mpz_set_ui(e->target, random_below(5));
		break;
	case 1: /* the largest from which p must not be subtracted */
		mpz_sub_ui(e->target, e->p, 1 + random_below(5));
		break;
	case 2: /* carries in the addition of s */
		carry_prone_number(e->target);
		mpz_sub(e->target, e->target, e->s);
		break;
	default:
		carry_prone_number(e->target);
	}
}

/* Moves the target to before @block. */
static void unabsorb(struct evaluation *e, const u8 block[CARRY_BLOCK])
{
	load(e->scratch, block);
	mpz_setbit(e->scratch, 128);
	mpz_mul(e->target, e->target, e->r_inverse);
	mpz_sub(e->target, e->target, e->scratch);
}

/* Draws the first of two blocks until some second one reaches the target. */
static void aim_pair(struct evaluation *e, u8 pair[2 * CARRY_BLOCK])
{
	mpz_t before;

	mpz_init_set(before, e->h);
	for (int i = 0; i < TRIES; i++) {
		mpz_set(e->h, before);
		random_fill(pair, CARRY_BLOCK);
		absorb(e, pair);
		if (solve(e, pair + CARRY_BLOCK))
			break;
	}
	mpz_clear(before);
}

/* Returns false if r is zero, which leaves nothing to steer. */
static bool start_evaluation(struct evaluation *e, const u8 key[32])
{
	mpz_inits(e->p, e->r, e->r_inverse, e->s, e->h, e->target, e->scratch,
		  NULL);
	mpz_setbit(e->p, 130);
	mpz_sub_ui(e->p, e->p, 5);
	load(e->r, key);
	mpz_set_str(e->scratch, "0ffffffc0ffffffc0ffffffc0fffffff", 16);
	mpz_and(e->r, e->r, e->scratch);
	load(e->s, key + CARRY_BLOCK);
	return mpz_invert(e->r_inverse, e->r, e->p);
}

void steer_poly1305(const u8 key[32], u8 *message, size_t blocks, size_t chosen)
{
	size_t pair = chosen < 2 ? chosen : chosen - 2;
	struct evaluation e;

	assert_in_range(blocks, chosen, chosen + 1);
	if (!start_evaluation(&e, key))
		goto out;

	for (size_t i = 0; i < pair; i++) {
		u8 *block = message + i * CARRY_BLOCK;

		(random_below(2) ? aim_product : aim_sum)(&e, block);
		absorb(&e, block);
	}
	if (pair < chosen) {
		choose_final_target(&e);
		if (chosen < blocks)
			unabsorb(&e, message + chosen * CARRY_BLOCK);
		aim_pair(&e, message + pair * CARRY_BLOCK);
	}
out:
	mpz_clears(e.p, e.r, e.r_inverse, e.s, e.h, e.target, e.scratch, NULL);
}
