/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The differences between kernels. Each is found by a probe, since stable series
 * backport changes and version numbers would mislead.
 */
#ifndef WEFT_COMPAT_H
#define WEFT_COMPAT_H

#if __has_include(<linux/unaligned.h>)
#include <linux/unaligned.h>
#else
#include <asm/unaligned.h>
#endif

#endif /* WEFT_COMPAT_H */
