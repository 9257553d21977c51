/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* AF_ALG sockets. A step that goes wrong fails the running test. */
#ifndef AFALG_ALG_SOCKET_H
#define AFALG_ALG_SOCKET_H

#include <linux/if_alg.h>
#include <sys/socket.h>

#include "oracles.h"

union alg_control {
	struct cmsghdr alignment;
	uint8_t bytes[2 * CMSG_SPACE(sizeof(uint32_t)) +
		      CMSG_SPACE(sizeof(struct af_alg_iv) + MAX_IV_SIZE + 1)];
};

/* Returns a transform socket. @key is NULL to leave it without one. */
int alg_bind(const struct algorithm *alg, const char *driver,
	     const struct key *key);

bool alg_exists(const struct algorithm *alg, const char *driver);

/* Sets the key and the tag size of a transform. Returns 0 or -errno. */
int alg_set_key(int fd, const struct algorithm *alg, const struct key *key);

/* Returns a request socket. Given one of a hash, copies its state. */
int alg_accept(int fd);

/* Returns a request socket on a transform of its own. */
int alg_connect(const struct algorithm *alg, const char *driver,
		const struct key *key);

/* Fills @control with a cipher request's parameters and attaches it to @msg. */
void alg_set_control(struct msghdr *msg, union alg_control *control,
		     uint32_t op, const uint8_t *iv, uint32_t iv_size,
		     uint32_t assoc_len);

/* A system call's result in the kernel's and io_uring's form: -errno. */
ssize_t result_or_errno(ssize_t result);

#endif
