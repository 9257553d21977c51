/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What weft.ko exports to weft_bench.ko alone. It is no part of the API. */
#ifndef WEFT_BENCH_DRIVERS_H
#define WEFT_BENCH_DRIVERS_H

struct module;

/* A driver for timing is named this, and then the algorithm's short name. */
#define WEFT_BENCH_PREFIX "__weft-"

/*
 * Registers every algorithm once more, in its best tier, whatever prefer= and
 * algs= say. These drivers are internal and have names of their own, so that
 * no consumer gets one, and the kernel still loads its own on demand.
 */
int weft_bench_add_drivers(struct module *owner);
void weft_bench_remove_drivers(void);

#endif /* WEFT_BENCH_DRIVERS_H */
