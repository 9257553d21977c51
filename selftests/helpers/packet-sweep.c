// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Sends UDP datagrams of many sizes both ways between two network namespaces,
 * checks each on arrival, and prints how many sizes it tried.
 *
 * Usage: packet-sweep STEP NAMESPACE_FILE ADDRESS NAMESPACE_FILE ADDRESS
 */

#include <arpa/inet.h>
#include <err.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PORT 4000
#define MTU 1500
#define MAX_SIZE 60000

/* Beyond the MTU, packets are reassembled and reach ESP in many segments. */
#define FRAGMENTED_STEP 2999

struct end {
	struct sockaddr_in address;
	int fd;
};

static struct end open_end(const char *namespace_file, const char *address)
{
	struct end end = { .address = { AF_INET, htons(PORT) } };
	const struct timeval timeout = { .tv_sec = 10 };
	int namespace = open(namespace_file, O_RDONLY);

	if (namespace < 0 || setns(namespace, CLONE_NEWNET))
		err(EXIT_FAILURE, "%s", namespace_file);
	close(namespace);

	if (!inet_aton(address, &end.address.sin_addr))
		errx(EXIT_FAILURE, "%s is not an IPv4 address", address);
	end.fd = socket(AF_INET, SOCK_DGRAM, 0);
	if (end.fd < 0 ||
	    setsockopt(end.fd, SOL_SOCKET, SO_RCVTIMEO, &timeout,
		       sizeof(timeout)) ||
	    bind(end.fd, (struct sockaddr *)&end.address, sizeof(end.address)))
		err(EXIT_FAILURE, "%s", address);
	return end;
}

static void transfer(const struct end *from, const struct end *to, ssize_t size)
{
	static char sent[MAX_SIZE], received[MAX_SIZE + 1];
	const char *receiver = inet_ntoa(to->address.sin_addr);
	ssize_t got;

	for (ssize_t i = 0; i < size; i++)
		sent[i] = size + i % 251;
	if (sendto(from->fd, sent, size, 0, (struct sockaddr *)&to->address,
		   sizeof(to->address)) != size)
		err(EXIT_FAILURE, "cannot send %zd bytes to %s", size,
		    receiver);

	got = recv(to->fd, received, sizeof(received), 0);
	if (got < 0)
		err(EXIT_FAILURE, "%zd bytes did not reach %s", size, receiver);
	if (got != size || memcmp(sent, received, size))
		errx(EXIT_FAILURE, "%zd bytes reached %s altered", size,
		     receiver);
}

int main(int argc, char **argv)
{
	int step = argc == 6 ? atoi(argv[1]) : 0;
	unsigned int sizes = 0;
	struct end left, right;

	if (step < 1)
		errx(2,
		     "usage: STEP NAMESPACE_FILE ADDRESS NAMESPACE_FILE ADDRESS");
	left = open_end(argv[2], argv[3]);
	right = open_end(argv[4], argv[5]);

	for (ssize_t size = 0; size <= MAX_SIZE;
	     size += size < MTU ? step : FRAGMENTED_STEP) {
		transfer(&left, &right, size);
		transfer(&right, &left, size);
		sizes++;
	}
	printf("%u\n", sizes);
	return 0;
}
