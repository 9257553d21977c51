/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The kernel's types, or the same for a program that links libweft.a. */
#ifndef _WEFT_TYPES_H
#define _WEFT_TYPES_H

#ifdef __KERNEL__
#include <linux/types.h>
#else
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;

#define __must_check __attribute__((__warn_unused_result__))

/* These have Linux 6.12's values, so that its objects take them too. */
typedef unsigned int gfp_t;
#define GFP_ATOMIC 0x820U
#define GFP_KERNEL 0xcc0U
#endif

#endif /* _WEFT_TYPES_H */
