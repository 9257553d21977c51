/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * What holds between the calls of a stream, and at the top of each loop. CBMC
 * checks that each invariant holds, and that a loop writes only what it lists.
 */
#ifndef WEFT_PROOF_INVARIANTS_H
#define WEFT_PROOF_INVARIANTS_H

#include "model.h"

#define cipher_is_keyed(state)                                 \
	(__CPROVER_r_ok((state)->key, WEFT_CHACHA_KEY_SIZE) && \
	 ((state)->double_rounds == 6 || (state)->double_rounds == 10))

/* The modes never write the state, so this only has to tell it from garbage. */
#define mac_is_keyed(mac) ((mac)->h[2] <= 4 && (mac)->r[0] >> 60 == 0)

#define powers_are_made(powers, tier)                            \
	(ghost.powers_tier == (tier) && (powers)->stride >= 1 && \
	 (powers)->stride <= WEFT_POLY1305_MAX_STRIDE)

#define simd_is_valid(simd)                              \
	((unsigned int)(simd)->wanted < WEFT_NR_TIERS && \
	 ((simd)->tier == WEFT_TIER_generic ||           \
	  (simd)->tier == (simd)->wanted) &&             \
	 (simd)->tier == ghost.section && (simd)->room <= WEFT_SECTION_BYTES)

#define wanted_batch(simd) \
	WEFT_CHACHA_BATCH_BYTES((size_t)VEC_BYTES((simd)->wanted))

#define keystream_is_valid(ks, simd)                                   \
	((ks)->next <= (ks)->end && (ks)->end <= wanted_batch(simd) && \
	 (ks)->end % WEFT_CHACHA_BLOCK_SIZE == 0 &&                    \
	 (ks)->written <= sizeof((ks)->buffer) &&                      \
	 (ks)->written % WEFT_WIPE_UNIT == 0)

#define is_what_is_left(t)                                         \
	((t).dst == ghost.text.dst && (t).src == ghost.text.src && \
	 (t).len == ghost.text.len)

#define ends_with_the_text(t)                                                 \
	((t).len <= ghost.text_len && offset_of((t).dst) <= ghost.text_len && \
	 offset_of((t).dst) == offset_of((t).src) &&                          \
	 offset_of((t).dst) + (t).len == ghost.text_len)

#define in_block(len) ((len) % WEFT_POLY1305_BLOCK_SIZE)

#define poly1305_ctx_is_valid(ctx)      \
	(mac_is_keyed(&(ctx)->state) && \
	 (ctx)->partial_len < WEFT_POLY1305_BLOCK_SIZE)

/*
 * The loops' contracts. The nth while loop of MODE.c gets LOOP_MODE_n, between
 * its condition and its body, and sees the local variables there.
 */
#define invariant __CPROVER_loop_invariant
#define at_entry __CPROVER_loop_entry

/* clang-format off */

/* What the loops over a text share. The arguments are what else one writes. */
#define TEXT_LOOP(...)                                                         \
	__CPROVER_assigns(text, *simd, ks->next, ks->end, ks->written,         \
		ks->state.counter, ghost.section, ghost.text,                  \
		__CPROVER_object_upto(ks->buffer, sizeof(ks->buffer)),         \
		__CPROVER_object_whole(ghost.destination), ##__VA_ARGS__)      \
	invariant(is_what_is_left(text) && text.len <= ghost.text_len)         \
	invariant(__CPROVER_same_object(text.dst, at_entry(text.dst)))         \
	invariant(__CPROVER_same_object(text.src, at_entry(text.src)))         \
	invariant(simd_is_valid(simd) && keystream_is_valid(ks, simd))

/* Only the last piece of a text can end inside a Poly1305 block. */
#define AEAD_LOOP(...)                                                         \
	TEXT_LOOP(ghost.powers_tier, __VA_ARGS__)                              \
	invariant(mac_is_keyed(&stream->mac.state))                            \
	invariant(ends_with_the_text(text))                                    \
	invariant(!text.len || !in_block(ks->next))                            \
	invariant(in_block(ks->next + text.len) ==                             \
		  in_block(at_entry(ks->next) + at_entry(text.len)))

#define LOOP_chacha_1 TEXT_LOOP() __CPROVER_decreases(text.len)

#define LOOP_poly1305_1                                                        \
	__CPROVER_assigns(done, powers, *simd, *state, ghost.section,          \
		ghost.powers_tier)                                             \
	invariant(done <= len && mac_is_keyed(state) && simd_is_valid(simd))   \
	invariant(simd->wanted == at_entry(simd->wanted))                      \
	invariant(!powers.stride || powers_are_made(&powers, simd->wanted))    \
	__CPROVER_decreases(len - done)

/* Sealing. */
#define LOOP_chachapoly_1                                                      \
	AEAD_LOOP(backlog, stream->mac.state)                                  \
	invariant(backlog <= wanted_batch(simd))                               \
	invariant(backlog <= offset_of(text.dst))                              \
	invariant(in_block(ks->next - backlog) == in_block(at_entry(ks->next)))\
	invariant(at_entry(text.len) ? !text.len || !in_block(backlog) :       \
				       !text.len && !backlog)                  \
	__CPROVER_decreases(text.len)

/* Opening. */
#define LOOP_chachapoly_2                                                      \
	AEAD_LOOP(stream->mac)                                                 \
	invariant(stream->mac.partial_len == in_block(ks->next))               \
	__CPROVER_decreases(text.len)

/* clang-format on */

#endif /* WEFT_PROOF_INVARIANTS_H */
