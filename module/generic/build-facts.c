// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The tiers, limits and layouts that the contracts speak of, as the compiler
 * evaluates them for the modes. The verifier reads this object, and no module links it.
 */
#include <weft/aead.h>
#include <weft/hmac.h>

#include "aes/cbc.h"
#include "aes/ccm.h"
#include "aes/ctr.h"
#include "aes/xts.h"
#include "cbc-hmac/cbc-hmac.h"
#include "cbc-hmac/interleaved.h"
#include "chachapoly/chachapoly.h"
#include "dispatch/family.h"
#include "gcm/gcm.h"
#include "hash/many.h"
#include "poly1305/cores.h"
#include "salsa/salsa.h"
#include "sha2/batch.h"

#define LIMIT(name) static const u64 limit_##name __used = WEFT_##name

LIMIT(MAX_VEC_BYTES);
LIMIT(SECTION_BYTES);
LIMIT(WIPE_MAX_BYTES);
LIMIT(WIPE_STACK_BYTES);
LIMIT(XOR_MAX_BYTES);
LIMIT(POLY1305_SHORT_BYTES);
LIMIT(POLY1305_MAX_STRIDE);
LIMIT(AES_GROUP_BYTES);
LIMIT(CBC_MAC_HELD_BYTES);
LIMIT(GHASH_POWERS);
LIMIT(GCM_SPILLING_VEC_BYTES);
LIMIT(SHA256_SCHEDULE_BYTES);
LIMIT(SHA512_SCHEDULE_BYTES);
LIMIT(SHA2_LANES_SCRATCH_BYTES);
LIMIT(SHA2_SCRATCH_ALIGNMENT);
LIMIT(SHA2_NATIVE_LANES);
LIMIT(SHA2_NARROW_BYTES);

#define SIZE(type) static const u64 size_##type __used = sizeof(struct type)
#define FIELD(type, field)                                 \
	static const u64 offset_##type##__##field __used = \
		offsetof(struct type, field)

SIZE(weft_simd_guard);

SIZE(weft_simd);
FIELD(weft_simd, wanted);
FIELD(weft_simd, tier);
FIELD(weft_simd, room);
FIELD(weft_simd, guard);

SIZE(weft_aes_schedule);
FIELD(weft_aes_schedule, keys);
FIELD(weft_aes_schedule, rounds);

SIZE(weft_aes_key);
FIELD(weft_aes_key, forward);
FIELD(weft_aes_key, inverse);

SIZE(weft_aes_xts_key);
FIELD(weft_aes_xts_key, data);
FIELD(weft_aes_xts_key, tweak);

SIZE(weft_ctr_stream);
FIELD(weft_ctr_stream, simd);
FIELD(weft_ctr_stream, forward);
FIELD(weft_ctr_stream, counter);

SIZE(weft_xts_stream);
FIELD(weft_xts_stream, tweak);
FIELD(weft_xts_stream, simd);
FIELD(weft_xts_stream, schedule);
FIELD(weft_xts_stream, decrypting);

SIZE(weft_aes_essiv_key);
FIELD(weft_aes_essiv_key, data);
FIELD(weft_aes_essiv_key, sector);

SIZE(weft_cbc_params);
FIELD(weft_cbc_params, tier);
FIELD(weft_cbc_params, key);
FIELD(weft_cbc_params, iv_key);
FIELD(weft_cbc_params, decrypting);
FIELD(weft_cbc_params, steals);

SIZE(weft_cbc_stream);
FIELD(weft_cbc_stream, chain);
FIELD(weft_cbc_stream, simd);
FIELD(weft_cbc_stream, schedule);
FIELD(weft_cbc_stream, decrypting);

SIZE(weft_aes_cbc_hmac_key);
FIELD(weft_aes_cbc_hmac_key, cipher);
FIELD(weft_aes_cbc_hmac_key, inner);
FIELD(weft_aes_cbc_hmac_key, outer);
FIELD(weft_aes_cbc_hmac_key, hash);
FIELD(weft_aes_cbc_hmac_key, tag_len);

FIELD(weft_cbc_hmac_tiers, cipher);
FIELD(weft_cbc_hmac_tiers, hash);
FIELD(weft_cbc_hmac_tiers, interleaved);

FIELD(weft_cbc_hmac_params, tiers);
FIELD(weft_cbc_hmac_params, key);
FIELD(weft_cbc_hmac_params, trailer);
FIELD(weft_cbc_hmac_params, trailer_len);
FIELD(weft_cbc_hmac_params, tag_len);

FIELD(weft_cbc_hmac_stream, inner);
FIELD(weft_cbc_hmac_stream, chain);
FIELD(weft_cbc_hmac_stream, params);

FIELD(weft_cbc_hash_job, tier);
FIELD(weft_cbc_hash_job, forward);
FIELD(weft_cbc_hash_job, chain);

SIZE(weft_cbc_mac_state);
FIELD(weft_cbc_mac_state, mac);
FIELD(weft_cbc_mac_state, buffer);
FIELD(weft_cbc_mac_state, buffered);

SIZE(weft_aes_cmac_key);
FIELD(weft_aes_cmac_key, cipher);
FIELD(weft_aes_cmac_key, subkeys);

SIZE(weft_aes_cmac_ctx);
FIELD(weft_aes_cmac_ctx, key);
FIELD(weft_aes_cmac_ctx, state);

SIZE(weft_aes_ccm_key);
FIELD(weft_aes_ccm_key, cipher);
FIELD(weft_aes_ccm_key, tag_len);

FIELD(weft_ccm_params, tier);
FIELD(weft_ccm_params, forward);
FIELD(weft_ccm_params, nonce);
FIELD(weft_ccm_params, nonce_len);
FIELD(weft_ccm_params, ad_len);
FIELD(weft_ccm_params, len);
FIELD(weft_ccm_params, tag_len);
FIELD(weft_ccm_params, keep_unverified);

SIZE(weft_ccm_stream);
FIELD(weft_ccm_stream, mac);
FIELD(weft_ccm_stream, counter);
FIELD(weft_ccm_stream, tag_count);
FIELD(weft_ccm_stream, simd);
FIELD(weft_ccm_stream, forward);
FIELD(weft_ccm_stream, tag_len);
FIELD(weft_ccm_stream, opening);

SIZE(weft_ghash_key);

SIZE(weft_aes_gcm_key);
FIELD(weft_aes_gcm_key, hash);
FIELD(weft_aes_gcm_key, cipher);
FIELD(weft_aes_gcm_key, tag_len);

SIZE(weft_gcm_state);
FIELD(weft_gcm_state, hash);
FIELD(weft_gcm_state, nonce);
FIELD(weft_gcm_state, count);
FIELD(weft_gcm_state, ad_len);
FIELD(weft_gcm_state, text_len);
FIELD(weft_gcm_state, key);

SIZE(weft_gcm_params);
FIELD(weft_gcm_params, tier);
FIELD(weft_gcm_params, key);
FIELD(weft_gcm_params, nonce);
FIELD(weft_gcm_params, ad_len);
FIELD(weft_gcm_params, len);
FIELD(weft_gcm_params, tag_len);
FIELD(weft_gcm_params, keep_unverified);

SIZE(weft_gcm_stream);
FIELD(weft_gcm_stream, tag);
FIELD(weft_gcm_stream, state);
FIELD(weft_gcm_stream, simd);
FIELD(weft_gcm_stream, left);
FIELD(weft_gcm_stream, tag_len);
FIELD(weft_gcm_stream, opening);

SIZE(weft_stream_state);
FIELD(weft_stream_state, key);
FIELD(weft_stream_state, counter);
FIELD(weft_stream_state, nonce);
FIELD(weft_stream_state, double_rounds);

SIZE(weft_keystream);
FIELD(weft_keystream, subkey);
FIELD(weft_keystream, buffer);
FIELD(weft_keystream, next);
FIELD(weft_keystream, end);
FIELD(weft_keystream, written);
FIELD(weft_keystream, state);

SIZE(weft_stream);
FIELD(weft_stream, keystream);
FIELD(weft_stream, simd);
FIELD(weft_stream, remaining);

SIZE(weft_poly1305_state);
FIELD(weft_poly1305_state, h);
FIELD(weft_poly1305_state, r);

SIZE(weft_poly1305_powers);
FIELD(weft_poly1305_powers, stride);

SIZE(weft_poly1305_ctx);
FIELD(weft_poly1305_ctx, state);
FIELD(weft_poly1305_ctx, partial);
FIELD(weft_poly1305_ctx, partial_len);

FIELD(weft_salsa_params, tier);
FIELD(weft_salsa_params, variant);
FIELD(weft_salsa_params, key);
FIELD(weft_salsa_params, nonce);
FIELD(weft_salsa_params, counter);
FIELD(weft_salsa_params, len);

SIZE(weft_salsa_stream);
FIELD(weft_salsa_stream, run);
FIELD(weft_salsa_stream, after_carry);

FIELD(weft_chachapoly_params, tier);
FIELD(weft_chachapoly_params, variant);
FIELD(weft_chachapoly_params, key);
FIELD(weft_chachapoly_params, nonce);
FIELD(weft_chachapoly_params, ad_len);
FIELD(weft_chachapoly_params, len);

SIZE(weft_chachapoly_stream);
FIELD(weft_chachapoly_stream, mac);
FIELD(weft_chachapoly_stream, keystream);
FIELD(weft_chachapoly_stream, simd);
FIELD(weft_chachapoly_stream, backlog);
FIELD(weft_chachapoly_stream, ad_len);
FIELD(weft_chachapoly_stream, len);
FIELD(weft_chachapoly_stream, ad_remaining);
FIELD(weft_chachapoly_stream, remaining);
FIELD(weft_chachapoly_stream, opening);

SIZE(weft_aead_key);
FIELD(weft_aead_key, gcm);
FIELD(weft_aead_key, ccm);
FIELD(weft_aead_key, chacha);
FIELD(weft_aead_key, algorithm);

SIZE(weft_sha256_state);
FIELD(weft_sha256_state, h);
FIELD(weft_sha256_state, count);
FIELD(weft_sha256_state, buffer);

SIZE(weft_sha512_state);
FIELD(weft_sha512_state, h);
FIELD(weft_sha512_state, count);
FIELD(weft_sha512_state, buffer);

SIZE(weft_blake2s_state);
FIELD(weft_blake2s_state, h);
FIELD(weft_blake2s_state, count);
FIELD(weft_blake2s_state, buffer);

SIZE(weft_blake2b_state);
FIELD(weft_blake2b_state, h);
FIELD(weft_blake2b_state, count);
FIELD(weft_blake2b_state, buffer);

SIZE(weft_keccak_state);
FIELD(weft_keccak_state, lanes);
FIELD(weft_keccak_state, rate);
FIELD(weft_keccak_state, position);
FIELD(weft_keccak_state, suffix);

SIZE(weft_hasher);
FIELD(weft_hasher, algorithm);
FIELD(weft_hasher, tier);
FIELD(weft_hasher, digest_len);

FIELD(weft_hash_batch, messages);
FIELD(weft_hash_batch, count);
FIELD(weft_hash_batch, len);
FIELD(weft_hash_batch, digests);

FIELD(weft_sha2_batch, sha256_h);
FIELD(weft_sha2_batch, sha512_h);
FIELD(weft_sha2_batch, staged);
FIELD(weft_sha2_batch, scratch);
FIELD(weft_sha2_batch, blocks);
FIELD(weft_sha2_batch, lanes);
FIELD(weft_sha2_batch, prefix);
FIELD(weft_sha2_batch, len);
FIELD(weft_sha2_batch, simd);

SIZE(weft_hash_ctx);
FIELD(weft_hash_ctx, state);
FIELD(weft_hash_ctx, digest_len);
FIELD(weft_hash_ctx, algorithm);

SIZE(weft_hmac_ctx);
FIELD(weft_hmac_ctx, inner);
FIELD(weft_hmac_ctx, outer);

/* A line for each, such as "ce 16 ASIMD gcm:PMULL". */
#define FEATURE_WORD(feature) " " #feature
#define FOLDER_FEATURE_WORD(folder, feature) " " #folder ":" #feature
#define TIER_LINE(tier, name, bytes, base, sets, flags, features, ...) \
	name " " #bytes features "\n"

static const char tier_table[] __used =
	WEFT_TIER_TABLE(TIER_LINE, FEATURE_WORD, FOLDER_FEATURE_WORD);

/* A line for each, such as "GCM gcm generic ce sha3". */
#define TIER_WORD(tier, name, ...) " " name
#define FAMILY_LINE(family, set, folder, ...) \
	"" #family " " #folder " generic" set(TIER_WORD) "\n"

static const char family_table[] __used = WEFT_FAMILIES(FAMILY_LINE);
