// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * CBC with HMAC, as the AEADs authenc and authencesn. A driver's variant is its enum
 * weft_hash_algorithm. The IV is authenticated only as part of the associated data.
 */
#include <crypto/authenc.h>
#include <crypto/sha1.h>
#include <crypto/sha2.h>
#include <linux/rtnetlink.h>

#include "aead-request.h"
#include "driver.h"
#include "scatter/cbc-hmac.h"

/* What comes before HMAC's key, which AES's follows. */
struct key_header {
	struct rtattr attribute;
	struct crypto_authenc_key_param param;
} __packed;

/* How authencesn's data starts. The MAC takes the second part after the text. */
struct esn_header {
	u8 spi[4];
	u8 sequence_high[4];
};

/* To call crypto_authenc_extractkeys() would make Weft depend on its module. */
static int authenc_setkey(struct crypto_aead *tfm, const u8 *bytes,
			  unsigned int len)
{
	const struct weft_driver *driver = weft_driver_of(crypto_aead_alg(tfm));
	struct weft_aes_cbc_hmac_key *key =
		weft_aligned_ctx(crypto_aead_ctx(tfm));
	const struct key_header *header = (const void *)bytes;
	size_t cipher_len;

	if (len < sizeof(*header) ||
	    header->attribute.rta_len != sizeof(*header) ||
	    header->attribute.rta_type != CRYPTO_AUTHENC_KEYA_PARAM)
		return -EINVAL;
	cipher_len = be32_to_cpu(header->param.enckeylen);
	if (!weft_aes_key_size_is_valid(cipher_len) ||
	    cipher_len > len - sizeof(*header))
		return -EINVAL;

	weft_cbc_hmac_expand_cipher_key(driver->tier, key,
					bytes + len - cipher_len, cipher_len);
	weft_cbc_hmac_expand_mac_key(driver->authenc.hash, key, driver->variant,
				     bytes + sizeof(*header),
				     len - sizeof(*header) - cipher_len);
	return 0;
}

static int authencesn_setauthsize(struct crypto_aead *tfm, unsigned int size)
{
	return size < sizeof_field(struct esn_header, sequence_high) ? -EINVAL :
								       0;
}

/* Unlike other AEADs, the kernel's two copy the associated data. */
static noinline int copy_ad(const struct weft_aead_message *msg)
{
	if (!weft_aead_fits(msg))
		return -EINVAL;
	weft_sg_copy(msg->dst, msg->src, msg->offset);
	return 0;
}

static __always_inline int authenc_request(struct aead_request *req, bool esn,
					   bool opening)
{
	struct crypto_aead *tfm = crypto_aead_reqtfm(req);
	struct weft_cbc_hmac_stream stream __no_auto_init;
	struct weft_aead_message msg __no_auto_init;
	struct esn_header header __no_auto_init;
	struct weft_cbc_hmac_params params = {
		.tiers = weft_count_request(crypto_aead_alg(tfm))->authenc,
		.key = weft_aligned_ctx(crypto_aead_ctx(tfm)),
		.trailer = esn ? header.sequence_high : NULL,
		.trailer_len = esn ? sizeof(header.sequence_high) : 0,
		.tag_len = crypto_aead_authsize(tfm),
	};
	int err;

	if (weft_aead_read_message(&msg, req, opening))
		return -EINVAL;
	if (esn && (msg.ad_len < sizeof(header) ||
		    !weft_sg_holds(msg.src, sizeof(header))))
		return -EINVAL;
	if (msg.dst != msg.src && (esn || !opening) && copy_ad(&msg))
		return -EINVAL;

	weft_cbc_hmac_start(&stream, &params, req->iv);
	if (esn) {
		weft_walk_read((struct weft_walk){ msg.src }, (u8 *)&header,
			       sizeof(header));
		weft_cbc_hmac_absorb(&stream, header.spi, sizeof(header.spi));
		msg.ad_len -= sizeof(header);
	}
	err = weft_cbc_hmac_crypt_sg(&stream, &msg);
	memcpy(req->iv, stream.chain, WEFT_AES_BLOCK_SIZE);
	/* Under ESSIV, the IV comes from the key. */
	memzero_explicit(stream.chain, WEFT_AES_BLOCK_SIZE);
	return err;
}

static int authenc_encrypt(struct aead_request *req)
{
	return authenc_request(req, false, false);
}

static int authenc_decrypt(struct aead_request *req)
{
	return authenc_request(req, false, true);
}

static int authencesn_encrypt(struct aead_request *req)
{
	return authenc_request(req, true, false);
}

static int authencesn_decrypt(struct aead_request *req)
{
	return authenc_request(req, true, true);
}

#define AUTHENC_AEAD(template, hash, digest_size, check_size) \
	const union weft_alg weft_##template##_##hash##_alg = { \
		.aead = { \
			.base.cra_blocksize = WEFT_AES_BLOCK_SIZE, \
			.base.cra_ctxsize = WEFT_ALIGNED_CTX_SIZE( \
				struct weft_aes_cbc_hmac_key), \
			.ivsize = WEFT_AES_BLOCK_SIZE, \
			.maxauthsize = digest_size, \
			.setkey = authenc_setkey, \
			.setauthsize = check_size, \
			.encrypt = template##_encrypt, \
			.decrypt = template##_decrypt, \
		}, \
	}

#ifdef WEFT_LEGACY_HASHES
AUTHENC_AEAD(authenc, sha1, SHA1_DIGEST_SIZE, NULL);
AUTHENC_AEAD(authencesn, sha1, SHA1_DIGEST_SIZE, authencesn_setauthsize);
#endif
AUTHENC_AEAD(authenc, sha256, SHA256_DIGEST_SIZE, NULL);
AUTHENC_AEAD(authencesn, sha256, SHA256_DIGEST_SIZE, authencesn_setauthsize);
AUTHENC_AEAD(authenc, sha384, SHA384_DIGEST_SIZE, NULL);
AUTHENC_AEAD(authencesn, sha384, SHA384_DIGEST_SIZE, authencesn_setauthsize);
AUTHENC_AEAD(authenc, sha512, SHA512_DIGEST_SIZE, NULL);
AUTHENC_AEAD(authencesn, sha512, SHA512_DIGEST_SIZE, authencesn_setauthsize);
