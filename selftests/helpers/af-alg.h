/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* A driver of the kernel's, as a second opinion. */
#ifndef WEFT_HELPERS_AF_ALG_H
#define WEFT_HELPERS_AF_ALG_H

#include <err.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

/* Returns a socket for its requests. A hash needs no key. */
static inline int open_driver(const char *type, const char *name,
			      const void *key, size_t key_size)
{
	struct sockaddr_alg address = { AF_ALG };
	int transform = socket(AF_ALG, SOCK_SEQPACKET, 0), fd;

	snprintf((char *)address.salg_type, sizeof(address.salg_type), "%s",
		 type);
	snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s",
		 name);
	if (bind(transform, (struct sockaddr *)&address, sizeof(address)) ||
	    (key && setsockopt(transform, SOL_ALG, ALG_SET_KEY, key, key_size)))
		err(EXIT_FAILURE, "%s", name);
	fd = accept(transform, NULL, NULL);
	if (fd < 0)
		err(EXIT_FAILURE, "%s", name);
	return fd;
}

#endif
