// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Calls the modes under valgrind with all bytes of input marked undefined, so that
 * memcheck reports each branch and address that depends on one. Only lengths,
 * pointers and the guard's answers are public.
 *
 * Prints a line for each function: its name, its calls, and those that leaked.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#include "chachapoly/chachapoly.h"
#include "harness.h"
#include "poly1305/absorb.h"

#define TAG_SIZE WEFT_CHACHAPOLY_TAG_SIZE
#define MAX_LEN (3 * WEFT_SECTION_BYTES)
#define MAX_FUNCTIONS 64

static struct {
	u8 key[WEFT_CHACHA_KEY_SIZE];
	u8 iv[WEFT_XCHACHA_IV_SIZE];
	u8 ad[MAX_LEN];
	u8 plaintext[MAX_LEN];
	u8 sealed[MAX_LEN + TAG_SIZE];
	u8 output[MAX_LEN];
} secret;

static struct tally {
	const char *function;
	unsigned int calls, leaks;
} tallies[MAX_FUNCTIONS];

static enum weft_tier tier;

/* The same choices on every run. */
static size_t choose(size_t choices)
{
	return random() % choices;
}

bool weft_simd_begin(struct weft_simd_guard *guard, enum weft_tier wanted)
{
	return choose(4);
}

static void record(const char *function, bool leaked)
{
	struct tally *tally = tallies;

	while (tally->function && strcmp(tally->function, function))
		tally++;
	tally->function = function;
	tally->calls++;
	tally->leaks += leaked;
}

/* Makes a call, in which memcheck must find just @allowed uses of a secret. */
#define watch_for(allowed, function, call)                           \
	do {                                                         \
		unsigned int before = VALGRIND_COUNT_ERRORS;         \
                                                                     \
		call;                                                \
		record(#function,                                    \
		       VALGRIND_COUNT_ERRORS - before != (allowed)); \
	} while (0)

#define watch(function, ...) watch_for(0, function, function(__VA_ARGS__))

/* Lest a run pass because memcheck had lost track of the secrets. */
static void expect_poisoned(const u8 *byte)
{
	u8 undefined_bits = 0;

	if (VALGRIND_GET_VBITS(byte, &undefined_bits, 1) != 1 ||
	    !undefined_bits)
		errx(EXIT_FAILURE, "an output is not poisoned");
}

static size_t next_piece(size_t left)
{
	size_t piece = choose(choose(2) ? 100 : 2 * WEFT_SECTION_BYTES);

	return min(left, piece);
}

#define for_each_piece(at, piece, len)                                       \
	for (size_t at = 0, piece; piece = next_piece((len)-at), at < (len); \
	     at += piece)

static void run_chacha(enum weft_chacha_variant variant, size_t len)
{
	struct weft_chacha_stream stream;

	watch(weft_chacha_crypt, tier, variant, secret.key, secret.iv,
	      secret.output, secret.plaintext, len);
	watch(weft_chacha_stream_start, &stream, tier, variant, secret.key,
	      secret.iv, len);
	for_each_piece(at, piece, len)
		watch(weft_chacha_stream_update, &stream, secret.output + at,
		      secret.output + at, piece);
	watch(weft_chacha_stream_finish, &stream);
}

static void run_poly1305(size_t len)
{
	struct weft_poly1305_ctx ctx;
	struct weft_simd simd;
	u8 tag[TAG_SIZE] = {};

	watch(weft_poly1305_mac, tier, secret.key, tag, secret.plaintext, len);
	expect_poisoned(tag);

	watch(weft_poly1305_stream_start, &ctx, secret.key);
	for_each_piece(at, piece, len)
		watch(weft_poly1305_stream_update, &ctx, tier,
		      secret.plaintext + at, piece);

	/* These two are for the AEAD. */
	weft_simd_init(&simd, tier);
	watch(weft_poly1305_absorb, &ctx, &simd, secret.plaintext, len);
	if (simd.tier != WEFT_TIER_generic && len <= WEFT_SECTION_BYTES)
		watch(weft_poly1305_absorb_groups, &ctx.state, tier,
		      secret.plaintext, len);
	weft_simd_close(&simd);

	watch(weft_poly1305_stream_finish, &ctx, tag);
}

static void run_aead_stream(struct weft_chachapoly_stream *stream,
			    const struct weft_chachapoly_params *params,
			    bool opening, u8 *dst, const u8 *src)
{
	watch(weft_chachapoly_stream_start, stream, params, opening);
	for_each_piece(at, piece, params->ad_len)
		watch(weft_chachapoly_stream_ad, stream, secret.ad + at, piece);
	for_each_piece(at, piece, params->len)
		watch(weft_chachapoly_stream_update, stream, dst + at, src + at,
		      piece);
}

/* A function's result is all that is ever declassified. */
static void expect_verdict(int verdict, bool forged)
{
	VALGRIND_MAKE_MEM_DEFINED(&verdict, sizeof(verdict));
	if (verdict != (forged ? -EBADMSG : 0))
		errx(EXIT_FAILURE, "a %s tag gave %d", forged ? "bad" : "good",
		     verdict);
}

static bool is_public_zero(const u8 *byte)
{
	u8 undefined_bits;

	return VALGRIND_GET_VBITS(byte, &undefined_bits, 1) == 1 &&
	       !undefined_bits && !*byte;
}

static void run_opens(const struct weft_chachapoly_params *params, bool forged)
{
	struct weft_chachapoly_stream stream;
	int verdict;

	/*
	 * This one zeroes the plaintext of a forgery itself, which takes one branch on
	 * the verdict. So one report is that branch, and any second is a leak. A
	 * suppression would hide both, as the comparison is inlined here.
	 */
	watch_for(1, weft_chachapoly_open,
		  verdict = weft_chachapoly_open(params, secret.output,
						 secret.sealed, secret.ad));
	expect_verdict(verdict, forged);
	if (params->len && is_public_zero(secret.output) != forged)
		errx(EXIT_FAILURE,
		     "the branch in an open is not on the verdict");

	run_aead_stream(&stream, params, true, secret.output, secret.sealed);
	watch_for(0, weft_chachapoly_stream_verify,
		  verdict = weft_chachapoly_stream_verify(
			  &stream, secret.sealed + params->len));
	expect_verdict(verdict, forged);
}

static void run_aead(size_t len)
{
	struct weft_chachapoly_params params = {
		.tier = tier,
		.variant = choose(2) ? WEFT_CHACHA20POLY1305 :
				       WEFT_XCHACHA20POLY1305,
		.key = secret.key,
		.nonce = secret.iv,
		.ad_len = choose(choose(4) ? 40 : 2 * WEFT_SECTION_BYTES),
		.len = len,
	};
	struct weft_chachapoly_stream stream;
	u8 *tag = secret.sealed + len;

	run_aead_stream(&stream, &params, false, secret.sealed,
			secret.plaintext);
	watch(weft_chachapoly_stream_tag, &stream, tag);
	run_opens(&params, false);

	watch(weft_chachapoly_seal, &params, secret.sealed, secret.plaintext,
	      secret.ad);
	expect_poisoned(tag);
	tag[choose(TAG_SIZE)] ^= 1 << choose(8);
	run_opens(&params, true);
}

int main(int argc, char **argv)
{
	size_t max_len = argc == 3 ? strtoul(argv[2], NULL, 0) : 0;

	if (!max_len || max_len > MAX_LEN || !RUNNING_ON_VALGRIND)
		errx(EXIT_FAILURE, "usage: valgrind poison TIER MAX_LENGTH");
	tier = harness_tier_by_name(argv[1]);
	if (!harness_tier_runs(tier == WEFT_TIER_avx512 ? WEFT_TIER_avx2 :
							  tier))
		errx(EXIT_FAILURE, "this CPU cannot run %s", argv[1]);

	for (size_t i = 0; i < sizeof(secret); i++)
		((u8 *)&secret)[i] = choose(256);
	VALGRIND_MAKE_MEM_UNDEFINED(&secret, sizeof(secret));

	/* Every length up to the widest batch and a block more; then a sample. */
	for (size_t len = 0; len <= max_len; len += len < 1088 ? 1 : 37) {
		run_chacha(WEFT_CHACHA20, len);
		run_chacha(choose(2) ? WEFT_XCHACHA20 : WEFT_XCHACHA12, len);
		run_poly1305(len);
		run_aead(len);
	}

	for (struct tally *tally = tallies; tally->function; tally++)
		printf("%s %u %u\n", tally->function, tally->calls,
		       tally->leaks);
	return EXIT_SUCCESS;
}
