// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The Retry integrity tag: RFC 9001, 5.8. Its key is no secret. */
#include "versions.h"

static int compute_tag(u8 tag[WEFT_QUIC_TAG_SIZE], const u8 *packet, size_t len,
		       const u8 *odcid, size_t odcid_len)
{
	/* What the RFC's pseudo-packet has before the Retry itself. */
	u8 prefix[1 + WEFT_QUIC_MAX_CID_SIZE];
	const struct quic_version *version;
	struct weft_quic_header header;
	struct weft_aes_gcm_key key;
	int err;

	if (odcid_len > WEFT_QUIC_MAX_CID_SIZE || weft_wraps(odcid, odcid_len))
		return -EINVAL;
	err = weft_quic_parse(&header, packet, len, 0);
	if (err)
		return err;
	if (header.type != WEFT_QUIC_RETRY)
		return -EBADMSG;

	version = weft_quic_find_version(header.version);
	err = weft_aes_gcm_setkey(&key, version->retry_key,
				  sizeof(version->retry_key),
				  WEFT_QUIC_TAG_SIZE);
	if (err)
		return err;

	prefix[0] = odcid_len;
	if (odcid_len)
		memcpy(prefix + 1, odcid, odcid_len);
	return weft_aes_gmac(tag, WEFT_QUIC_TAG_SIZE, prefix, 1 + odcid_len,
			     packet, len - WEFT_QUIC_TAG_SIZE,
			     version->retry_nonce, sizeof(version->retry_nonce),
			     &key);
}

int weft_quic_tag_retry(u8 *packet, size_t len, const u8 *odcid,
			size_t odcid_len)
{
	u8 tag[WEFT_QUIC_TAG_SIZE];
	int err = compute_tag(tag, packet, len, odcid, odcid_len);

	if (!err)
		memcpy(packet + len - sizeof(tag), tag, sizeof(tag));
	return err;
}
EXPORT_SYMBOL_GPL(weft_quic_tag_retry);

int weft_quic_verify_retry(const u8 *packet, size_t len, const u8 *odcid,
			   size_t odcid_len)
{
	u8 tag[WEFT_QUIC_TAG_SIZE];
	int err = compute_tag(tag, packet, len, odcid, odcid_len);

	if (!err && crypto_memneq(tag, packet + len - sizeof(tag), sizeof(tag)))
		return -EBADMSG;
	return err;
}
EXPORT_SYMBOL_GPL(weft_quic_verify_retry);
