// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Random bytes would fail at the first tag. So this writes a signature's
 * elements, takes a liberty here and there while the enclosing length stays
 * right, and only then may damage the bytes.
 */
#include "fuzz.h"

#include "judge.h"

#define one_in(count) (!random_below(count))
#define RARELY 24

static u8 edgy_byte(void)
{
	static const u8 edges[] = { 0, 0, 1, 2, 0x30, 0x7f, 0x80, 0x81, 0xff };

	return one_in(3) ? random_u64() :
			   edges[random_below(ARRAY_SIZE(edges))];
}

static void put(struct encoding *to, u8 byte)
{
	if (to->len < sizeof(to->bytes))
		to->bytes[to->len++] = byte;
}

static void put_element(struct encoding *to, u8 tag,
			const struct encoding *content)
{
	size_t len = content->len + (one_in(RARELY) ? random_below(5) - 2 : 0);
	bool is_indefinite = one_in(2 * RARELY);

	put(to, one_in(RARELY) ? tag ^ 1 << random_below(8) : tag);
	if (is_indefinite) {
		put(to, 0x80);
	} else if (len > 0xff || one_in(2 * RARELY)) {
		put(to, 0x82);
		put(to, len >> 8);
		put(to, len);
	} else {
		/* Without this, a byte of 128 or more poses as a short length. */
		if (len > 0x7f ? one_in(2) : one_in(RARELY))
			put(to, 0x81);
		put(to, len);
	}
	for (size_t i = 0; i < content->len; i++)
		put(to, content->bytes[i]);
	for (int i = 0; is_indefinite && i < 2; i++)
		put(to, 0);
}

/* Most are about as wide as the curve, and some are empty or far wider. */
static void put_integer(struct encoding *to, size_t size)
{
	struct encoding number;

	number.len = one_in(RARELY) ? random_below(140) :
		     one_in(3)	    ? random_below(size) :
				      size - 1 + random_below(4);
	random_fill(number.bytes, number.len);
	number.bytes[0] = one_in(2) ? 0 : edgy_byte();
	if (one_in(2))
		number.bytes[1] = edgy_byte();
	put_element(to, 0x02, &number);
}

static void damage(struct encoding *der)
{
	size_t at = random_below(der->len);

	switch (random_below(4)) {
	case 0:
		der->bytes[at] = edgy_byte();
		break;
	case 1:
		der->len = at;
		break;
	case 2:
		memmove(der->bytes + at, der->bytes + at + 1, --der->len - at);
		break;
	default:
		put(der, edgy_byte());
	}
	if (one_in(2))
		der->bytes[1] = der->len - 2;
}

static bool try_an_encoding(size_t len)
{
	size_t count = one_in(RARELY) ? random_below(4) : 2;
	struct encoding content = {}, der = {};

	while (count--)
		put_integer(&content, len / 2);
	put_element(&der, 0x30, &content);
	while (der.len && one_in(4))
		damage(&der);
	return judge_encoding(&der, len);
}

static void try_a_signature(size_t len)
{
	u8 signature[MAX_SIGNATURE_SIZE];

	random_fill(signature, len);
	for (u8 *number = signature; number < signature + len;
	     number += len / 2) {
		size_t zeroes = one_in(2) ? 0 : random_below(len / 2);

		memset(number, 0, zeroes);
		number[zeroes] = edgy_byte();
	}
	judge_signature(signature, len);
}

void fuzz(unsigned long rounds)
{
	for_each_signature_len(len) {
		unsigned long accepted = 0;

		for (unsigned long i = 0; i < rounds; i++) {
			try_a_signature(len);
			accepted += try_an_encoding(len);
		}
		printf("# %zu bytes: %lu of %lu encodings were accepted\n", len,
		       accepted, rounds);
		/* Or the inputs have drifted to one side of the boundary. */
		assert_in_range(accepted, rounds / 100, rounds / 2);
	}
}
