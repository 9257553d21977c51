// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Calling Weft from a program, through libweft.a. See docs/library.md. */
#include <stdio.h>
#include <string.h>
#include <weft/aead.h>
#include <weft/x25519.h>

static const u8 message[] = "warp and weft";

/* The example is brief. A real key comes from the secret through HKDF. */
static int agree_on_key(struct weft_aead_key *key)
{
	u8 private_key[WEFT_X25519_KEY_SIZE], peer[WEFT_X25519_KEY_SIZE];
	u8 secret[WEFT_X25519_KEY_SIZE];
	int err;

	err = weft_x25519_generate(private_key, sizeof(private_key), peer,
				   sizeof(peer));
	if (!err)
		err = weft_x25519_shared_secret(secret, sizeof(secret),
						private_key,
						sizeof(private_key), peer,
						sizeof(peer));
	if (!err)
		err = weft_aead_setkey(key, WEFT_AEAD_AES_256_GCM, secret,
				       sizeof(secret));
	return err;
}

int main(void)
{
	u8 text[sizeof(message) + WEFT_AEAD_MAX_TAG_SIZE];
	/* A key must never seal twice with one nonce. This key seals once. */
	const u8 nonce[WEFT_AES_GCM_NONCE_SIZE] = { 0 };
	struct weft_aead_key key;
	int err = agree_on_key(&key);

	if (!err)
		err = weft_aead_seal(text, sizeof(text), message,
				     sizeof(message), NULL, 0, nonce,
				     sizeof(nonce), &key);
	if (!err)
		err = weft_aead_open(text, sizeof(text), text, sizeof(text),
				     NULL, 0, nonce, sizeof(nonce), &key);
	if (err) {
		fprintf(stderr, "failed: %s\n", strerror(-err));
		return 1;
	}
	printf("opened \"%s\"\n", text);
	return 0;
}
