// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Has the kernel delete its default random generator, and so release the hashes
 * that it holds. The next user makes a new one. Needs the module crypto_user.
 */

#include <err.h>
#include <errno.h>
#include <linux/cryptouser.h>
#include <linux/netlink.h>
#include <stdlib.h>
#include <sys/socket.h>

int main(void)
{
	const struct nlmsghdr request = {
		.nlmsg_len = sizeof(request),
		.nlmsg_type = CRYPTO_MSG_DELRNG,
		.nlmsg_flags = NLM_F_REQUEST | NLM_F_ACK,
	};
	struct {
		struct nlmsghdr header;
		struct nlmsgerr result;
	} reply;
	int fd = socket(AF_NETLINK, SOCK_RAW, NETLINK_CRYPTO);

	if (fd < 0 || send(fd, &request, sizeof(request), 0) < 0 ||
	    recv(fd, &reply, sizeof(reply), 0) < 0)
		err(EXIT_FAILURE, "NETLINK_CRYPTO");
	errno = -reply.result.error;
	if (errno)
		err(EXIT_FAILURE, "CRYPTO_MSG_DELRNG");
	return 0;
}
