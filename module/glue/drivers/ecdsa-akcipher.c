// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * ECDSA as an akcipher. A request's source is the signature in ASN.1, and then
 * the digest. The kernel's decoder reads it, so that Weft takes the same
 * departures from DER as the kernel's driver, and no others.
 */
#include "ecdsa.h"

#if WEFT_ECDSA_IS_AKCIPHER

#include <linux/asn1_ber_bytecode.h>
#include <linux/asn1_decoder.h>
#include <linux/slab.h>

#include "scatter/walk.h"

/* Only bytes after its end make a signature that is accepted longer. */
#define LONGEST_SIGNATURE (2 * WEFT_ECDSA_MAX_SIZE + 16)

struct numbers {
	u8 *next;
	size_t size;
};

/* Like the kernel, it ignores the sign, and any padding up to one extra byte. */
static int take_number(void *context, size_t header_len, unsigned char tag,
		       const void *value, size_t len)
{
	struct numbers *numbers = context;
	size_t size = numbers->size;
	const u8 *bytes = value;

	if (len == size + 1 && !bytes[0]) {
		bytes++;
		len--;
	}
	if (!len || len > size)
		return -EINVAL;
	weft_ecdsa_widen(numbers->next, size, bytes, len);
	numbers->next += size;
	return 0;
}

/* RFC 5480's ECDSA-Sig-Value. Packages of headers lack the ASN.1 compiler. */
/* clang-format off */
static const unsigned char two_integers[] = {
	ASN1_OP_MATCH, _tag(UNIV, CONS, SEQ),
	ASN1_OP_MATCH_ACT, _tag(UNIV, PRIM, INT), _action(0),
	ASN1_OP_MATCH_ACT, _tag(UNIV, PRIM, INT), _action(0),
	ASN1_OP_END_SEQ,
	ASN1_OP_COMPLETE,
};
/* clang-format on */

static const struct asn1_decoder decoder = {
	.machine = two_integers,
	.machlen = sizeof(two_integers),
	.actions = (const asn1_action_t[]){ take_number },
};

/* Its buffer is off the stack again before the curve needs all there is. */
static noinline int read_signature(u8 *signature, size_t size,
				   struct scatterlist *src, size_t len)
{
	struct numbers numbers = { signature, size };
	u8 usual[LONGEST_SIGNATURE], *encoded = usual;
	int err;

	/* The kernel's driver allocates for every request, and may sleep too. */
	if (len > sizeof(usual))
		encoded = kmalloc(len, GFP_KERNEL | __GFP_NOWARN);
	if (!encoded)
		return -ENOMEM;
	weft_walk_read((struct weft_walk){ src }, encoded, len);
	err = asn1_ber_decoder(&decoder, &numbers, encoded, len);
	if (encoded != usual)
		kfree(encoded);
	return err;
}

static int ecdsa_verify(struct akcipher_request *req)
{
	struct crypto_akcipher *tfm = crypto_akcipher_reqtfm(req);
	const struct weft_driver *driver =
		weft_count_request(crypto_akcipher_alg(tfm));
	const struct weft_ecdsa_key *key = akcipher_tfm_ctx(tfm);
	size_t size = weft_ecdsa_size(driver);
	size_t digest_len = min_t(size_t, req->dst_len, size);
	u8 signature[2 * WEFT_ECDSA_MAX_SIZE], digest[WEFT_ECDSA_MAX_SIZE];
	int err;

	if (!key->is_set ||
	    !weft_sg_holds(req->src, (size_t)req->src_len + req->dst_len))
		return -EINVAL;
	err = read_signature(signature, size, req->src, req->src_len);
	if (err)
		return err;
	weft_walk_read((struct weft_walk){ req->src, req->src_len }, digest,
		       digest_len);
	return weft_ecdsa_verify(driver, key, signature, digest, digest_len);
}

static const struct weft_driver *driver_of(struct crypto_akcipher *tfm)
{
	return weft_driver_of(crypto_akcipher_alg(tfm));
}

static int ecdsa_set_pub_key(struct crypto_akcipher *tfm, const void *key,
			     unsigned int len)
{
	return weft_ecdsa_set_key(driver_of(tfm), akcipher_tfm_ctx(tfm), key,
				  len);
}

static unsigned int ecdsa_max_size(struct crypto_akcipher *tfm)
{
	return weft_ecdsa_size(driver_of(tfm));
}

const union weft_alg weft_ecdsa_alg = {
	.sig = {
		.set_pub_key = ecdsa_set_pub_key,
		.verify = ecdsa_verify,
		.max_size = ecdsa_max_size,
		.base.cra_ctxsize = sizeof(struct weft_ecdsa_key),
	},
};

#endif
