/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What Linux's curves need beyond kernel.h. */
#define CONFIG_ARCH_SUPPORTS_INT128 1
#define fips_enabled false

#define __force
#define WARN_ON(x) (x)
#define pr_devel(...)
#define pr_err_ratelimited(...)

#define max(a, b) ((a) > (b) ? (a) : (b))
#define DIV_ROUND_UP_POW2 DIV_ROUND_UP
#define get_unaligned_be64(p) be64toh(UNALIGNED((u64 *)(p)))

#define kmalloc(size, flags) malloc(size)
#define kfree free

/* ECDH blinds a coordinate with these. Here they cost nothing. */
#define get_random_bytes(p, len) memset(p, 0x5a, len)
#define get_random_bytes_wait get_random_bytes

#include <crypto/curve25519.h>
#include <crypto/ecc_curve.h>
#include <crypto/ecdh.h>

#include <crypto/internal/ecc.h>
