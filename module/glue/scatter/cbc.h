/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* CBC over scatterlists. */
#ifndef WEFT_SCATTER_CBC_H
#define WEFT_SCATTER_CBC_H

#include "aes/cbc.h"
#include "walk.h"

/* The lists must hold @len bytes from where the walks start. */
void weft_cbc_walk(const struct weft_cbc_params *params, u8 *iv,
		   const struct weft_walk *to, const struct weft_walk *from,
		   size_t len, bool yields);

/* Returns 0, or -EINVAL for a list that is too short. */
static __always_inline int
weft_cbc_crypt_sg(const struct weft_cbc_params *params, u8 *iv,
		  struct scatterlist *dst, struct scatterlist *src, size_t len,
		  bool yields)
{
	if (!yields && weft_sg_is_flat(dst, len) && weft_sg_is_flat(src, len)) {
		weft_cbc_crypt(params, iv, sg_virt(dst), sg_virt(src), len);
		weft_flush_written(sg_virt(dst), len);
		return 0;
	}
	if (!weft_sg_holds(dst, len) || !weft_sg_holds(src, len))
		return -EINVAL;
	weft_cbc_walk(params, iv, &(struct weft_walk){ dst },
		      &(struct weft_walk){ src }, len, yields);
	return 0;
}

#endif /* WEFT_SCATTER_CBC_H */
