/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The differences between kernels. An interface is found by probes.c, since
 * stable series backport changes and version numbers would mislead.
 */
#ifndef WEFT_COMPAT_H
#define WEFT_COMPAT_H

#include <linux/version.h>

#ifdef WEFT_HAVE_LINUX_UNALIGNED_H
#include <linux/unaligned.h>
#else
#include <asm/unaligned.h>
#endif

/*
 * Whether the kernel's own AES uses VAES. No header says, but the option came
 * with that code, and a wrong guess costs only speed.
 */
#define WEFT_KERNEL_USES_VAES          \
	(IS_ENABLED(CONFIG_AS_VAES) || \
	 LINUX_VERSION_CODE >= KERNEL_VERSION(6, 10, 0))

/* The same for its other AES drivers on x86, which decide Weft's priorities. */
#define WEFT_KERNEL_HAS_AVX_GCM (LINUX_VERSION_CODE >= KERNEL_VERSION(6, 11, 0))
#define WEFT_KERNEL_HAS_VAES_CTR \
	(LINUX_VERSION_CODE >= KERNEL_VERSION(6, 15, 0))
#define WEFT_KERNEL_HAS_VAES_AVX2_GCM \
	(LINUX_VERSION_CODE >= KERNEL_VERSION(6, 19, 0))

/* On x86. With a backport, Weft holds them off a second time. */
#define WEFT_KERNEL_FPU_HOLDS_SOFTIRQS \
	(LINUX_VERSION_CODE >= KERNEL_VERSION(6, 15, 0))

#define WEFT_KERNEL_HAS_WHOLE_RFC4106 \
	(!IS_ENABLED(CONFIG_ARM64) || \
	 LINUX_VERSION_CODE >= KERNEL_VERSION(6, 3, 0))

/*
 * Whether the kernel's driver only wraps its library, and so has one priority on
 * every CPU. SHA-256's and ChaCha's did from when hashes could be block-only.
 */
#define WEFT_KERNEL_WRAPS_CHACHA __is_defined(WEFT_HAVE_BLOCK_ONLY_HASHES)
#define WEFT_KERNEL_WRAPS_SHA256 __is_defined(WEFT_HAVE_BLOCK_ONLY_HASHES)
#define WEFT_KERNEL_WRAPS_SHA512 __is_defined(WEFT_HAVE_SHA512_LIBRARY)
#define WEFT_KERNEL_WRAPS_BLAKE2B __is_defined(WEFT_HAVE_BLAKE2B_LIBRARY)
#define WEFT_KERNEL_WRAPS_CMAC __is_defined(WEFT_HAVE_CMAC_LIBRARY)

/* With GHASH in the library, an instance of gcm has its CTR's priority. */
#ifdef WEFT_HAVE_GHASH_LIBRARY
#define WEFT_GCM_TEMPLATE_RANKS_AS_CTR 1
#else
#define WEFT_GCM_TEMPLATE_RANKS_AS_CTR 0
#endif

/*
 * The type of ECDSA's drivers. There are none where they would make Weft depend
 * on a module, unless Weft is in the kernel's tree and has selected it.
 */
#define WEFT_CAN_CALL(option) \
	(IS_BUILTIN(option) || IS_ENABLED(CONFIG_CRYPTO_WEFT))
#define WEFT_ECDSA_IS_SIG \
	(__is_defined(WEFT_HAVE_SIG_ALG) && WEFT_CAN_CALL(CONFIG_CRYPTO_SIG2))
#define WEFT_ECDSA_IS_AKCIPHER               \
	(!__is_defined(WEFT_HAVE_SIG_ALG) && \
	 WEFT_CAN_CALL(CONFIG_CRYPTO_AKCIPHER2) && WEFT_CAN_CALL(CONFIG_ASN1))

/* P-521's coordinates do not fill their words, so none have had to since. */
#define WEFT_ECDSA_TAKES_SHORT_COORDINATES __is_defined(WEFT_HAVE_P521)

/*
 * Whether a sig algorithm's key_size() is in bytes, and not yet in bits. No
 * header tells, but only those kernels let it stand in for a missing max_size().
 */
#define weft_sig_counts_bytes(registered) \
	((registered)->max_size == (registered)->key_size)

/* MODULE_IMPORT_NS() takes a bare word or a string, by the kernel's age. */
#define WEFT_IMPORT_NS(name) MODULE_INFO(import_ns, name)

/*
 * Where the crypto API can buffer for a hash, an exported state counts whole
 * blocks only, and ends with a byte that counts the rest. The kernel's BLAKE2
 * has taken an empty key since then too.
 */
#ifdef WEFT_HAVE_BLOCK_ONLY_HASHES
#define WEFT_EXPORTS_TAIL_LENGTH 1
#define WEFT_BLAKE2_TAKES_EMPTY_KEY 1
#else
#define WEFT_EXPORTS_TAIL_LENGTH 0
#define WEFT_BLAKE2_TAKES_EMPTY_KEY 0
#endif

/* Initializers for a struct shash_alg, of a state without its buffer. */
#ifdef WEFT_HAVE_SHASH_EXPORT_CORE
#define WEFT_SHASH_CORE_STEPS(out, in) .export_core = out, .import_core = in
#else
#define WEFT_SHASH_CORE_STEPS(out, in)
#endif

/* The arguments of the library's blake2s() have changed places. */
#ifdef WEFT_HAVE_BLAKE2S_CTX
#define weft_kernel_blake2s blake2s
#else
#define weft_kernel_blake2s(key, key_len, in, in_len, out, out_len) \
	blake2s(out, in, key, out_len, in_len, key_len)
#endif

#ifndef WEFT_HAVE_HRTIMER_SETUP
#define weft_hrtimer_setup(timer, callback, clock, mode) \
	(hrtimer_init(timer, clock, mode), (timer)->function = (callback))
#else
#define weft_hrtimer_setup hrtimer_setup
#endif

#endif /* WEFT_COMPAT_H */
