// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The probes for compat.h. This is not part of a module: probes.mk compiles it
 * once, and defines each WEFT_HAVE_* in whose lines the compiler finds no error.
 */
#include <crypto/blake2b.h>
#include <crypto/blake2s.h>
#include <crypto/ecdh.h>
#include <crypto/internal/hash.h>
#include <crypto/sha2.h>
#include <linux/hrtimer.h>
#if __has_include(<crypto/sig.h>)
#include <crypto/sig.h>
#endif
#ifdef CONFIG_ARM64
#include <asm/neon.h>
#endif

#line 1 "WEFT_HAVE_LINUX_UNALIGNED_H"
#if !__has_include(<linux/unaligned.h>)
#error
#endif

#line 1 "WEFT_HAVE_BLOCK_ONLY_HASHES"
int block_only = CRYPTO_AHASH_ALG_BLOCK_ONLY;

#line 1 "WEFT_HAVE_SHASH_EXPORT_CORE"
struct shash_alg with_core = { .export_core = 0 };

#line 1 "WEFT_HAVE_BLAKE2S_CTX"
int blake2s_ctx_size = sizeof(struct blake2s_ctx);

#line 1 "WEFT_HAVE_SHA512_LIBRARY"
int sha512_ctx_size = sizeof(struct sha512_ctx);

#line 1 "WEFT_HAVE_BLAKE2B_LIBRARY"
int blake2b_ctx_size = sizeof(struct blake2b_ctx);

#line 1 "WEFT_HAVE_GHASH_LIBRARY"
#if !__has_include(<crypto/gf128hash.h>)
#error
#endif

#line 1 "WEFT_HAVE_SIG_ALG"
int sig_alg_size = sizeof(struct sig_alg);

#line 1 "WEFT_HAVE_P521"
int p521 = ECC_CURVE_NIST_P521;

#line 1 "WEFT_HAVE_CMAC_LIBRARY"
#if !__has_include(<crypto/aes-cbc-macs.h>)
#error
#endif

#line 1 "WEFT_HAVE_CPUID_API_H"
#if !__has_include(<asm/cpuid/api.h>)
#error
#endif

#line 1 "WEFT_HAVE_HRTIMER_SETUP"
typeof(hrtimer_setup) *timer_setup_function;

#line 1 "WEFT_HAVE_NEON_BUFFER"
typeof(kernel_neon_begin(&((struct thread_struct *)0)->uw.fpsimd_state)) *neon;

/* Without this error, the compiler has not come this far. */
#line 1 "WEFT_PROBED"
#error
