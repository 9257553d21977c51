// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The parser, and Retry packets. */
#include "packets.h"
#include "test.h"

static u8 datagram[WEFT_QUIC_MAX_PACKET_SIZE + 1];
static struct weft_quic_header header;
static struct arena arena;

/* Parses a copy that ends at a guard page. A failure must write nothing. */
static int parse(const u8 *bytes, size_t len, size_t short_dcid_len)
{
	u8 *copy = arena_place(&arena, len, BEFORE_GUARD_PAGE, 0);
	int err;

	memcpy(copy, bytes, len);
	memset(&header, PAINT, sizeof(header));
	err = weft_quic_parse(&header, copy, len, short_dcid_len);
	assert_true(!err ||
		    all_bytes_are((u8 *)&header, sizeof(header), PAINT));
	return err;
}

static struct long_header random_header(enum weft_quic_type type)
{
	bool has_token = type == WEFT_QUIC_INITIAL || type == WEFT_QUIC_RETRY;

	return (struct long_header){
		.version = random_below(2) ? WEFT_QUIC_V1 : WEFT_QUIC_V2,
		.type = type,
		.dcid_len = random_below(WEFT_QUIC_MAX_CID_SIZE + 1),
		.scid_len = random_below(WEFT_QUIC_MAX_CID_SIZE + 1),
		.token_len = has_token * random_below(60) +
			     (type == WEFT_QUIC_RETRY),
		.protected_len = MIN_PROTECTED + random_below(40),
		.integer_size = 1 << random_below(4),
	};
}

static void expect_header(const struct long_header *written, size_t len)
{
	const u8 *scid = arena.buffer + 7 + written->dcid_len;
	const u8 *token = scid + written->scid_len;
	bool retry = written->type == WEFT_QUIC_RETRY;

	assert_int_equal(header.type, written->type);
	assert_int_equal(header.version, written->version);
	assert_ptr_equal(header.dcid, arena.buffer + 6);
	assert_int_equal(header.dcid_len, written->dcid_len);
	assert_ptr_equal(header.scid, scid);
	assert_int_equal(header.scid_len, written->scid_len);
	if (written->type == WEFT_QUIC_INITIAL)
		assert_ptr_equal(header.token, token + written->integer_size);
	else
		assert_ptr_equal(header.token, retry ? token : NULL);
	assert_int_equal(header.token_len, written->token_len);
	assert_int_equal(header.number_offset,
			 retry ? 0 : len - written->protected_len);
	assert_int_equal(header.len, len);
}

TEST(a_long_packet_ends_where_its_header_says)
{
	for (size_t i = 0; i < 60 * effort; i++) {
		struct long_header written = random_header(i % 3);
		size_t len = write_long_packet(datagram, &written);

		assert_int_equal(parse(datagram, len + random_below(30), 0), 0);
		expect_header(&written, len);
		while (len--)
			assert_int_equal(parse(datagram, len, 0), -EBADMSG);
	}
}

TEST(a_short_packet_takes_the_rest_of_the_datagram)
{
	datagram[0] = 0x40;
	for (size_t cid = 0; cid <= WEFT_QUIC_MAX_CID_SIZE; cid++) {
		size_t least = 1 + cid + MIN_PROTECTED;

		assert_int_equal(parse(datagram, least - 1, cid), -EBADMSG);
		assert_int_equal(parse(datagram, least + cid, cid), 0);
		assert_int_equal(header.type, WEFT_QUIC_1RTT);
		assert_ptr_equal(header.dcid, arena.buffer + 1);
		assert_int_equal(header.dcid_len, cid);
		assert_int_equal(header.number_offset, 1 + cid);
		assert_int_equal(header.len, least + cid);
		assert_true(!header.version && !header.scid &&
			    !header.scid_len && !header.token &&
			    !header.token_len);
	}
	assert_int_equal(parse(datagram, 99, WEFT_QUIC_MAX_CID_SIZE + 1),
			 -EINVAL);
	assert_int_equal(weft_quic_parse(&header, datagram, sizeof(datagram),
					 0),
			 -EINVAL);
	assert_int_equal(weft_quic_parse(&header, NULL, 0, 0), -EBADMSG);
}

static int parse_written(struct long_header written)
{
	return parse(datagram, write_long_packet(datagram, &written), 0);
}

TEST(a_long_header_keeps_to_its_limits)
{
	const struct long_header good = random_header(WEFT_QUIC_HANDSHAKE);
	struct long_header bad = good;
	size_t len;

	bad.protected_len = MIN_PROTECTED - 1;
	assert_int_equal(parse_written(bad), -EBADMSG);
	bad = good;
	bad.dcid_len = WEFT_QUIC_MAX_CID_SIZE + 1;
	assert_int_equal(parse_written(bad), -EBADMSG);
	swap(bad.dcid_len, bad.scid_len);
	assert_int_equal(parse_written(bad), -EBADMSG);

	/* A Length that would fit if it were cut to 32 bits. */
	bad = good;
	bad.integer_size = 8;
	len = write_long_packet(datagram, &bad);
	datagram[len - bad.protected_len - 5] = 1;
	assert_int_equal(parse(datagram, len, 0), -EBADMSG);
}

TEST(another_version_gives_only_its_connection_ids)
{
	struct long_header written = { .dcid_len = 255,
				       .scid_len = 21,
				       .integer_size = 1 };

	for (; written.version <= 2; written.version += 2) {
		write_long_packet(datagram, &written);
		assert_int_equal(parse(datagram, 7 + 255 + 20, 0), -EBADMSG);
		assert_int_equal(parse(datagram, 300, 0), 0);
		assert_int_equal(header.type,
				 written.version ?
					 WEFT_QUIC_UNKNOWN_VERSION :
					 WEFT_QUIC_VERSION_NEGOTIATION);
		assert_true(header.dcid_len == 255 && header.scid_len == 21);
		assert_true(header.len == 300 && !header.number_offset);
	}
}

TEST(a_retry_is_bound_to_each_bit_and_to_the_initial)
{
	struct long_header written = random_header(WEFT_QUIC_RETRY);
	size_t len = write_long_packet(datagram, &written);
	u8 odcid[8] = "12345678";

	assert_int_equal(parse(datagram, len, 0), 0);
	expect_header(&written, len);
	assert_int_equal(weft_quic_tag_retry(datagram, len, odcid, 8), 0);
	assert_int_equal(weft_quic_verify_retry(datagram, len, odcid, 8), 0);

	for (size_t bit = 0; bit < 8 * len; bit++) {
		datagram[bit / 8] ^= 1 << bit % 8;
		assert_int_equal(weft_quic_verify_retry(datagram, len, odcid,
							8),
				 -EBADMSG);
		datagram[bit / 8] ^= 1 << bit % 8;
		assert_int_equal(weft_quic_verify_retry(datagram, bit / 8,
							odcid, 8),
				 -EBADMSG);
	}
	assert_int_equal(weft_quic_verify_retry(datagram, len, odcid, 7),
			 -EBADMSG);
	odcid[7] ^= 1;
	assert_int_equal(weft_quic_verify_retry(datagram, len, odcid, 8),
			 -EBADMSG);
}

static void expect_retry(int expected, struct long_header written,
			 size_t odcid_len)
{
	static const u8 odcid[WEFT_QUIC_MAX_CID_SIZE + 1];
	size_t len = write_long_packet(datagram, &written);
	u8 *packet = arena_place(&arena, len, BEFORE_GUARD_PAGE, 0);

	memcpy(packet, datagram, len);
	assert_int_equal(weft_quic_tag_retry(packet, len, odcid, odcid_len),
			 expected);
	assert_memory_equal(packet, datagram, expected ? len : len - TAG_SIZE);
	assert_int_equal(weft_quic_verify_retry(packet, len, odcid, odcid_len),
			 expected);
}

TEST(a_retry_keeps_to_its_limits)
{
	struct long_header retry = { WEFT_QUIC_V1, WEFT_QUIC_RETRY };

	expect_retry(-EBADMSG, retry, 8);
	expect_retry(-EBADMSG, random_header(WEFT_QUIC_INITIAL), 8);
	retry.token_len = WEFT_QUIC_MAX_PACKET_SIZE - 7 - TAG_SIZE;
	expect_retry(0, retry, 0);
	expect_retry(0, retry, WEFT_QUIC_MAX_CID_SIZE);
	expect_retry(-EINVAL, retry, WEFT_QUIC_MAX_CID_SIZE + 1);
	retry.token_len++;
	expect_retry(-EINVAL, retry, 8);
}
