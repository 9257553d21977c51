/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_BENCH_DEVICE_H
#define WEFT_BENCH_DEVICE_H

#include "contender.h"

/* It takes contenders of the crypto API's types, and of these, if not NULL. */
int bench_device_register(const struct contender_type *more_types);
void bench_device_unregister(void);

#endif /* WEFT_BENCH_DEVICE_H */
