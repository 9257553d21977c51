// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <weft/quic.h>

#include "measure.h"

#define CID_SIZE 8
#define NUMBER 0x1234
#define NUMBER_SIZE 4
#define SHORT_HEADER (0x40 | (NUMBER_SIZE - 1))
#define HEADER_SIZE (1 + CID_SIZE + NUMBER_SIZE)

/* The last variant has a long header, which is associated data, and few frames. */
static size_t number_offset(void)
{
	return scene.variant < 3 ? 1 + CID_SIZE : 1 + scene.shape.len;
}

static size_t packet_len(void)
{
	return HEADER_SIZE + scene.shape.len + TAG_SIZE;
}

static void unprotect(const struct weft_quic_keys *keys)
{
	static struct weft_quic_payload payload;

	memcpy(scene.opened.text, scene.sealed.text, packet_len());
	measure_deep(weft_quic_unprotect, &payload, scene.opened.text,
		     packet_len(), number_offset(), NUMBER, keys);
}

static void run_packets(void)
{
	enum weft_quic_suite suite =
		WEFT_QUIC_AES_128_GCM_SHA256 + min(scene.variant, 2U);
	size_t secret_len = suite == WEFT_QUIC_AES_256_GCM_SHA384 ? 48 : 32;
	struct weft_quic_keys *keys = scene.context;
	size_t start = number_offset() + NUMBER_SIZE;
	size_t len = packet_len() - TAG_SIZE - start;
	u8 *packet = scene.sealed.text;

	memset(packet, SHORT_HEADER, start);
	memcpy(packet + start, scene.plain.text, len);
	measure_deep(weft_quic_setkey, keys, WEFT_QUIC_V1, suite, scene.key,
		     secret_len);
	measure_deep(weft_quic_update_keys, keys);
	measure_deep(weft_quic_discard_key, keys);
	measure_deep(weft_quic_protect, packet, packet_len(), number_offset(),
		     NUMBER, keys);
	unprotect(keys);
	expect(!memcmp(scene.opened.text + start, scene.plain.text, len));
	expect_refusal(packet + 1, unprotect(keys));
}

static void run_retry(void)
{
	/* Version 1, with no connection IDs: the rest is the token and tag. */
	static const u8 start[] = { 0xf0, 0, 0, 0, 1, 0, 0 };
	size_t len = WEFT_QUIC_MAX_RETRY_SIZE;
	struct weft_quic_header *header = scene.context;
	u8 *packet = scene.context + sizeof(*header);

	memcpy(packet, start, sizeof(start));
	measure_deep(weft_quic_initial_secret, scene.digests[0],
		     WEFT_QUIC_INITIAL_SECRET_SIZE, WEFT_QUIC_V2,
		     WEFT_QUIC_CLIENT, scene.key, CID_SIZE);
	measure_deep(weft_quic_tag_retry, packet, len, scene.nonce, CID_SIZE);
	measure_deep(weft_quic_verify_retry, packet, len, scene.nonce,
		     CID_SIZE);
	measure_deep(weft_quic_parse, header, packet, len, CID_SIZE);
}

ROWS_OF(scenario) = {
	{ "quic-packets", run_packets, FLAT | LAYERED, 4 },
	{ "quic-retry", run_retry, FLAT },
};
