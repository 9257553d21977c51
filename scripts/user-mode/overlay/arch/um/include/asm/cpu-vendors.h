/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _ASM_UM_CPU_VENDORS_H
#define _ASM_UM_CPU_VENDORS_H

#define X86_VENDOR_INTEL 0
#define X86_VENDOR_AMD 2
#define X86_VENDOR_UNKNOWN 0xff

#endif /* _ASM_UM_CPU_VENDORS_H */
