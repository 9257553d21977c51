// SPDX-License-Identifier: GPL-2.0 OR MIT
#include "alg_socket.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "catalogue/authenc-key.h"

/* AF_ALG reaches a cipher of single blocks only through ecb(). */
static const char *const socket_types[] = {
	[TYPE_CIPHER] = "skcipher",
	[TYPE_SKCIPHER] = "skcipher",
	[TYPE_HASH] = "hash",
	[TYPE_AEAD] = "aead",
};

/* Returns a socket, or -1 and sets errno. */
static int try_bind(const struct algorithm *alg, const char *driver)
{
	struct sockaddr_alg address = { .salg_family = AF_ALG };
	int fd = socket(AF_ALG, SOCK_SEQPACKET, 0);

	assert_return_code(fd, errno);
	snprintf((char *)address.salg_type, sizeof(address.salg_type), "%s",
		 socket_types[alg->type]);
	snprintf((char *)address.salg_name, sizeof(address.salg_name),
		 alg->type == TYPE_CIPHER ? "ecb(%s)" : "%s", driver);
	if (!bind(fd, (struct sockaddr *)&address, sizeof(address)))
		return fd;
	close(fd);
	return -1;
}

bool alg_exists(const struct algorithm *alg, const char *driver)
{
	int fd = try_bind(alg, driver);

	return fd >= 0 && !close(fd);
}

int alg_bind(const struct algorithm *alg, const char *driver,
	     const struct key *key)
{
	int fd = try_bind(alg, driver);

	if (fd < 0)
		fail_msg("cannot bind to %s: %m", driver);
	if (key && alg_set_key(fd, alg, key))
		fail_msg("%s refuses its key: %m", driver);
	return fd;
}

int alg_set_key(int fd, const struct algorithm *alg, const struct key *key)
{
	uint8_t joined[sizeof(struct authenc_header) + sizeof(*key)];
	const uint8_t *bytes = key->bytes;
	size_t size = key->size;

	if (alg->mac_key_size) {
		size = write_authenc_key(joined, key->mac_key,
					 alg->mac_key_size, bytes, size);
		bytes = joined;
	}
	if (size && setsockopt(fd, SOL_ALG, ALG_SET_KEY, bytes, size))
		return -errno;
	if (alg->type == TYPE_AEAD &&
	    setsockopt(fd, SOL_ALG, ALG_SET_AEAD_AUTHSIZE, NULL, key->tag_size))
		return -errno;
	return 0;
}

int alg_accept(int fd)
{
	int request_fd = accept(fd, NULL, NULL);

	assert_return_code(request_fd, errno);
	return request_fd;
}

int alg_connect(const struct algorithm *alg, const char *driver,
		const struct key *key)
{
	int transform_fd = alg_bind(alg, driver, key);
	int request_fd = alg_accept(transform_fd);

	close(transform_fd);
	return request_fd;
}

/* Returns the place for the new control message's @len bytes. */
static void *append_control(struct msghdr *msg, int type, size_t len)
{
	struct cmsghdr *header = msg->msg_control + msg->msg_controllen;

	header->cmsg_level = SOL_ALG;
	header->cmsg_type = type;
	header->cmsg_len = CMSG_LEN(len);
	msg->msg_controllen += CMSG_SPACE(len);
	return CMSG_DATA(header);
}

void alg_set_control(struct msghdr *msg, union alg_control *control,
		     uint32_t op, const uint8_t *iv, uint32_t iv_size,
		     uint32_t assoc_len)
{
	struct af_alg_iv *iv_field;

	memset(control, 0, sizeof(*control));
	msg->msg_control = control;
	msg->msg_controllen = 0;

	memcpy(append_control(msg, ALG_SET_OP, sizeof(op)), &op, sizeof(op));
	memcpy(append_control(msg, ALG_SET_AEAD_ASSOCLEN, sizeof(assoc_len)),
	       &assoc_len, sizeof(assoc_len));
	iv_field = append_control(msg, ALG_SET_IV, sizeof(*iv_field) + iv_size);
	iv_field->ivlen = iv_size;
	memcpy(iv_field->iv, iv, iv_size);
}

ssize_t result_or_errno(ssize_t result)
{
	return result < 0 ? -errno : result;
}
