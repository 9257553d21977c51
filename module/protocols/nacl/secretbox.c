// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * NaCl's secretbox. The first 32 bytes of an XSalsa20 stream are the key with
 * which Poly1305 tags the ciphertext, and the rest encrypts.
 */
#include "sizes.h"

#include <weft/poly1305.h>
#include <weft/salsa.h>

#define TAG_SIZE WEFT_NACL_TAG_SIZE
#define MAC_KEY_SIZE WEFT_POLY1305_KEY_SIZE

/*
 * The head is the text that is encrypted along with the MAC's key. In vectors,
 * four blocks take little longer than one.
 */
#define HEAD_BLOCKS 4
#define MAX_HEAD_LEN (HEAD_BLOCKS * WEFT_SALSA_BLOCK_SIZE - MAC_KEY_SIZE)

/* XSalsa20 is Salsa20 under a subkey, which both parts of the text share. */
struct secretbox {
	u8 subkey[WEFT_SALSA_KEY_SIZE];
	u8 nonce[WEFT_SALSA20_NONCE_SIZE];
	u8 expected_tag[TAG_SIZE];
	u8 first_blocks[MAC_KEY_SIZE + MAX_HEAD_LEN];
};

static size_t head_len(size_t len)
{
	return min_t(size_t, len, MAX_HEAD_LEN);
}

static int apply_stream(const struct secretbox *box, u8 *dst, const u8 *src,
			size_t len, u64 block)
{
	return weft_salsa(WEFT_SALSA20, dst, src, len, block, box->nonce,
			  sizeof(box->nonce), box->subkey, sizeof(box->subkey));
}

/* Makes the MAC's key and the head's output. It is done with @nonce and @key. */
static int start(struct secretbox *box, const u8 *src, size_t len,
		 const u8 *nonce, const u8 *key)
{
	int err = weft_hsalsa20(box->subkey, sizeof(box->subkey), nonce,
				WEFT_HSALSA20_NONCE_SIZE, key,
				WEFT_NACL_KEY_SIZE);

	if (err)
		return err;
	memcpy(box->nonce, nonce + WEFT_HSALSA20_NONCE_SIZE,
	       sizeof(box->nonce));
	memset(box->first_blocks, 0, MAC_KEY_SIZE);
	if (len)
		memcpy(box->first_blocks + MAC_KEY_SIZE, src, head_len(len));
	return apply_stream(box, box->first_blocks, box->first_blocks,
			    MAC_KEY_SIZE + head_len(len), 0);
}

/* The head goes last, since it may land on the rest of @src. */
static int write_text(const struct secretbox *box, u8 *dst, const u8 *src,
		      size_t len)
{
	size_t head = head_len(len), rest = len - head;
	int err = 0;

	if (rest) {
		const u8 *from = src + head;

		if (weft_overlap_partly(dst + head, rest, from, rest))
			from = memmove(dst + head, from, rest);
		err = apply_stream(box, dst + head, from, rest, HEAD_BLOCKS);
	}
	if (head)
		memcpy(dst, box->first_blocks + MAC_KEY_SIZE, head);
	return err;
}

static int make_tag(const struct secretbox *box, u8 *tag, const u8 *text,
		    size_t len)
{
	return weft_poly1305(tag, TAG_SIZE, text, len, box->first_blocks,
			     MAC_KEY_SIZE);
}

static int check_tag(struct secretbox *box, const u8 *tag, const u8 *text,
		     size_t len)
{
	int err = make_tag(box, box->expected_tag, text, len);

	if (err)
		return err;
	return crypto_memneq(box->expected_tag, tag, TAG_SIZE) ? -EBADMSG : 0;
}

static int seal_box(u8 *dst, u8 *tag, const u8 *src, size_t len,
		    const u8 *nonce, const u8 *key)
{
	struct secretbox box;
	int err = start(&box, src, len, nonce, key);

	if (!err)
		err = write_text(&box, dst, src, len);
	if (!err)
		err = make_tag(&box, tag, dst, len);
	memzero_explicit(&box, sizeof(box));
	return err;
}

static int open_box(u8 *dst, const u8 *tag, const u8 *src, size_t len,
		    const u8 *nonce, const u8 *key)
{
	struct secretbox box;
	int err = start(&box, src, len, nonce, key);

	if (!err)
		err = check_tag(&box, tag, src, len);
	if (!err)
		err = write_text(&box, dst, src, len);
	memzero_explicit(&box, sizeof(box));
	return err;
}

int weft_nacl_secretbox(u8 *dst, size_t dst_len, const u8 *src, size_t src_len,
			const u8 *nonce, size_t nonce_len, const u8 *key,
			size_t key_len)
{
	if (!nacl_seal_fits(dst, dst_len, src, src_len, nonce_len) ||
	    key_len != WEFT_NACL_KEY_SIZE)
		return -EINVAL;
	return seal_box(dst + TAG_SIZE, dst, src, src_len, nonce, key);
}
EXPORT_SYMBOL_GPL(weft_nacl_secretbox);

int weft_nacl_secretbox_open(u8 *dst, size_t dst_len, const u8 *src,
			     size_t src_len, const u8 *nonce, size_t nonce_len,
			     const u8 *key, size_t key_len)
{
	if (!nacl_open_fits(dst, dst_len, src, src_len, nonce_len) ||
	    key_len != WEFT_NACL_KEY_SIZE)
		return -EINVAL;
	return open_box(dst, src, src + TAG_SIZE, src_len - TAG_SIZE, nonce,
			key);
}
EXPORT_SYMBOL_GPL(weft_nacl_secretbox_open);

int weft_nacl_secretbox_detached(u8 *dst, size_t dst_len, u8 *tag,
				 size_t tag_len, const u8 *src, size_t src_len,
				 const u8 *nonce, size_t nonce_len,
				 const u8 *key, size_t key_len)
{
	if (!nacl_sizes_fit(dst, dst_len, tag_len, src, src_len, nonce_len) ||
	    key_len != WEFT_NACL_KEY_SIZE ||
	    weft_overlap(dst, src_len, tag, tag_len))
		return -EINVAL;
	return seal_box(dst, tag, src, src_len, nonce, key);
}
EXPORT_SYMBOL_GPL(weft_nacl_secretbox_detached);

int weft_nacl_secretbox_open_detached(u8 *dst, size_t dst_len, const u8 *tag,
				      size_t tag_len, const u8 *src,
				      size_t src_len, const u8 *nonce,
				      size_t nonce_len, const u8 *key,
				      size_t key_len)
{
	if (!nacl_sizes_fit(dst, dst_len, tag_len, src, src_len, nonce_len) ||
	    key_len != WEFT_NACL_KEY_SIZE)
		return -EINVAL;
	return open_box(dst, tag, src, src_len, nonce, key);
}
EXPORT_SYMBOL_GPL(weft_nacl_secretbox_open_detached);
