// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "cbc.h"

#include "block-walk.h"

void weft_cbc_walk(const struct weft_cbc_params *params, u8 *iv,
		   const struct weft_walk *to, const struct weft_walk *from,
		   size_t len, bool yields)
{
	struct weft_cbc_stream stream __no_auto_init;
	u8 buffer[WEFT_WALK_BUFFER_SIZE] __no_auto_init;
	struct weft_block_walk walk = {
		.to = *to,
		.from = *from,
		.left = len,
		.tail = weft_cbc_stealing_bytes(params, len),
		.yielding = yields ? &stream.simd : NULL,
		.buffer = buffer,
	};

	weft_cbc_stream_start(&stream, params, iv);
	while (weft_block_walk_next(&walk))
		loop_contract(writes(block_walk_state(walk), stream),
			      invariant(block_walk_is_in_step(walk)),
			      decreases(walk.left)) {
			weft_cbc_stream_piece(&stream, walk.piece,
					      walk.left ? 0 : walk.tail);
		}
	weft_cbc_stream_finish(&stream, iv);
}
