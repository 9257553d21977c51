// SPDX-License-Identifier: GPL-2.0 OR MIT
/* What HPKE refuses, and that a refusal changes nothing. */
#include "test.h"

#include <weft/hpke.h>
#include <weft/p256.h>

#define KEY_SIZE WEFT_HPKE_PRIVATE_KEY_SIZE
#define TAG_SIZE WEFT_HPKE_TAG_SIZE
#define LEN 40

static struct side {
	u8 private_key[KEY_SIZE], public_key[WEFT_HPKE_MAX_PUBLIC_KEY_SIZE];
	struct weft_hpke_params params;
	struct weft_hpke_ctx ctx;
} sender, recipient;

static u8 psk[WEFT_HPKE_MIN_PSK_SIZE], info[5], text[LEN], ad[7];
static u8 enc[WEFT_HPKE_MAX_PUBLIC_KEY_SIZE], sealed[LEN + TAG_SIZE];
static size_t enc_len;

/* Where a call that must fail may not write. */
static struct {
	struct weft_hpke_ctx ctx;
	u8 enc[WEFT_HPKE_MAX_PUBLIC_KEY_SIZE], bytes[LEN + TAG_SIZE];
} out;

#define assert_ok(call) assert_int_equal(call, 0)
#define assert_refused(call, error)                                         \
	do {                                                                \
		memset(&out, PAINT, sizeof(out));                           \
		assert_int_equal(call, error);                              \
		assert_true(all_bytes_are((u8 *)&out, sizeof(out), PAINT)); \
	} while (0)

#define for_each_kem(kem)                                               \
	for (int kem = WEFT_HPKE_KEM_P256; kem <= WEFT_HPKE_KEM_X25519; \
	     kem += WEFT_HPKE_KEM_X25519 - WEFT_HPKE_KEM_P256)

/* So many more calls fail. */
static struct {
	int failures, error;
} fault;

typeof(weft_p256_public_key) __real_weft_p256_public_key;

int __wrap_weft_p256_public_key(u8 *public_key, size_t public_len,
				const u8 *private_key, size_t private_len)
{
	if (fault.failures) {
		fault.failures--;
		return fault.error;
	}
	return __real_weft_p256_public_key(public_key, public_len, private_key,
					   private_len);
}

static void prepare(struct side *side, const struct side *peer, int kem,
		    int aead)
{
	assert_ok(weft_hpke_generate(kem, side->private_key, KEY_SIZE,
				     side->public_key, enc_len));
	side->params = (struct weft_hpke_params){
		.suite = { kem, WEFT_HPKE_KDF_SHA384, aead },
		.mode = WEFT_HPKE_MODE_AUTH_PSK,
		.info = info,
		sizeof(info),
		.psk = psk,
		sizeof(psk),
		.psk_id = info,
		1,
		.private_key = side->private_key,
		KEY_SIZE,
		.peer_key = peer->public_key,
		enc_len,
	};
}

static void start_exchange(int kem, int aead)
{
	enc_len = weft_hpke_public_key_size(kem);
	random_fill(psk, sizeof(psk));
	random_fill(text, sizeof(text));
	prepare(&sender, &recipient, kem, aead);
	prepare(&recipient, &sender, kem, aead);
	assert_ok(weft_hpke_setup_sender(&sender.ctx, enc, enc_len,
					 &sender.params));
	assert_ok(weft_hpke_setup_recipient(&recipient.ctx, enc, enc_len,
					    &recipient.params));
}

static int seal_next(struct weft_hpke_ctx *ctx, u8 *dst)
{
	return weft_hpke_seal(ctx, dst, sizeof(sealed), text, LEN, ad,
			      sizeof(ad));
}

static int open_next(struct weft_hpke_ctx *ctx, size_t len)
{
	return weft_hpke_open(ctx, out.bytes, LEN, sealed, len, ad, sizeof(ad));
}

static int seal_once(const struct weft_hpke_params *params, size_t dst_len,
		     size_t len)
{
	return weft_hpke_seal_once(out.bytes, dst_len, text, len, ad,
				   sizeof(ad), out.enc, enc_len, params);
}

static int open_once(const struct weft_hpke_params *params, size_t dst_len,
		     size_t len)
{
	return weft_hpke_open_once(out.bytes, dst_len, sealed, len, ad,
				   sizeof(ad), enc, enc_len, params);
}

static void assert_cannot_send(const struct weft_hpke_params *params, int error)
{
	assert_refused(weft_hpke_setup_sender(&out.ctx, out.enc, enc_len,
					      params),
		       error);
	assert_refused(seal_once(params, sizeof(sealed), LEN), error);
	assert_refused(weft_hpke_send_export(out.bytes, LEN, NULL, 0, out.enc,
					     enc_len, params),
		       error);
}

static void assert_cannot_receive(const struct weft_hpke_params *params,
				  int error)
{
	assert_refused(weft_hpke_setup_recipient(&out.ctx, enc, enc_len,
						 params),
		       error);
	assert_refused(open_once(params, LEN, sizeof(sealed)), error);
	assert_refused(weft_hpke_receive_export(out.bytes, LEN, NULL, 0, enc,
						enc_len, params),
		       error);
}

/* Each side refuses its own parameters after @change to them. */
#define assert_invalid(change)                             \
	do {                                               \
		struct weft_hpke_params p = sender.params; \
                                                           \
		change;                                    \
		assert_cannot_send(&p, -EINVAL);           \
		p = recipient.params;                      \
		change;                                    \
		assert_cannot_receive(&p, -EINVAL);        \
	} while (0)

TEST(wrong_parameters)
{
	for_each_kem(kem) {
		start_exchange(kem, WEFT_HPKE_AEAD_AES_128_GCM);
		assert_invalid(p.suite.kem++);
		assert_invalid(p.suite.kdf = 0);
		assert_invalid(p.suite.kdf = 4);
		assert_invalid(p.suite.aead = 0);
		assert_invalid(p.suite.aead = 4);
		assert_invalid(p.mode += 4);
		assert_invalid(p.mode = -1);
		assert_invalid(p.psk_len--);
		assert_invalid(p.psk_id_len = 0);
		assert_invalid(p.private_len--);
		assert_invalid(p.private_len = 0);
		/* For P-256, that is another form of a point. */
		assert_invalid(p.peer_len--);
		assert_invalid(p.peer_len = 0);
		assert_invalid((p.seed = psk, p.seed_len = sizeof(psk) - 1));

		enc_len--;
		assert_cannot_send(&sender.params, -EINVAL);
		assert_cannot_receive(&recipient.params, -EINVAL);
	}
}

TEST(keys_that_would_be_ignored)
{
	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_AES_128_GCM);
	assert_invalid(p.mode = WEFT_HPKE_MODE_PSK);
	assert_invalid((p.mode = WEFT_HPKE_MODE_AUTH, p.psk_len = 0));
	assert_invalid((p.mode = WEFT_HPKE_MODE_AUTH, p.psk_id_len = 0));
	recipient.params.seed = psk;
	recipient.params.seed_len = sizeof(psk);
	assert_cannot_receive(&recipient.params, -EINVAL);
}

TEST(bad_keys)
{
	/* Zero has a small order on X25519, and is off P-256 and out of range. */
	for_each_kem(kem) {
		start_exchange(kem, WEFT_HPKE_AEAD_AES_256_GCM);
		memset(recipient.public_key + enc_len % 2, 0, enc_len & ~1);
		assert_cannot_send(&sender.params, -EKEYREJECTED);
		memset(sender.public_key + enc_len % 2, 0, enc_len & ~1);
		assert_cannot_receive(&recipient.params, -EKEYREJECTED);

		start_exchange(kem, WEFT_HPKE_AEAD_AES_256_GCM);
		memset(enc + enc_len % 2, 0, enc_len & ~1);
		assert_cannot_receive(&recipient.params, -EKEYREJECTED);
	}
	start_exchange(WEFT_HPKE_KEM_P256, WEFT_HPKE_AEAD_AES_256_GCM);
	assert_invalid(p.private_key = (u8[KEY_SIZE]){});
}

TEST(altered_messages)
{
	for (int aead = 1; aead <= WEFT_HPKE_AEAD_CHACHA20_POLY1305; aead++) {
		struct weft_hpke_ctx before;

		start_exchange(WEFT_HPKE_KEM_X25519, aead);
		assert_ok(seal_next(&sender.ctx, sealed));
		memcpy(&before, &recipient.ctx, sizeof(before));
		for (size_t bit = 0; bit < 8 * sizeof(sealed); bit++) {
			sealed[bit / 8] ^= 1 << bit % 8;
			memset(out.bytes, PAINT, LEN);
			assert_int_equal(open_next(&recipient.ctx,
						   sizeof(sealed)),
					 -EBADMSG);
			assert_true(all_bytes_are(out.bytes, LEN, 0));
			sealed[bit / 8] ^= 1 << bit % 8;
		}
		for (size_t len = 0; len < sizeof(sealed); len++)
			assert_int_equal(open_next(&recipient.ctx, len),
					 len < TAG_SIZE ? -EINVAL : -EBADMSG);
		assert_memory_equal(&recipient.ctx, &before, sizeof(before));

		assert_ok(open_next(&recipient.ctx, sizeof(sealed)));
		assert_memory_equal(out.bytes, text, LEN);
		/* A replay. */
		assert_int_equal(open_next(&recipient.ctx, sizeof(sealed)),
				 -EBADMSG);
	}
}

TEST(every_input_is_bound)
{
	/* X25519 ignores a key's top bit, but the key's hash does not. */
	u8 *inputs[] = { psk, info,	&info[4],
			 ad,  &enc[31], &sender.public_key[31] };

	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_CHACHA20_POLY1305);
	assert_ok(seal_next(&sender.ctx, sealed));
	for (size_t i = 0; i < ARRAY_SIZE(inputs); i++) {
		*inputs[i] ^= 0x80;
		assert_int_equal(open_once(&recipient.params, LEN,
					   sizeof(sealed)),
				 -EBADMSG);
		*inputs[i] ^= 0x80;
	}
	assert_ok(open_once(&recipient.params, LEN, sizeof(sealed)));
}

TEST(sequence_overflow)
{
	u8 nonce[WEFT_HPKE_NONCE_SIZE], expected[sizeof(sealed)];

	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_AES_128_GCM);
	sender.ctx.sequence = U64_MAX - 1;
	recipient.ctx.sequence = U64_MAX - 1;
	assert_ok(seal_next(&sender.ctx, sealed));
	assert_ok(open_next(&recipient.ctx, sizeof(sealed)));
	for (int again = 0; again < 2; again++) {
		assert_refused(seal_next(&sender.ctx, out.bytes), -EOVERFLOW);
		assert_refused(open_next(&recipient.ctx, sizeof(sealed)),
			       -EOVERFLOW);
	}

	/* All 64 bits were in that message's nonce. */
	for (size_t i = 0; i < sizeof(nonce); i++)
		nonce[i] = sender.ctx.base_nonce[i] ^ (i < 4  ? 0 :
						       i < 11 ? 0xff :
								0xfe);
	assert_ok(weft_aead_seal(expected, sizeof(expected), text, LEN, ad,
				 sizeof(ad), nonce, sizeof(nonce),
				 &sender.ctx.key));
	assert_memory_equal(sealed, expected, sizeof(sealed));
}

TEST(wrong_contexts)
{
	struct weft_hpke_ctx zeroed = {};

	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_AES_128_GCM);
	assert_refused(seal_next(&recipient.ctx, out.bytes), -EPERM);
	assert_refused(open_next(&sender.ctx, sizeof(sealed)), -EPERM);
	assert_refused(seal_next(&zeroed, out.bytes), -ENOKEY);
	assert_refused(open_next(&zeroed, sizeof(sealed)), -ENOKEY);
	assert_refused(weft_hpke_export(&zeroed, out.bytes, LEN, NULL, 0),
		       -ENOKEY);

	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_EXPORT_ONLY);
	assert_refused(seal_next(&sender.ctx, out.bytes), -EOPNOTSUPP);
	assert_refused(open_next(&recipient.ctx, sizeof(sealed)), -EOPNOTSUPP);
	assert_refused(seal_once(&sender.params, sizeof(sealed), LEN),
		       -EOPNOTSUPP);
	assert_refused(open_once(&recipient.params, LEN, sizeof(sealed)),
		       -EOPNOTSUPP);
}

/* Far from every real buffer, so that only the size can be refused. */
#define NOWHERE ((u8 *)(1UL << 62))
#define AMPLE (1UL << 40)

static int seal_nowhere(size_t len)
{
	return weft_hpke_seal_once(NOWHERE, AMPLE, NOWHERE, len, NULL, 0,
				   out.enc, enc_len, &sender.params);
}

TEST(sizes_are_checked_before_any_work)
{
	const size_t too_long = 255 * 48 + 1;

	start_exchange(WEFT_HPKE_KEM_X25519, WEFT_HPKE_AEAD_CHACHA20_POLY1305);
	assert_refused(weft_hpke_export(&sender.ctx, out.bytes, too_long, NULL,
					0),
		       -EINVAL);
	assert_refused(weft_hpke_seal(&sender.ctx, NOWHERE, AMPLE, NOWHERE,
				      WEFT_HPKE_MAX_LEN + 1, NULL, 0),
		       -EINVAL);

	/* Any work would find these keys bad first. */
	memset(recipient.public_key, 0, enc_len);
	memset(enc, 0, enc_len);
	assert_refused(seal_once(&sender.params, sizeof(sealed) - 1, LEN),
		       -EINVAL);
	assert_refused(seal_nowhere(WEFT_HPKE_MAX_LEN + 1), -EINVAL);
	assert_refused(seal_nowhere(WEFT_HPKE_MAX_LEN), -EKEYREJECTED);
	assert_refused(seal_nowhere(SIZE_MAX), -EINVAL);
	assert_refused(open_once(&recipient.params, LEN - 1, sizeof(sealed)),
		       -EINVAL);
	assert_refused(open_once(&recipient.params, AMPLE, TAG_SIZE - 1),
		       -EINVAL);
	assert_refused(weft_hpke_send_export(out.bytes, too_long, NULL, 0,
					     out.enc, enc_len, &sender.params),
		       -EINVAL);
	assert_refused(weft_hpke_receive_export(out.bytes, too_long, NULL, 0,
						enc, enc_len,
						&recipient.params),
		       -EINVAL);
}

static int derive(int kem, size_t private_len, size_t public_len,
		  size_t seed_len)
{
	return weft_hpke_derive(kem, out.bytes, private_len, out.enc,
				public_len, psk, seed_len);
}

TEST(key_pairs_of_wrong_sizes)
{
	assert_refused(derive(0, KEY_SIZE, 0, 32), -EINVAL);
	assert_refused(derive(WEFT_HPKE_KEM_X25519, KEY_SIZE - 1, 32, 32),
		       -EINVAL);
	assert_refused(derive(WEFT_HPKE_KEM_X25519, KEY_SIZE, 32, 31), -EINVAL);
	assert_refused(derive(WEFT_HPKE_KEM_P256, KEY_SIZE, 64, 32), -EINVAL);
	assert_refused(weft_hpke_generate(0, out.bytes, KEY_SIZE, out.enc, 32),
		       -EINVAL);
	assert_refused(weft_hpke_generate(WEFT_HPKE_KEM_P256, out.bytes,
					  KEY_SIZE, out.enc, 33),
		       -EINVAL);
}

TEST(unseeded)
{
	for_each_kem(kem) {
		harness_rng_is_seeded = true;
		start_exchange(kem, WEFT_HPKE_AEAD_AES_128_GCM);
		harness_rng_is_seeded = false;
		assert_cannot_send(&sender.params, -EAGAIN);
		assert_refused(weft_hpke_generate(kem, out.bytes, KEY_SIZE,
						  out.enc, enc_len),
			       -EAGAIN);
	}
}

TEST(candidates_out_of_range)
{
	u8 first[KEY_SIZE];

	assert_ok(derive(WEFT_HPKE_KEM_P256, KEY_SIZE, 65, 32));
	memcpy(first, out.bytes, KEY_SIZE);
	fault = (typeof(fault)){ 255, -EINVAL };
	assert_ok(derive(WEFT_HPKE_KEM_P256, KEY_SIZE, 65, 32));
	assert_memory_not_equal(out.bytes, first, KEY_SIZE);
	fault = (typeof(fault)){ 256, -EINVAL };
	assert_refused(derive(WEFT_HPKE_KEM_P256, KEY_SIZE, 65, 32), -EINVAL);
}

TEST(miscomputed_curve)
{
	start_exchange(WEFT_HPKE_KEM_P256, WEFT_HPKE_AEAD_AES_128_GCM);
	fault = (typeof(fault)){ 7, -EIO };
	assert_refused(derive(WEFT_HPKE_KEM_P256, KEY_SIZE, 65, 32), -EIO);
	assert_cannot_send(&sender.params, -EIO);
	assert_cannot_receive(&recipient.params, -EIO);
	assert_int_equal(fault.failures, 0);
}
