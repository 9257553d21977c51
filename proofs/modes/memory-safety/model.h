/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What surrounds a mode in a proof: its caller's memory, the guard and the cores. */
#ifndef WEFT_PROOF_MODEL_H
#define WEFT_PROOF_MODEL_H

/* CBMC's own model of it copies arrays, which is slow. */
#define __builtin_memcpy copy_word
void copy_word(void *to, const void *from, __SIZE_TYPE__ len);

#include "tier.h"

/* One stand-in serves a core in all tiers, which spares the solver a copy for each. */
#undef call_core
#undef call_simd_core
#define call_core(tier, name, ...) core_##name(tier, __VA_ARGS__)
#define call_simd_core call_core

/* CBMC skips inline assembly. To forget the value is the careful reading. */
#undef OPTIMIZER_HIDE_VAR
#define OPTIMIZER_HIDE_VAR(variable) ((variable) = any(typeof(variable)))

struct weft_chacha_state;
struct weft_poly1305_state;
struct weft_poly1305_powers;
struct weft_poly1305_ctx;
struct weft_simd;
struct text;

/* cores.c */
void core_xor(enum weft_tier tier, u8 *dst, const u8 *src, const u8 *pad,
	      size_t len);
void core_wipe(enum weft_tier tier, void *secrets, size_t len);
void core_chacha_keystream(enum weft_tier tier, struct weft_chacha_state *state,
			   u8 *out, size_t blocks);
void core_chacha_batches(enum weft_tier tier, struct weft_chacha_state *state,
			 u8 *dst, const u8 *src, size_t len, void *scratch);
void core_chacha_short(enum weft_tier tier,
		       const struct weft_chacha_state *state, u8 *dst,
		       const u8 *src, size_t len);
void core_poly1305_powers(enum weft_tier tier,
			  const struct weft_poly1305_state *state,
			  struct weft_poly1305_powers *powers, size_t stride);
void core_poly1305_groups(enum weft_tier tier,
			  struct weft_poly1305_state *state,
			  const struct weft_poly1305_powers *powers,
			  const u8 *data, size_t len);
void core_chachapoly_keystream(enum weft_tier tier,
			       struct weft_chacha_state *state, u8 *out,
			       size_t blocks, struct weft_poly1305_state *mac,
			       const u8 *text, size_t text_len);
void core_chachapoly_open(enum weft_tier tier, struct weft_chacha_state *state,
			  u8 *dst, const u8 *src, size_t len,
			  struct weft_poly1305_state *mac);
void core_chachapoly_seal(enum weft_tier tier, struct weft_chacha_state *state,
			  u8 *dst, const u8 *src, size_t len,
			  struct weft_poly1305_state *mac, size_t backlog);

/* lemmas.c */
void lemma_text_advance(struct text *text, size_t len);
void lemma_poly1305_load_partial(u64 words[2], const u8 *data, size_t len,
				 u64 pad);
void lemma_weft_poly1305_absorb(struct weft_poly1305_ctx *ctx,
				struct weft_simd *simd, const u8 *data,
				size_t len);

#include "chacha/keystream.h"
#include "chachapoly/chachapoly.h"
#include "chachapoly/cores.h"
#include "poly1305/absorb.h"

#define assume(condition) __CPROVER_assume(condition)

/* To assume it afterwards keeps a failure from causing others. */
#define require(condition)                            \
	({                                            \
		__CPROVER_bool _holds = (condition);  \
                                                      \
		__CPROVER_assert(_holds, #condition); \
		assume(_holds);                       \
	})

/* To CBMC, a variable that was never written has every value. */
#define any(type)          \
	({                 \
		type _any; \
		_any;      \
	})

#define readable(p, len) __CPROVER_r_ok(p, len)
#define writable(p, len) __CPROVER_w_ok(p, len)
#define offset_of(p) ((size_t)__CPROVER_POINTER_OFFSET(p))

/* Messages and associated data are shorter than this. */
#define LENGTH_LIMIT (1ULL << 48)

/* weft_vec_bytes(), for a loop contract, which may not call a function. */
#define VEC_BYTES_IF(name, bytes, tier) (tier) == WEFT_TIER_##name ? bytes:
#define VEC_BYTES(tier) (WEFT_TIERS(VEC_BYTES_IF, tier) 0)

/* What a proof knows, and the mode does not. */
extern struct ghost {
	enum weft_tier section; /* that is open: generic if none */
	enum weft_tier powers_tier; /* that made the powers: generic if none */
	u8 *destination; /* the caller's buffer */
	size_t text_len; /* that the caller gave */
	struct text text; /* what is left of that text */
	size_t stream_size; /* of the mode's stream, wherever that lives */
	size_t buffer_offset; /* of the keystream buffer in it */
} ghost;

#define use_stream_type(type)              \
	(ghost.stream_size = sizeof(type), \
	 ghost.buffer_offset = offsetof(type, keystream.buffer))

/* The last line must fail, or the assumptions have left no case to check. */
#define PROOF(function)                                   \
	static void call_##function(void);                \
	void prove_##function(void)                       \
	{                                                 \
		ghost = (struct ghost){};                 \
		call_##function();                        \
		__CPROVER_assert(false, "never returns"); \
	}                                                 \
	static void call_##function(void)

/* An object of just @len bytes, with any contents. */
u8 *any_bytes(size_t len);
size_t any_length(void);
enum weft_tier any_tier(void);

/*
 * Sets up ghost.text, in place or not. The source and the destination have that
 * many bytes after the text, for a tag.
 */
void any_text(size_t len, size_t src_more, size_t dst_more);

#endif /* WEFT_PROOF_MODEL_H */
