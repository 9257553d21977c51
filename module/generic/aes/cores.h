/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The AES cores and their contracts. A schedule has 10, 12 or 14 rounds, and
 * @dst is @src or apart from it.
 */
#ifndef WEFT_AES_CORES_H
#define WEFT_AES_CORES_H

#include "dispatch/memory-cores.h"
#include "dispatch/tier.h"

#include <weft/aes-xts.h>

/*
 * Sixteen blocks. The *_groups cores take whole ones, from one up to a section,
 * and the *_short cores up to one. The generic tier has only the latter.
 */
#define WEFT_AES_GROUP_BYTES 256

/* A counter block is a nonce, and then a big-endian count of 32 bits. */
#define WEFT_CTR_NONCE_SIZE 12

#define DECLARE_AES_SIMD_CORE(core, ...) \
	DECLARE_CORE_IN(WEFT_AES_TIERS, core, __VA_ARGS__)

#define call_aes_simd_core(tier, core, ...) \
	call_core_in(WEFT_AES_TIERS, tier, break, core, __VA_ARGS__)

#define DECLARE_AES_CORE(core, ...)                           \
	DECLARE_CORE_IN(WEFT_GENERIC_TIER, core, __VA_ARGS__) \
	DECLARE_AES_SIMD_CORE(core, __VA_ARGS__)

/*
 * Only the generic cores leave secrets on the stack, and they are so slow that
 * a wipe after each hardly shows.
 */
#define call_aes_core(tier, core, ...)                    \
	call_core_in(WEFT_AES_TIERS, tier,                \
		     (weft_##core##_generic(__VA_ARGS__), \
		      weft_wipe_generic(NULL, 0)),        \
		     core, __VA_ARGS__)

/* FIPS 197's KeyExpansion() of 16, 24 or 32 bytes. Sets the rounds too. */
DECLARE_AES_CORE(aes_expand, struct weft_aes_schedule *forward, const u8 *key,
		 size_t len)

/* The keys of EqInvCipher(), in the order of their use, and the rounds. */
DECLARE_AES_CORE(aes_invert, struct weft_aes_schedule *inverse,
		 const struct weft_aes_schedule *forward)

/* Cipher() and EqInvCipher() of one block. */
DECLARE_AES_CORE(aes_cipher, const struct weft_aes_schedule *forward, u8 *dst,
		 const u8 *src)
DECLARE_AES_CORE(aes_inverse_cipher, const struct weft_aes_schedule *inverse,
		 u8 *dst, const u8 *src)

/*
 * Counter mode from block @count, which wraps without a carry into @nonce. The
 * short core takes any number of bytes from 1. For these two, @dst may also
 * start one block before @src.
 */
DECLARE_AES_CORE(ctr_short, const struct weft_aes_schedule *forward, u8 *dst,
		 const u8 *src, size_t len, const u8 *nonce, u32 count)
DECLARE_AES_SIMD_CORE(ctr_groups, const struct weft_aes_schedule *forward,
		      u8 *dst, const u8 *src, size_t len, const u8 *nonce,
		      u32 count)

/*
 * XTS of one or more whole blocks. @tweak is the first block's, encrypted
 * already, and becomes that of the block after the last.
 */
#define XTS_PARAMETERS                                                    \
	const struct weft_aes_schedule *schedule, u8 *dst, const u8 *src, \
		size_t len, u8 *tweak

DECLARE_AES_CORE(xts_encrypt_short, XTS_PARAMETERS)
DECLARE_AES_CORE(xts_decrypt_short, XTS_PARAMETERS)
DECLARE_AES_SIMD_CORE(xts_encrypt_groups, XTS_PARAMETERS)
DECLARE_AES_SIMD_CORE(xts_decrypt_groups, XTS_PARAMETERS)

/*
 * Ciphertext stealing: the last whole block and a partial one, so 17 to 31 bytes.
 * These leave @tweak as it is.
 */
DECLARE_AES_SIMD_CORE(xts_encrypt_steal, XTS_PARAMETERS)
DECLARE_AES_SIMD_CORE(xts_decrypt_steal, XTS_PARAMETERS)

/*
 * The start of a data unit, and so all of a disk's sector: @iv through
 * weft_aes_cipher() with key->tweak into @tweak, and then a *_groups core, or a
 * *_short one for less than a group, or neither for no bytes. Both in a row would
 * share their constants through the stack, which slows dm-crypt. All of the key's
 * schedules have the same rounds.
 */
#define XTS_UNIT_PARAMETERS                                        \
	const struct weft_aes_xts_key *key, const u8 *iv, u8 *dst, \
		const u8 *src, size_t len, u8 *tweak

DECLARE_AES_SIMD_CORE(xts_encrypt_unit, XTS_UNIT_PARAMETERS)
DECLARE_AES_SIMD_CORE(xts_decrypt_unit, XTS_UNIT_PARAMETERS)

/*
 * CBC of one or more whole blocks: up to a section, or to a group in the generic
 * tier. @chain is the IV, lies apart, and becomes the last block of ciphertext.
 */
#define CBC_PARAMETERS                                                    \
	const struct weft_aes_schedule *schedule, u8 *dst, const u8 *src, \
		size_t len, u8 *chain

DECLARE_AES_CORE(cbc_encrypt, CBC_PARAMETERS)
DECLARE_AES_CORE(cbc_decrypt, CBC_PARAMETERS)

/* As weft_cbc_encrypt(), with @mac for the chain and no other output. */
DECLARE_AES_CORE(cbc_mac, const struct weft_aes_schedule *forward,
		 const u8 *data, size_t len, u8 *mac)

/* CMAC's K1 and K2, from its L in @block. */
DECLARE_CORE_IN(WEFT_GENERIC_TIER, cmac_subkeys, u8 *subkeys, const u8 *block)

/*
 * Counter mode of whole blocks from the block @counter, whose last 32 bits count,
 * and weft_cbc_mac() of the plaintext.
 */
#define CCM_PARAMETERS                                                   \
	const struct weft_aes_schedule *forward, u8 *dst, const u8 *src, \
		size_t len, u8 *mac, const u8 *counter

DECLARE_AES_SIMD_CORE(ccm_seal, CCM_PARAMETERS)
DECLARE_AES_SIMD_CORE(ccm_open, CCM_PARAMETERS)

#endif /* WEFT_AES_CORES_H */
