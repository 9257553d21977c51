/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* ChaCha's rounds (RFC 8439, 2.1 to 2.3), as stream/words.h asks for them. */
#ifndef WEFT_CHACHA_ROUNDS_H
#define WEFT_CHACHA_ROUNDS_H

#include "chacha/steps.h"
#include "stream/side-job.h"

/* The quarter round. Halfway through, @job has that @part of its steps. */
static __always_inline void chacha_quarter_rounds(struct in_step s,
						  struct side_job job, int part)
{
	chacha_add(s, A, B);
	chacha_xor_rotate(s, D, A, 16);
	chacha_add(s, C, D);
	chacha_xor_rotate(s, B, C, 12);

	side_job_run(job, part);

	chacha_add(s, A, B);
	chacha_xor_rotate(s, D, A, 8);
	chacha_add(s, C, D);
	chacha_xor_rotate(s, B, C, 7);
}

static __always_inline void
cipher_quarter_rounds(vec32 x[STREAM_WORDS], const struct quarter *quarters,
		      int n)
{
	chacha_quarter_rounds((struct in_step){ x, quarters, n }, NO_SIDE_JOB,
			      0);
}

static const struct quarter cipher_diagonals[4] __maybe_unused = {
	{ { 0, 5, 10, 15 } },
	{ { 1, 6, 11, 12 } },
	{ { 2, 7, 8, 13 } },
	{ { 3, 4, 9, 14 } },
};

static __always_inline int cipher_source(int place)
{
	return place;
}

static __always_inline int cipher_place(int word)
{
	return word;
}

#ifdef VEC_QUADS

/* The other rows are loaded where they are needed. */
struct cipher_rows {
	vec32 last;
};

static __always_inline struct cipher_rows
cipher_input_rows(const struct weft_stream_state *state)
{
	vec32 words[4] = { vec_splat(state->counter),
			   vec_splat(state->nonce[0]),
			   vec_splat(state->nonce[1]),
			   vec_splat(state->nonce[2]) };

	return (struct cipher_rows){ stream_row_of(words) };
}

static __always_inline vec32 cipher_input_row(const u8 *key,
					      struct cipher_rows rows, int set,
					      int row)
{
	if (row == 0)
		return vec_load_quad(stream_constants);
	if (row < 3)
		return vec_load_quad(key + 16 * (row - 1));
	return stream_count_quads(rows.last, set);
}

/*
 * Lines up the diagonals as columns if @by is 1, and undoes that if it is 3.
 * Row b stays put: it is the last to be ready, and the first to be needed.
 */
static __always_inline void chacha_align_diagonals(vec32 x[STREAM_WORDS], int n,
						   int by)
{
	stream_turn_row(x, n, A, 3 * by);
	stream_turn_row(x, n, D, 2 * by);
	stream_turn_row(x, n, C, by);
}

static __always_inline void cipher_double_round(vec32 x[STREAM_WORDS], int sets,
						struct side_job job)
{
	const struct in_step columns = { x, stream_columns, sets };

	unrolled_for(round, 2) {
		side_job_run(job, 2 * round);
		chacha_quarter_rounds(columns, job, 2 * round + 1);
		chacha_align_diagonals(x, sets, round ? 3 : 1);
	}
}

static __always_inline void cipher_order_rows(vec32 rows[4])
{
}

#endif /* VEC_QUADS */
#endif /* WEFT_CHACHA_ROUNDS_H */
