/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The operations that algorithms ask of a tier. The unit tests compare each with
 * a scalar definition, in every tier that has it, and do not build if one in
 * these lists has no test.
 *
 * A word has 32 bits, and a quad 128. Counts, indices and flags are constants.
 * The second column says who defines the operation:
 *
 *	REQUIRED	the tier's header
 *	FALLBACK	this folder, unless the tier defines a macro of that name
 *	SHARED		this folder, for every tier
 *	OPTIONAL	the tier's header, or nobody: the algorithms do without
 */
#ifndef WEFT_VECTOR_OPERATIONS_H
#define WEFT_VECTOR_OPERATIONS_H

/* clang-format off */

/* In generic, whose vector is one word, and in every SIMD tier. */
#define WEFT_WORD_OPERATIONS(op) \
	op(vec_load, SHARED)		/* (p): little-endian words, at any alignment */ \
	op(vec_store, SHARED)		/* (p, v): the reverse */ \
	op(vec_splat, SHARED)		/* (word): it, in every lane */ \
	op(vec_splat_le32, FALLBACK)	/* (p): the same for a little-endian word at p */ \
	op(vec_lane_numbers, SHARED)	/* (): 0, 1, 2 and so on */ \
	op(vec_first_lane, SHARED)	/* (v): word 0 */ \
	op(vec_add32, FALLBACK)		/* (x, y): x + y, in each word */ \
	op(vec_xor3, FALLBACK)		/* (x, y, z): x ^ y ^ z */ \
	op(vec_rol32, FALLBACK)		/* (v, bits): each word rotated left by 1 to 31 */ \
	op(vec_xor_rol32, FALLBACK)	/* (x, y, bits): the same for x ^ y */ \
	op(vec_transpose, SHARED)	/* (v[]): swaps word j of v[i] with word i of v[j] */ \
	op(vec_pin, SHARED)		/* (v): keeps v, and has it in a register here */ \
	op(vec_pin_between_loads, SHARED) /* (v): the same, and forces no reload */ \
	op(vec_in_order, FALLBACK)	/* (v): the same, for the order alone */ \
	op(vec_pin_to, FALLBACK)	/* (v, n): the same, in register n if it matters */

/* In every SIMD tier. */
#define WEFT_QUAD_OPERATIONS(op) \
	op(quad_load, SHARED)		/* (p): 16 bytes, at any alignment */ \
	op(quad_load_fresh, FALLBACK)	/* (p): the same, soon after 64-bit stores to them */ \
	op(quad_store, SHARED)		/* (p, quad): the reverse */ \
	op(vec_quad, SHARED)		/* (v, n): quad n */ \
	op(vec_quad_numbers, SHARED)	/* (): each quad's number, as 128 bits */ \
	op(vec_splat_quad, FALLBACK)	/* (quad): it, in every quad */ \
	op(vec_load_quad, FALLBACK)	/* (p): the same for the 16 bytes at p */ \
	op(vec_from_quad, FALLBACK)	/* (quad): it, and then zeroes */ \
	op(vec_gather_quads, SHARED)	/* (p[]): quad i from p[i] */ \
	op(vec_rotate_quads, SHARED)	/* (v, by): quad i from quad i + by, around the end */ \
	op(vec_xor_of_quads, SHARED)	/* (v): the XOR of all its quads */ \
	op(vec_transpose_quads, SHARED)	/* (v[]): as vec_transpose(), for quads */ \
	op(vec_load_widened, SHARED)	/* (words): one into each 64-bit lane */ \
	op(vec_rol64, REQUIRED)		/* (v, bits): each 64-bit lane rotated left by 1 to 63 */ \
	op(vec_xor_rol64, FALLBACK)	/* (x, y, bits): the same for x ^ y */ \
	op(vec_xor_rotated64, FALLBACK)	/* (x, y): x ^ vec_rol64(y, 1) */ \
	op(vec_xor_and_not, FALLBACK)	/* (x, y, z): x ^ (y & ~z) */ \
	op(vec_factor_of, REQUIRED)	/* (v): each 64-bit lane's low word, as a vec_factor */ \
	op(vec_mul_add, REQUIRED)	/* (sum, a, b): sum + a * b, for vec_factors a and b */ \
	op(vec_mul_add_word, REQUIRED)	/* (sum, a, words, i, count): b is words[i], of 4n + 1 */ \
	/* These work in each quad by itself. */ \
	op(vec_permute_bytes, REQUIRED)	/* (v, &indices): the bytes named, or 0 for ZERO_BYTE */ \
	op(vec_bytes_from, REQUIRED)	/* (x, y, n): the bytes of x from n on, then those of y */ \
	op(vec_reverse_bytes, SHARED)	/* (v): the 16 bytes, last first */ \
	op(vec_reverse_bytes64, FALLBACK) /* (v): the same for each half by itself */ \
	op(shuffle_words, SHARED)	/* (x, y, a, b, c, d): 0 to 3 of x, Y(0) to Y(3) of y */ \
	op(vec_rotate_words, SHARED)	/* (v, by): word i from word (i + by) % 4 */ \
	op(vec_low_halves, SHARED)	/* (x, y): the low 64 bits of x, then those of y */ \
	op(vec_high_halves, SHARED)	/* (x, y): the same for the high ones */ \
	op(vec_transpose_words, SHARED)	/* (v[4]): as vec_transpose(), for 4 x 4 words */

/* Where a vector has several quads. */
#define WEFT_WIDE_OPERATIONS(op) \
	op(vec_insert_quad, REQUIRED)	/* (v, n, p): v, with quad n loaded from p */

/* Where the tier defines VEC_ROTATES_IN_HALVES. vec_rol32_begin(v, bits) gives @begun. */
#define WEFT_HALF_ROTATION_OPERATIONS(op) \
	op(vec_rol32_end, OPTIONAL)	/* (begun, v, bits): vec_rol32(v, bits) */

/* Where the tier defines it, as a macro. */
#define WEFT_HALF_WORD_OPERATIONS(op) \
	op(vec_half_word_alone, OPTIONAL) /* (v, i): the ith 16 bits, and then zeroes */

/* In the set mul52. Of each factor they read the low 52 bits. */
#define WEFT_MUL52_OPERATIONS(op) \
	op(vec_mul52_add_low, REQUIRED)	/* (sum, a, b): adds the product's low 52 bits */ \
	op(vec_mul52_add_high, REQUIRED) /* (sum, a, b): adds its high 52 bits */

/*
 * In the set aes, on each quad. aes_step() stands for aes_step_first(),
 * aes_step_penultimate() and aes_step_last() too. Architectures cut the rounds in
 * different places, so the four have a meaning only in sequence: see aes/rounds.h.
 */
#define WEFT_AES_OPERATIONS(op) \
	op(aes_step, REQUIRED)		/* (x, key, inverse): the step for one round key */ \
	op(aes_step_last_xor, FALLBACK)	/* (x, key, data, inverse): the last step, ^ data */ \
	op(aes_step_across, FALLBACK)	/* (x, keys): a last step and a first, with their XOR */ \
	op(aes_sub_and_shift, REQUIRED)	/* (x): SubBytes and ShiftRows */ \
	op(aes_inverse_mix_columns, REQUIRED) /* (quad): InvMixColumns */

/* In that set too, for the cores in gcm/. */
#define WEFT_GCM_OPERATIONS(op) \
	op(vec_clmul_low, REQUIRED)	/* (a, b): the carry-less product of the low 64 bits */ \
	op(vec_clmul_high, REQUIRED)	/* (a, b): that of the high ones */

/*
 * In the sets sha256_native and sha512_native. The rounds take the state in the
 * tier's own order, which sha256_arrange() or sha512_arrange() gives it, and
 * sha256_restore() or sha512_restore() undoes.
 */
#define WEFT_SHA256_OPERATIONS(op) \
	op(sha256_rounds, REQUIRED)	/* (state[2], kw): four rounds, with those K + W */ \
	op(sha256_next_words, REQUIRED)	/* (w[4]): the schedule's four words after these 16 */

#define WEFT_SHA512_OPERATIONS(op) \
	op(sha512_rounds, REQUIRED)	/* (state[4], kw): two rounds, with those K + W */ \
	op(sha512_next_words, REQUIRED)	/* (w[8]): the schedule's two words after these 16 */

/*
 * In the set sha1_native. The state is two vectors, and the schedule's words are
 * four to a vector, each in the tier's own order. sha1_load() and sha1_store() move
 * the first, and sha1_words() reads the second from big-endian bytes.
 */
#define WEFT_SHA1_OPERATIONS(op) \
	op(sha1_rounds, REQUIRED)	/* (state[2], w, n): rounds 4n to 4n + 3, with those W */ \
	op(sha1_add, REQUIRED)		/* (state[2], before[2]): ends the 80, adding the start */ \
	op(sha1_next_words, REQUIRED)	/* (w[4]): the schedule's four words after these 16 */

/* clang-format on */

#endif /* WEFT_VECTOR_OPERATIONS_H */
