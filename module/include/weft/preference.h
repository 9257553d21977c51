/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* For a caller that can choose between Weft's functions and the kernel's. */
#ifndef _WEFT_PREFERENCE_H
#define _WEFT_PREFERENCE_H

#include <weft/types.h>

/**
 * weft_is_preferred() - whether to use Weft rather than the kernel's own code
 * @algorithm: either of its names, such as "xts-aes" or "xts(aes)", in any case
 *
 * The answer follows the prefer= parameter, so by default it is no where Weft
 * is known to be slower. It does not change while Weft is loaded.
 *
 * Context: Any.
 * Return: Whether the tier that the exported functions run is preferred for
 * @algorithm. False for an unknown name.
 */
bool weft_is_preferred(const char *algorithm);

#endif /* _WEFT_PREFERENCE_H */
