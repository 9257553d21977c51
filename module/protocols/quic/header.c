// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The parser of headers. All that it reads is public, and none is trusted. */
#include "versions.h"
#include "wire.h"

struct reader {
	const u8 *packet;
	size_t len, at;
};

/* Each returns false if the datagram ends too soon. */
static bool read_bytes(struct reader *reader, const u8 **bytes, u64 len)
{
	/* No length in QUIC has over 62 bits, so this cannot wrap. */
	u64 end = reader->at + len;

	if (end > reader->len)
		return false;
	*bytes = reader->packet + reader->at;
	reader->at = end;
	return true;
}

static bool read_cid(struct reader *reader, const u8 **cid, size_t *len)
{
	const u8 *length;

	if (!read_bytes(reader, &length, 1))
		return false;
	*len = *length;
	return read_bytes(reader, cid, *len);
}

/* Bytes that follow their count, which is an integer of RFC 9000, 16. */
static bool read_counted(struct reader *reader, const u8 **bytes, size_t *len)
{
	const u8 *first, *rest;
	size_t rest_len;
	u64 count;

	if (!read_bytes(reader, &first, 1))
		return false;
	rest_len = (1 << (*first >> 6)) - 1;
	if (!read_bytes(reader, &rest, rest_len))
		return false;

	count = *first & 0x3f;
	for (size_t i = 0; i < rest_len; i++)
		count = count << 8 | rest[i];
	*len = count;
	return read_bytes(reader, bytes, count);
}

/* A client must drop a Retry with no token (RFC 9000, 17.2.5.2). */
static bool read_retry(struct reader *reader, struct weft_quic_header *header)
{
	size_t left = reader->len - reader->at;

	if (left <= WEFT_QUIC_TAG_SIZE)
		return false;
	header->token_len = left - WEFT_QUIC_TAG_SIZE;
	return read_bytes(reader, &header->token, header->token_len);
}

static bool read_protected(struct reader *reader,
			   struct weft_quic_header *header)
{
	const u8 *number;
	size_t len;

	if (header->type == WEFT_QUIC_INITIAL &&
	    !read_counted(reader, &header->token, &header->token_len))
		return false;
	if (!read_counted(reader, &number, &len))
		return false;
	header->number_offset = number - reader->packet;
	header->len = reader->at;
	return len >= WEFT_QUIC_MIN_PROTECTED_SIZE;
}

static bool read_long(struct weft_quic_header *header, const u8 *packet,
		      size_t len)
{
	struct reader reader = { .packet = packet, .len = len };
	const struct quic_version *version;
	const u8 *start;

	if (!read_bytes(&reader, &start, 1 + sizeof(header->version)) ||
	    !read_cid(&reader, &header->dcid, &header->dcid_len) ||
	    !read_cid(&reader, &header->scid, &header->scid_len))
		return false;

	header->version = get_unaligned_be32(start + 1);
	version = weft_quic_find_version(header->version);
	if (!version) {
		header->type = header->version ? WEFT_QUIC_UNKNOWN_VERSION :
						 WEFT_QUIC_VERSION_NEGOTIATION;
		return true;
	}

	if (max(header->dcid_len, header->scid_len) > WEFT_QUIC_MAX_CID_SIZE)
		return false;
	header->type = version->types[*start >> QUIC_LONG_TYPE_SHIFT & 3];
	if (header->type == WEFT_QUIC_RETRY)
		return read_retry(&reader, header);
	return read_protected(&reader, header);
}

/* Apart, so that a short header does not pay for clearing the copy. */
static noinline int parse_long(struct weft_quic_header *header,
			       const u8 *packet, size_t len)
{
	struct weft_quic_header found = { .len = len };

	if (!read_long(&found, packet, len))
		return -EBADMSG;
	*header = found;
	return 0;
}

int weft_quic_parse(struct weft_quic_header *header, const u8 *datagram,
		    size_t len, size_t short_dcid_len)
{
	if (len > WEFT_QUIC_MAX_PACKET_SIZE ||
	    short_dcid_len > WEFT_QUIC_MAX_CID_SIZE ||
	    !weft_is_apart(datagram, len, header, sizeof(*header)))
		return -EINVAL;
	if (len && *datagram & QUIC_LONG_HEADER)
		return parse_long(header, datagram, len);
	if (len < 1 + short_dcid_len + WEFT_QUIC_MIN_PROTECTED_SIZE)
		return -EBADMSG;

	/* For an initialiser GCC emits "rep stos", which takes longer than this. */
	header->type = WEFT_QUIC_1RTT;
	header->version = 0;
	header->dcid = datagram + 1;
	header->dcid_len = short_dcid_len;
	header->scid = NULL;
	header->scid_len = 0;
	header->token = NULL;
	header->token_len = 0;
	header->number_offset = 1 + short_dcid_len;
	header->len = len;
	return 0;
}
EXPORT_SYMBOL_GPL(weft_quic_parse);
