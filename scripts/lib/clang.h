/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * For Clang on a kernel that was configured for GCC. With these, it would reach
 * per-CPU data without the segment prefix.
 */
#undef CONFIG_CC_HAS_NAMED_AS
#undef CONFIG_USE_X86_SEG_SUPPORT
