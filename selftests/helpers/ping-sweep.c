// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Pings an address with every size to 1500 bytes and some beyond, checks each
 * echo, and prints how many it sent. Needs net.ipv4.ping_group_range.
 *
 * Usage: ping-sweep ADDRESS MAX_SIZE
 */

#include <arpa/inet.h>
#include <err.h>
#include <netinet/ip_icmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EVERY_SIZE_TO 1500
#define LARGE_STEP 499
#define MAX_SIZE 60000

static void ping(int fd, int size)
{
	static struct {
		struct icmphdr header;
		char data[MAX_SIZE + 1];
	} request = { .header.type = ICMP_ECHO }, reply;
	ssize_t len = sizeof(request.header) + size, got;

	for (int i = 0; i < size; i++)
		request.data[i] = size + i % 251;
	if (send(fd, &request, len, 0) != len)
		err(EXIT_FAILURE, "cannot send %d bytes", size);

	got = recv(fd, &reply, sizeof(reply), 0);
	if (got < 0)
		err(EXIT_FAILURE, "no echo of %d bytes", size);
	if (got != len || memcmp(request.data, reply.data, size))
		errx(EXIT_FAILURE, "a wrong echo of %d bytes", size);
}

int main(int argc, char **argv)
{
	const struct timeval timeout = { .tv_sec = 30 };
	struct sockaddr_in peer = { AF_INET };
	int max = argc == 3 ? atoi(argv[2]) : 0, count = 0, fd;

	if (max < 1 || max > MAX_SIZE || !inet_aton(argv[1], &peer.sin_addr))
		errx(2, "usage: ADDRESS MAX_SIZE");

	fd = socket(AF_INET, SOCK_DGRAM, IPPROTO_ICMP);
	if (fd < 0 || connect(fd, (struct sockaddr *)&peer, sizeof(peer)) ||
	    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof(timeout)))
		err(EXIT_FAILURE, "%s", argv[1]);

	for (int size = 0; size <= max;
	     size += size < EVERY_SIZE_TO ? 1 : LARGE_STEP, count++)
		ping(fd, size);
	printf("%d\n", count);
	return 0;
}
