/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The differences between kernels. Each is found by a probe in Kbuild, since
 * stable series backport changes and version numbers would mislead.
 */
#ifndef WEFT_COMPAT_H
#define WEFT_COMPAT_H

#ifdef WEFT_HAVE_LINUX_UNALIGNED_H
#include <linux/unaligned.h>
#else
#include <asm/unaligned.h>
#endif

#endif /* WEFT_COMPAT_H */
