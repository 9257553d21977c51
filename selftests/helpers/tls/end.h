/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* One end of tls-sweep's connection. */
#ifndef WEFT_TLS_END_H
#define WEFT_TLS_END_H

#include <err.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdbool.h>

#define MAX_RECORD_SIZE 16384

struct end {
	int fd;
	SSL *ssl;
	bool in_kernel;
	bool through_card; /* what it sends arrives partly decrypted */
	/* In TLS 1.3, of what it sends. */
	const char *secret_label; /* in OpenSSL's key log */
	unsigned char *secret;
	long secret_len;
};

static inline void require(bool success, const char *what)
{
	if (success)
		return;
	ERR_print_errors_fp(stderr);
	err(EXIT_FAILURE, "cannot %s", what);
}

/* Gives a socket the keys of what @sender sends. Returns as setsockopt(). */
int set_keys(int fd, int direction, const struct end *sender);

/* Sends a record of TLS 1.2 with GCM, as a card would leave it. */
int send_partly_decrypted(const struct end *from, const char *text, int size);

#endif
