// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Turns fs-verity on for a file of whole blocks. Then it builds the file's tree
 * again, through the named driver, and fails unless that gives the same digest.
 *
 * Usage: enable-verity FILE sha256|sha512 DRIVER
 */

#include <endian.h>
#include <fcntl.h>
#include <linux/fsverity.h>
#include <stdbool.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "af-alg.h"

#define LOG_BLOCK_SIZE 12
#define BLOCK_SIZE (1 << LOG_BLOCK_SIZE)
#define MAX_DIGEST_SIZE 64

struct hash {
	int driver;
	ssize_t size;
};

static void digest(const struct hash *hash, void *out, const void *bytes,
		   ssize_t len)
{
	if (write(hash->driver, bytes, len) != len ||
	    read(hash->driver, out, hash->size) != hash->size)
		err(EXIT_FAILURE, "cannot hash");
}

/* Each level of the tree overwrites the one below it. */
static void find_root(const struct hash *hash, void *root, char *level,
		      size_t len)
{
	while (len > BLOCK_SIZE) {
		const size_t blocks = len / BLOCK_SIZE;

		for (size_t i = 0; i < blocks; i++)
			digest(hash, level + i * hash->size,
			       level + i * BLOCK_SIZE, BLOCK_SIZE);
		for (len = blocks * hash->size; len % BLOCK_SIZE; len++)
			level[len] = 0;
	}
	digest(hash, root, level, BLOCK_SIZE);
}

static bool digest_is_right(const struct fsverity_digest *measured,
			    const char *driver, char *content, size_t len)
{
	const struct hash hash = { open_driver("hash", driver, NULL, 0),
				   measured->digest_size };
	struct fsverity_descriptor descriptor = {
		.version = 1,
		.hash_algorithm = measured->digest_algorithm,
		.log_blocksize = LOG_BLOCK_SIZE,
		.data_size = htole64(len),
	};
	char expected[MAX_DIGEST_SIZE];

	find_root(&hash, descriptor.root_hash, content, len);
	digest(&hash, expected, &descriptor, sizeof(descriptor));
	return !memcmp(measured->digest, expected, hash.size);
}

int main(int argc, char **argv)
{
	struct fsverity_enable_arg settings = { .version = 1,
						.block_size = BLOCK_SIZE };
	union {
		struct fsverity_digest digest;
		char room[sizeof(struct fsverity_digest) + MAX_DIGEST_SIZE];
	} measured = { .digest.digest_size = MAX_DIGEST_SIZE };
	char *content;
	off_t len;
	int file;

	if (argc != 4 ||
	    (strcmp(argv[2], "sha256") && strcmp(argv[2], "sha512")))
		errx(2, "usage: FILE sha256|sha512 DRIVER");
	settings.hash_algorithm = strcmp(argv[2], "sha256") ?
					  FS_VERITY_HASH_ALG_SHA512 :
					  FS_VERITY_HASH_ALG_SHA256;

	file = open(argv[1], O_RDONLY);
	len = lseek(file, 0, SEEK_END);
	if (len <= 0 || len % BLOCK_SIZE)
		errx(EXIT_FAILURE, "%s is not a file of whole blocks", argv[1]);
	content = malloc(len);
	if (!content || pread(file, content, len, 0) != len ||
	    ioctl(file, FS_IOC_ENABLE_VERITY, &settings) ||
	    ioctl(file, FS_IOC_MEASURE_VERITY, &measured))
		err(EXIT_FAILURE, "%s", argv[1]);
	if (!digest_is_right(&measured.digest, argv[3], content, len))
		errx(EXIT_FAILURE, "%s gives another digest", argv[3]);
	return 0;
}
