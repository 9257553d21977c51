/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* How deep x86-64 wipes. See dispatch/memory-cores.h and modular/secrets.h. */
#ifndef WEFT_ARCH_STACK_DEPTH_H
#define WEFT_ARCH_STACK_DEPTH_H

#ifdef __clang__
#define WEFT_WIPE_STACK_BYTES 640 /* its frames for AVX2 are deeper */
#else
#define WEFT_WIPE_STACK_BYTES 512
#endif
#define WEFT_AGREEMENT_STACK_BYTES 3200
#define WEFT_SIGNING_STACK_BYTES 3584
#define WEFT_P384_STACK_BYTES 3712

/* See dispatch/spills.h. */
#define WEFT_SPILLS_ARE_PROVED 1

#endif /* WEFT_ARCH_STACK_DEPTH_H */
