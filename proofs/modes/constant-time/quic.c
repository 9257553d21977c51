// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * QUIC's packets, through weft_protocols.ko's objects, the glue and the modes.
 * The header key is poisoned, and so is all that it hides. The linker's --wrap
 * declassifies three things on the way: the address of the packet key, the
 * address of the text, and the verdict on the tag.
 */
#include <err.h>
#include <stdlib.h>

#include "chachapoly/chachapoly.h"
#include "gcm/gcm.h"
#include "poison.h"

#include <weft/quic.h>

#define declassify(value) VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))

enum weft_tier weft_ranked_tiers[WEFT_NR_FAMILIES][WEFT_NR_TIERS];

typeof(weft_aead_open_hidden) __real_weft_aead_open_hidden;

int __wrap_weft_aead_open_hidden(u8 *message, size_t len, size_t ad_len,
				 size_t hidden_len, const u8 *nonce,
				 size_t nonce_len,
				 const struct weft_aead_key *key)
{
	declassify(key);
	return __real_weft_aead_open_hidden(message, len, ad_len, hidden_len,
					    nonce, nonce_len, key);
}

#define WRAP_MODE(open, params_type)                                      \
	typeof(open) __real_##open;                                       \
                                                                          \
	int __wrap_##open(const params_type *params,                      \
			  const struct weft_hidden_message *msg)          \
	{                                                                 \
		int verdict;                                              \
                                                                          \
		expect_poisoned((const u8 *)&msg->ad_excess);             \
		expect_poisoned((const u8 *)&msg->text_excess);           \
		declassify(msg->text);                                    \
		watch_for(0, open, verdict = __real_##open(params, msg)); \
		declassify(verdict);                                      \
		return verdict;                                           \
	}

WRAP_MODE(weft_gcm_open_hidden, struct weft_gcm_params)
WRAP_MODE(weft_chachapoly_open_hidden, struct weft_chachapoly_params)

/* Its one report is the branch on whether a packet number is in range. */
#define watch_quic(forged, ...) watch_verdict(1, forged, __VA_ARGS__)

static void run_packet(const struct weft_quic_keys *keys, size_t len)
{
	size_t offset = 1 + choose_ad_len(), protected_len;
	u64 number = choose(1 << 20);
	struct weft_quic_payload payload;
	u8 *packet = secret.sealed;
	bool forged = choose(2);

	protected_len =
		min(WEFT_QUIC_MIN_PROTECTED_SIZE + len, MAX_LEN - offset);
	len = offset + protected_len;
	memcpy(packet, secret.plaintext, len);
	packet[0] = choose(256);
	VALGRIND_MAKE_MEM_UNDEFINED(&number, sizeof(number));
	watch_quic(false, weft_quic_protect, packet, len, offset, number, keys);

	packet[offset + choose(protected_len)] ^= forged;
	VALGRIND_MAKE_MEM_DEFINED(packet, len);
	watch_quic(forged, weft_quic_unprotect, &payload, packet, len, offset,
		   number, keys);
	if (!forged)
		expect_poisoned((u8 *)&payload.number);
}

static void run_suite(enum weft_quic_suite suite, size_t secret_len, size_t len)
{
	static struct weft_quic_keys keys;

	if (keys.suite != suite && weft_quic_setkey(&keys, WEFT_QUIC_V1, suite,
						    secret.key, secret_len))
		errx(EXIT_FAILURE, "cannot set a key");
	run_packet(&keys, len);
}

static void run_quic_with_aes(size_t len)
{
	weft_ranked_tiers[WEFT_FAMILY_AES][0] = tier;
	weft_ranked_tiers[WEFT_FAMILY_CTR][0] = tier;
	weft_ranked_tiers[WEFT_FAMILY_GCM][0] = tier;
	if (len / 64 % 2)
		run_suite(WEFT_QUIC_AES_256_GCM_SHA384, 48, len);
	else
		run_suite(WEFT_QUIC_AES_128_GCM_SHA256, 32, len);
}
GROUP(run_quic_with_aes, GCM, PACKET_LENGTHS);

static void run_quic_with_chacha(size_t len)
{
	weft_ranked_tiers[WEFT_FAMILY_CHACHA][0] = tier;
	weft_ranked_tiers[WEFT_FAMILY_CHACHAPOLY][0] = tier;
	run_suite(WEFT_QUIC_CHACHA20_POLY1305_SHA256, 32, len);
}
GROUP(run_quic_with_chacha, CHACHAPOLY, PACKET_LENGTHS);
