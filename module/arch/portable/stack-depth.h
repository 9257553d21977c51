/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * How deep the other architectures wipe. See dispatch/memory-cores.h and
 * modular/secrets.h. Their frames are larger: on s390 each may take 160 bytes
 * besides its own, and on RISC-V a core spills over 512.
 */
#ifndef WEFT_ARCH_STACK_DEPTH_H
#define WEFT_ARCH_STACK_DEPTH_H

#define WEFT_WIPE_STACK_BYTES 1024
#define WEFT_AGREEMENT_STACK_BYTES 3200
#define WEFT_SIGNING_STACK_BYTES 3584
#define WEFT_P384_STACK_BYTES 3712

/* See dispatch/spills.h. */
#define WEFT_SPILLS_ARE_PROVED 0

#endif /* WEFT_ARCH_STACK_DEPTH_H */
