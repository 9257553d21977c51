/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One set of names for the crypto API's type that verifies signatures. */
#ifndef WEFT_SIG_TYPE_H
#define WEFT_SIG_TYPE_H

#include <linux/crypto.h>

#include "compat.h"

#if WEFT_ECDSA_IS_SIG

#include <crypto/internal/sig.h>

#define weft_sig_alg sig_alg
#define weft_register_sig crypto_register_sig
#define weft_unregister_sig crypto_unregister_sig

#elif WEFT_ECDSA_IS_AKCIPHER

#include <crypto/internal/akcipher.h>

#define weft_sig_alg akcipher_alg
#define weft_register_sig crypto_register_akcipher
#define weft_unregister_sig crypto_unregister_akcipher

#else

/* No algorithm has the type. */
struct weft_sig_alg {
	struct crypto_alg base;
};

#define weft_register_sig(alg) (-ENOPKG)
#define weft_unregister_sig(alg) ((void)(alg))

#endif

#endif /* WEFT_SIG_TYPE_H */
