/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * POLYVAL's dot() in general registers, with no tables. An element is two
 * 64-bit halves, the low one first.
 */
#ifndef WEFT_GCM_GHASH_SCALAR_H
#define WEFT_GCM_GHASH_SCALAR_H

#include "dispatch/core.h"
#include "scalar.h"

/*
 * An integer product is carry-less where its carries have room to die out. Of
 * operands that keep only every fifth bit, at most 13 pairs of bits meet in a
 * column. Their sum stays clear of the next column, and its low bit is their
 * XOR. With every fourth bit, 16 pairs would meet, which is one too many.
 */
#define SPACING 5
#define SPACED_BITS 0x1084210842108421ULL

/* The bits of @x whose position is @n, modulo SPACING. */
static __always_inline u64 spaced(u64 x, int n)
{
	return x & SPACED_BITS << (n + 64 * SPACING) % SPACING;
}

/* Without the pins, compilers make all 25 products first, and spill them. */
static __always_inline void carryless_multiply(u64 product[2], u64 a, u64 b)
{
	product[0] = 0;
	product[1] = 0;
	unrolled_for(n, SPACING) {
		u64 low = 0, high = 0, part[2];

		unrolled_for(i, SPACING) {
			mul_wide(part, spaced(a, i), spaced(b, n - i));
			low ^= part[0];
			high ^= part[1];
			scalar_pin(low);
			scalar_pin(high);
		}
		product[0] |= spaced(low, n);
		product[1] |= spaced(high, n - 64);
		scalar_pin(product[0]);
		scalar_pin(product[1]);
		scalar_pin(b);
	}
}

enum {
	LOW,
	HIGH,
	FOLDED,
	KARATSUBA_PARTS
};

/* A sum of 256-bit products, in Karatsuba's three parts and not yet reduced. */
struct products {
	u64 parts[KARATSUBA_PARTS][2];
};

static __always_inline void products_clear(struct products *sum)
{
	unrolled_for(i, KARATSUBA_PARTS) {
		sum->parts[i][0] = 0;
		sum->parts[i][1] = 0;
	}
}

static __always_inline void products_add(struct products *sum, const u64 a[2],
					 const u64 b[2], u64 b_folded)
{
	const u64 a_parts[] = { a[LOW], a[HIGH], a[LOW] ^ a[HIGH] };
	const u64 b_parts[] = { b[LOW], b[HIGH], b_folded };

	for (size_t i = 0; i < KARATSUBA_PARTS; i++) {
		u64 product[2];

		/* Keeps it a loop, at a third of the size. */
		scalar_pin(i);
		carryless_multiply(product, a_parts[i], b_parts[i]);
		sum->parts[i][0] ^= product[0];
		sum->parts[i][1] ^= product[1];
	}
}

/* Adds the multiple of the modulus that clears the low half, and divides. */
static __always_inline void over_x64(u64 v[2])
{
	const u64 low = v[0];

	v[0] = v[1] ^ low << 63 ^ low << 62 ^ low << 57;
	v[1] = low ^ low >> 1 ^ low >> 2 ^ low >> 7;
}

/* The sum of dot() products. */
static __always_inline void products_reduce(u64 v[2],
					    const struct products *sum)
{
	const u64 *low = sum->parts[LOW], *high = sum->parts[HIGH];

	unrolled_for(i, 2)
		v[i] = low[i];
	over_x64(v);
	unrolled_for(i, 2)
		v[i] ^= sum->parts[FOLDED][i] ^ low[i] ^ high[i];
	over_x64(v);
	unrolled_for(i, 2)
		v[i] ^= high[i];
}

/* RFC 8452's mulX_POLYVAL(). */
static __always_inline void times_x(u64 v[2])
{
	u64 carry = -(v[1] >> 63);

	/* A compiler that knew it for a mask might branch on it. */
	scalar_pin(carry);
	v[1] = (v[1] << 1 | v[0] >> 63) ^ (carry & 0xc200000000000000ULL);
	v[0] = v[0] << 1 | (carry & 1);
}

#endif /* WEFT_GCM_GHASH_SCALAR_H */
