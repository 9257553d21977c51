// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The cores that run CBC's chain. Their contracts are in cores.h. */
#define VEC_USEFUL_BYTES 16
#include "aes/chain.h"
#include "aes/counter.h"

void CORE(cbc_encrypt)(CBC_PARAMETERS)
{
	chain_blocks(schedule, dst, src, len, chain, true);
}

void CORE(cbc_mac)(const struct weft_aes_schedule *forward, const u8 *data,
		   size_t len, u8 *mac)
{
	chain_blocks(forward, NULL, data, len, mac, false);
}

/* Finishes the counter block @x, and applies it. Returns the plaintext. */
static __always_inline vec32 ccm_block(u8 *dst, const u8 *src, vec32 x,
				       vec32 last_key, bool opening)
{
	vec32 in = vec_load(src);
	vec32 out = aes_step_last_xor(x, last_key, in, false);

	vec_store(dst, out);
	return opening ? out : in;
}

/* The counter runs a block ahead, since an open's MAC waits for the plaintext. */
static __always_inline void ccm_blocks(CCM_PARAMETERS, bool opening)
{
	vec32 next = counter_start(
		counter, get_unaligned_be32(counter + WEFT_CTR_NONCE_SIZE));
	vec32 x[2], *chain = &x[0], *pad = &x[1], last_key;
	struct aes aes;
	size_t at = 0;

	aes_init(&aes, forward, false, CHAIN_SPARE_REGISTERS);
	counter_blocks(pad, 1, &next);
	last_key = aes_but_last(&aes, pad, 1);
	*chain = chain_start(&aes, mac,
			     ccm_block(dst, src, *pad, last_key, opening));
	for (;;) {
		counter_blocks(pad, 1, &next);
		*pad = aes_step_first(*pad, vec_load(aes.keys[0]), false);
		last_key = aes_middle(&aes, x, 2);
		at += VEC_BYTES;
		if (at == len)
			break;
		*chain = chain_link(&aes, *chain, last_key,
				    ccm_block(dst + at, src + at, *pad,
					      last_key, opening));
	}
	vec_store(mac, aes_step_last(*chain, last_key, false));
}

void CORE(ccm_seal)(CCM_PARAMETERS)
{
	ccm_blocks(forward, dst, src, len, mac, counter, false);
}

void CORE(ccm_open)(CCM_PARAMETERS)
{
	ccm_blocks(forward, dst, src, len, mac, counter, true);
}
