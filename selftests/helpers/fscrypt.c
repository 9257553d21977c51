// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * "unlock" gives a directory's file system the tests' key, which is public, and
 * has the directory encrypted in that mode if it is new. "decrypt" prints a file
 * without fscrypt: from its blocks on the device, through the named driver.
 *
 * Usage: fscrypt unlock xts|adiantum DIRECTORY
 *        fscrypt decrypt xts|adiantum FILE DEVICE DRIVER
 */

#include <endian.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/fscrypt.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "af-alg.h"

#define FS_BLOCK_SIZE 4096
#define FILE_NONCE_SIZE 16
#define MAX_IV_SIZE 32

struct mode {
	const char *name;
	int contents, filenames;
	size_t key_size, iv_size;
};

static const struct mode modes[] = {
	{ "xts", FSCRYPT_MODE_AES_256_XTS, FSCRYPT_MODE_AES_256_CTS, 64, 16 },
	{ "adiantum", FSCRYPT_MODE_ADIANTUM, FSCRYPT_MODE_ADIANTUM, 32, 32 },
};

static const unsigned char master_key[FSCRYPT_MAX_KEY_SIZE] = "Weft's tests";

static int open_or_exit(const char *path, int flags)
{
	int fd = open(path, O_RDONLY | flags);

	if (fd < 0)
		err(EXIT_FAILURE, "%s", path);
	return fd;
}

static void unlock(const struct mode *mode, const char *directory)
{
	struct fscrypt_policy_v2 policy = { FSCRYPT_POLICY_V2, mode->contents,
					    mode->filenames };
	union {
		struct fscrypt_add_key_arg key;
		char room[sizeof(struct fscrypt_add_key_arg) +
			  sizeof(master_key)];
	} add = {};
	int fd = open_or_exit(directory, O_DIRECTORY);

	add.key.key_spec.type = FSCRYPT_KEY_SPEC_TYPE_IDENTIFIER;
	add.key.raw_size = sizeof(master_key);
	memcpy(add.key.raw, master_key, sizeof(master_key));
	if (ioctl(fd, FS_IOC_ADD_ENCRYPTION_KEY, &add))
		err(EXIT_FAILURE, "cannot add the key");
	memcpy(policy.master_key_identifier, add.key.key_spec.u.identifier,
	       FSCRYPT_KEY_IDENTIFIER_SIZE);
	if (ioctl(fd, FS_IOC_SET_ENCRYPTION_POLICY, &policy))
		err(EXIT_FAILURE, "cannot set the policy");
}

/* One block of HKDF-SHA512, as in Documentation/filesystems/fscrypt.rst. */
static void derive_file_key(unsigned char key[SHA512_DIGEST_LENGTH], int file)
{
	enum {
		PER_FILE_KEY = 2
	};
	struct {
		char prefix[sizeof("fscrypt")], context, nonce[FILE_NONCE_SIZE],
			counter;
	} info = { "fscrypt", PER_FILE_KEY, .counter = 1 };
	unsigned char extracted[SHA512_DIGEST_LENGTH];

	if (ioctl(file, FS_IOC_GET_ENCRYPTION_NONCE, info.nonce))
		err(EXIT_FAILURE, "cannot get the file's nonce");
	HMAC(EVP_sha512(), "", 0, master_key, sizeof(master_key), extracted,
	     NULL);
	HMAC(EVP_sha512(), extracted, sizeof(extracted), (unsigned char *)&info,
	     sizeof(info), key, NULL);
}

/* The IV is the block's number in the file. */
static void decrypt_block(int driver, void *block, uint64_t number,
			  size_t iv_size)
{
	struct {
		struct cmsghdr operation_header;
		uint32_t operation;
		struct cmsghdr iv_header;
		uint32_t iv_size;
		char iv[MAX_IV_SIZE];
	} control = {
		{ CMSG_LEN(sizeof(uint32_t)), SOL_ALG, ALG_SET_OP },
		ALG_OP_DECRYPT,
		{ CMSG_LEN(sizeof(uint32_t) + iv_size), SOL_ALG, ALG_SET_IV },
		iv_size,
	};
	const struct msghdr request = {
		.msg_iov = &(struct iovec){ block, FS_BLOCK_SIZE },
		.msg_iovlen = 1,
		.msg_control = &control,
		.msg_controllen = CMSG_SPACE(sizeof(uint32_t)) +
				  control.iv_header.cmsg_len,
	};

	number = htole64(number);
	memcpy(control.iv, &number, sizeof(number));
	if (sendmsg(driver, &request, 0) != FS_BLOCK_SIZE ||
	    read(driver, block, FS_BLOCK_SIZE) != FS_BLOCK_SIZE)
		err(EXIT_FAILURE, "cannot decrypt a block");
}

static void decrypt(const struct mode *mode, const char *path,
		    const char *device_path, const char *driver_name)
{
	static _Alignas(FS_BLOCK_SIZE) char block[FS_BLOCK_SIZE];
	int file = open_or_exit(path, 0), driver;
	int device = open_or_exit(device_path, O_DIRECT);
	off_t blocks = lseek(file, 0, SEEK_END) / FS_BLOCK_SIZE;
	unsigned char key[SHA512_DIGEST_LENGTH];

	derive_file_key(key, file);
	driver = open_driver("skcipher", driver_name, key, mode->key_size);
	for (int number = 0; number < blocks; number++) {
		int place = number;

		if (ioctl(file, FIBMAP, &place) ||
		    pread(device, block, sizeof(block),
			  (off_t)place * FS_BLOCK_SIZE) != FS_BLOCK_SIZE)
			err(EXIT_FAILURE, "cannot read block %d", number);
		decrypt_block(driver, block, number, mode->iv_size);
		fwrite(block, sizeof(block), 1, stdout);
	}
}

static const struct mode *find_mode(const char *name)
{
	for (size_t i = 0; i < sizeof(modes) / sizeof(*modes); i++)
		if (!strcmp(name, modes[i].name))
			return &modes[i];
	errx(2, "there is no mode '%s'", name);
}

int main(int argc, char **argv)
{
	if (argc == 4 && !strcmp(argv[1], "unlock"))
		unlock(find_mode(argv[2]), argv[3]);
	else if (argc == 6 && !strcmp(argv[1], "decrypt"))
		decrypt(find_mode(argv[2]), argv[3], argv[4], argv[5]);
	else
		errx(2,
		     "usage: unlock MODE DIRECTORY | decrypt MODE FILE DEVICE DRIVER");
	return 0;
}
