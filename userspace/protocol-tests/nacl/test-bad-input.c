// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What is refused, and that a refusal writes nothing. */
#include "forms.h"

#include "examples.h"

#define LEN 300
#define SZ_4G (1ULL << 32)

/* Tries @call, whose buffers are those of @good. */
static void assert_refused(const struct call *good, struct call call, int error)
{
	u8 src[TAG_SIZE + LEN], tag[TAG_SIZE];

	memcpy(src, good->src, good->src_len);
	memcpy(tag, good->tag, TAG_SIZE);
	assert_int_equal(by_weft(&call), error);
	assert_true(all_bytes_are(good->dst, good->dst_len, PAINT));
	assert_memory_equal(good->src, src, good->src_len);
	assert_memory_equal(good->tag, tag, TAG_SIZE);
	assert_true(margins_are_intact());
}

#define assert_refused_with(good, field, value, error) \
	do {                                           \
		struct call changed = *(good);         \
                                                       \
		changed.field = (value);               \
		assert_refused(good, changed, error);  \
	} while (0)

/* Alters one bit in every @step, and opens apart and in place. */
static void alter(const struct call *call, u8 *bytes, size_t len, size_t step)
{
	for (size_t bit = 0; bit < 8 * len; bit += step) {
		bytes[bit / 8] ^= 1 << bit % 8;
		assert_refused(call, *call, -EBADMSG);
		assert_refused_with(call, dst, call->src, -EBADMSG);
		bytes[bit / 8] ^= 1 << bit % 8;
	}
}

TEST(altered_messages)
{
	choose_keys();
	for_each_form(form) {
		struct call call = new_filled_call(form, true, LEN);
		size_t step = form & PUBLIC_KEYS ? 61 : 1;

		alter(&call, call.src, call.src_len, step);
		alter(&call, call.nonce, NONCE_SIZE, step);
		if (form & DETACHED)
			alter(&call, call.tag, TAG_SIZE, step);
		if (form & PUBLIC_KEYS)
			alter(&call, call.peer_key, KEY_SIZE, step);
		else
			alter(&call, call.key, KEY_SIZE, step);
		assert_int_equal(by_weft(&call), 0);
	}
}

TEST(truncated_messages)
{
	choose_keys();
	for_each_form(form) {
		struct call call = new_filled_call(
			form, true, form & PUBLIC_KEYS ? 10 : LEN);
		size_t least = form & DETACHED ? 0 : TAG_SIZE;

		for (size_t len = 0; len < call.src_len; len++)
			assert_refused_with(&call, src_len, len,
					    len < least ? -EINVAL : -EBADMSG);
	}
}

static void try_size(const struct call *call, size_t size)
{
	if (size != NONCE_SIZE)
		assert_refused_with(call, nonce_len, size, -EINVAL);
	if (size != KEY_SIZE)
		assert_refused_with(call, key_len, size, -EINVAL);
	if (size != KEY_SIZE && call->form & PUBLIC_KEYS)
		assert_refused_with(call, peer_len, size, -EINVAL);
	if (size != TAG_SIZE && call->form & DETACHED)
		assert_refused_with(call, tag_len, size, -EINVAL);
	if (size < call->dst_len)
		assert_refused_with(call, dst_len, size, -EINVAL);
}

static void try_sizes(const struct call *good)
{
	struct call roomy = *good;

	for (size_t size = 0; size <= TAG_SIZE + LEN; size++) {
		/* The second would pass if it were cut to 32 bits. */
		try_size(good, size);
		try_size(good, size + SZ_4G);
	}
	assert_refused_with(good, src_len, good->src_len + SZ_4G, -EINVAL);

	/* With a key that is refused too, which shows that sizes come first. */
	memset(good->peer_key, 0, KEY_SIZE);
	roomy.dst_len = 2 * WEFT_NACL_MAX_LEN;
	roomy.src_len = good->src_len - LEN + WEFT_NACL_MAX_LEN;
	if (good->form & PUBLIC_KEYS)
		assert_refused(good, roomy, -EKEYREJECTED);
	roomy.src_len++;
	assert_refused(good, roomy, -EINVAL);
	roomy.src_len = SIZE_MAX;
	assert_refused(good, roomy, -EINVAL);
}

TEST(wrong_sizes)
{
	choose_keys();
	for_each_form(form) {
		for (int opening = 0; opening < 2; opening++) {
			struct call call = new_filled_call(form, opening, LEN);

			try_sizes(&call);
		}
	}
}

static void assert_no_key(size_t key_len, size_t private_len,
			  const u8 *peer_key, size_t peer_len, int error)
{
	u8 key[2 * KEY_SIZE], private_key[2 * KEY_SIZE];

	memset(key, PAINT, sizeof(key));
	random_fill(private_key, sizeof(private_key));
	assert_int_equal(weft_nacl_box_precompute(key, key_len, private_key,
						  private_len, peer_key,
						  peer_len),
			 error);
	assert_true(all_bytes_are(key, sizeof(key), PAINT));
}

TEST(wrong_sizes_to_precompute)
{
	const u8 base_point[2 * KEY_SIZE] = { 9 };

	for (size_t size = 0; size <= 2 * KEY_SIZE; size++) {
		size_t wrong = size == KEY_SIZE ? size + SZ_4G : size;

		assert_no_key(wrong, KEY_SIZE, base_point, KEY_SIZE, -EINVAL);
		assert_no_key(KEY_SIZE, wrong, base_point, KEY_SIZE, -EINVAL);
		assert_no_key(KEY_SIZE, KEY_SIZE, base_point, wrong, -EINVAL);
	}
}

/* libsodium refuses these too. The last three are p - 1, p and p + 1. */
TEST(keys_of_small_order)
{
	static const char *const points[] = {
		"0000000000000000000000000000000000000000000000000000000000000000",
		"0100000000000000000000000000000000000000000000000000000000000000",
		"e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800",
		"5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157",
		"ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
		"edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
		"eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
	};

	choose_keys();
	for (size_t i = 0; i < 4 * ARRAY_SIZE(points); i++) {
		struct call call = new_filled_call(
			PUBLIC_KEYS | i % 2 * DETACHED, i / 2 % 2, LEN);

		from_hex(call.peer_key, points[i / 4]);
		assert_refused(&call, call, -EKEYREJECTED);
		assert_no_key(KEY_SIZE, KEY_SIZE, call.peer_key, KEY_SIZE,
			      -EKEYREJECTED);
		assert_int_equal(by_sodium(&call), -1);
	}
}
