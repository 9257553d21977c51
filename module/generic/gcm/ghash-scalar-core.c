// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The generic tier of the GHASH cores. Their contracts are in cores.h. */
#include "aes/partial.h"
#include "gcm/cores.h"
#include "gcm/ghash-scalar.h"

#define BLOCK WEFT_AES_BLOCK_SIZE

static __always_inline void load_halves(u64 v[2], const u8 *p)
{
	v[0] = get_unaligned_le64(p);
	v[1] = get_unaligned_le64(p + 8);
}

static __always_inline void store_halves(u8 *p, u64 low, u64 high)
{
	put_unaligned_le64(low, p);
	put_unaligned_le64(high, p + 8);
}

static __always_inline void reverse_bytes(u64 v[2])
{
	const u64 low = v[0];

	v[0] = __builtin_bswap64(v[1]);
	v[1] = __builtin_bswap64(low);
}

static __always_inline void load_reversed(u64 v[2], const u8 *data, size_t len)
{
	load_block(v, data, len);
	reverse_bytes(v);
}

void CORE(ghash_powers)(struct weft_ghash_key *key, const u8 *h)
{
	u64 first[2], power[2];
	struct products product;

	load_reversed(first, h, BLOCK);
	times_x(first);
	power[0] = first[0];
	power[1] = first[1];

	for (size_t i = WEFT_GHASH_POWERS - 1;; i--) {
		const u64 folded = power[0] ^ power[1];

		store_halves(key->powers[i], power[0], power[1]);
		store_halves(key->folded[i], folded, folded);
		if (!i)
			break;
		products_clear(&product);
		products_add(&product, first, power, folded);
		products_reduce(power, &product);
	}
}

void CORE(ghash_short)(const struct weft_ghash_key *key, u8 *hash,
		       const u8 *data, size_t len)
{
	size_t index = WEFT_GHASH_POWERS - DIV_ROUND_UP(len, BLOCK);
	struct products sum;
	u64 v[2];

	load_halves(v, hash);
	products_clear(&sum);
	for (size_t at = 0; at < len; at += BLOCK, index++) {
		u64 block[2], power[2];

		load_reversed(block, data + at, len - at);

		/* The hash so far joins the first block alone. */
		unrolled_for(i, 2) {
			block[i] ^= v[i];
			v[i] = 0;
		}
		load_halves(power, key->powers[index]);
		products_add(&sum, block, power,
			     get_unaligned_le64(key->folded[index]));
	}
	products_reduce(v, &sum);
	store_halves(hash, v[0], v[1]);
}
