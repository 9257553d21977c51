/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * The differences between kernels. An interface is found by a probe in Kbuild,
 * since stable series backport changes and version numbers would mislead.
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

#endif /* WEFT_COMPAT_H */
