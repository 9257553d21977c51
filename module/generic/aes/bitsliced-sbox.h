/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The S-box and its inverse (FIPS 197, sections 5.1.1 and 5.3.2), on 64 bytes
 * at once. Plane i has bit i of each.
 */
#ifndef WEFT_AES_BITSLICED_SBOX_H
#define WEFT_AES_BITSLICED_SBOX_H

#include "aes/bitsliced-field.h"

#define PLANES 8

/*
 * Linear maps of a byte. Each has the image of bit i in its ith lowest byte.
 *
 * In AES's own field, w = 0xbd, z = 0xe1 and y = 0xa2 solve the tower's three
 * equations. FROM_TOWER lists their products 1, w, z, wz, y, wy, zy and wzy.
 * FROM_TOWER_AFFINE is that, followed by the matrix of the S-box's affine step.
 * The other two are their inverses.
 */
#define FROM_TOWER 0xdb1a18a250e1bd01ULL
#define FROM_TOWER_AFFINE 0x6037095236b4061fULL
#define TO_TOWER 0xb475c47d5d536001ULL
#define AFFINE_TO_TOWER 0x96a9292368989a48ULL

#define AFFINE_CONSTANT 0x63

/* @map is a constant, so only the XORs are left of this. */
static __always_inline void map_bytes(u64 x[PLANES], u64 map)
{
	u64 image[PLANES];

	unrolled_for(to, PLANES) {
		image[to] = 0;
		unrolled_for(from, PLANES)
			image[to] ^= x[from] & -(map >> (8 * from + to) & 1);
	}
	unrolled_for(i, PLANES)
		x[i] = image[i];
}

static __always_inline void add_affine_constant(u64 x[PLANES])
{
	unrolled_for(i, PLANES)
		x[i] ^= -(u64)(AFFINE_CONSTANT >> i & 1);
}

/* The proof must see what enters and leaves the S-box, not merged with more. */
static __always_inline void pin_planes(u64 x[PLANES])
{
	unrolled_for(i, PLANES)
		scalar_pin(x[i]);
}

static __always_inline void sub_bytes(u64 x[PLANES], bool inverse)
{
	pin_planes(x);
	if (inverse)
		add_affine_constant(x);
	map_bytes(x, inverse ? AFFINE_TO_TOWER : TO_TOWER);
	gf256_invert(x);
	map_bytes(x, inverse ? FROM_TOWER : FROM_TOWER_AFFINE);
	if (!inverse)
		add_affine_constant(x);
	pin_planes(x);
}

#endif /* WEFT_AES_BITSLICED_SBOX_H */
