/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* What several adapters share. */
#ifndef UNIT_ALGORITHMS_H
#define UNIT_ALGORITHMS_H

#include "template/adapter.h"

/* In the widest tier. Poly1305 keeps pace with it in the AEAD. */
#define CHACHA_BATCH 1024

#define SUNSCREEN_TEXT                                                    \
	"Ladies and Gentlemen of the class of '99: If I could offer you " \
	"only one tip for the future, sunscreen would be it."
#define JABBERWOCKY_TEXT                                                   \
	"'Twas brillig, and the slithy toves\nDid gyre and gimble in the " \
	"wabe:\nAll mimsy were the borogoves,\nAnd the mome raths outgrabe."

#define KEY_FROM_80 \
	"808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9f"
#define KEY_1C92 \
	"1c9240a5eb55d38af333888604f6b5f0473917c1402b80099dca5cbc207075c0"

#endif
