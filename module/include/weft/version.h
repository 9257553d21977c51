/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef _WEFT_VERSION_H
#define _WEFT_VERSION_H

#define WEFT_VERSION "0.2"

#endif /* _WEFT_VERSION_H */
