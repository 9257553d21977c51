/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * For a generic core that promises to leave no secret on the stack, so that no
 * wipe need follow it. Whether it spills is up to the compiler. Where the
 * verifier cannot show that it does not, the core does its work in a frame of
 * its own, and wipes that. Elsewhere it stays a leaf.
 */
#ifndef WEFT_MEMORY_SPILLS_H
#define WEFT_MEMORY_SPILLS_H

#include "dispatch/memory-cores.h"

#if WEFT_SPILLS_ARE_PROVED
#define __may_spill __always_inline
#define leave_no_spills(call) (call)
#else
#define __may_spill noinline
#define leave_no_spills(call) ((call), weft_wipe_generic(NULL, 0))
#endif

#endif /* WEFT_MEMORY_SPILLS_H */
