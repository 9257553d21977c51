/* SPDX-License-Identifier: GPL-2.0 OR MIT */
#ifndef WEFT_TLS_CARD_MARK_H
#define WEFT_TLS_CARD_MARK_H

/* The SO_MARK of a segment that the card is to pass on as decrypted. */
#define TLS_CARD_DECRYPTED_MARK 1

#endif
