/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where a driver ranks among the kernel's drivers and offload engines. */
#ifndef WEFT_PRIORITY_H
#define WEFT_PRIORITY_H

#include "drivers/driver.h"
#include "preferences.h"

/* For a driver of weft_algorithms[@i]. */
void weft_set_priority(struct weft_driver *driver,
		       const struct weft_preferences *prefs, size_t i);

/* Puts @driver under another of priority @other, if that one is an engine. */
void weft_yield_priority(struct weft_driver *driver, int other);

#endif /* WEFT_PRIORITY_H */
