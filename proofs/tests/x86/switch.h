/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What runner.c takes from switch.S and from the assembled snippets. */
#ifndef WEFT_SWITCH_H
#define WEFT_SWITCH_H

extern void (*const snippets[])(void);

void call_on_current(void (*snippet)(void));

#endif /* WEFT_SWITCH_H */
