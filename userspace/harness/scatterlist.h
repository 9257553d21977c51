/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Scatterlists over a program's own memory, as Linux 6.12 has them on x86-64. */
#ifndef WEFT_HARNESS_SCATTERLIST_H
#define WEFT_HARNESS_SCATTERLIST_H

#include "platform.h"

struct scatterlist {
	unsigned long page_link;
	unsigned int offset, length;
	u64 for_dma[2];
};

void harness_sg_set(struct scatterlist *sg, const void *bytes, size_t len,
		    bool last);
/* Makes @sg a link to the array that starts at @next. */
void harness_sg_chain(struct scatterlist *sg, struct scatterlist *next);

#endif /* WEFT_HARNESS_SCATTERLIST_H */
