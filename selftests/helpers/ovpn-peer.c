// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Gives an ovpn interface its peer and keys, as OpenVPN does after a handshake.
 * The peer lasts as long as its UDP socket, so a child stays to hold that, and
 * its process ID is printed. Each key is 32 bytes and then 8 of nonce, in hex.
 *
 * Usage: ovpn-peer INTERFACE PEER_ADDRESS aes|chacha SEND_KEY RECEIVE_KEY
 */

#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <linux/genetlink.h>
#include <net/if.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PORT 1194
#define PEER_ID 1
#define KEY_SIZE 32
#define NONCE_TAIL_SIZE 8
#define MAX_ATTRIBUTES_SIZE 4096

/* From <linux/ovpn.h>, which is newer than this machine's headers. */
enum {
	OVPN_CMD_PEER_NEW = 1,
	OVPN_CMD_KEY_NEW = 6
};
enum {
	OVPN_A_IFINDEX = 1,
	OVPN_A_PEER,
	OVPN_A_KEYCONF
};
enum {
	OVPN_A_PEER_ID = 1,
	OVPN_A_PEER_REMOTE_IPV4,
	OVPN_A_PEER_REMOTE_PORT = 5,
	OVPN_A_PEER_SOCKET,
};
enum {
	OVPN_A_KEYCONF_PEER_ID = 1,
	OVPN_A_KEYCONF_SLOT,
	OVPN_A_KEYCONF_KEY_ID,
	OVPN_A_KEYCONF_CIPHER_ALG,
	OVPN_A_KEYCONF_ENCRYPT_DIR,
	OVPN_A_KEYCONF_DECRYPT_DIR,
};
enum {
	OVPN_A_KEYDIR_CIPHER_KEY = 1,
	OVPN_A_KEYDIR_NONCE_TAIL
};
enum {
	OVPN_CIPHER_ALG_AES_GCM = 1,
	OVPN_CIPHER_ALG_CHACHA20_POLY1305
};
enum {
	OVPN_KEY_SLOT_PRIMARY
};

struct attributes {
	char bytes[MAX_ATTRIBUTES_SIZE];
	size_t len;
};

struct message {
	struct nlmsghdr header;
	union {
		struct nlmsgerr verdict;
		struct {
			struct genlmsghdr generic;
			char attributes[MAX_ATTRIBUTES_SIZE];
		};
	};
};

static void put(struct attributes *list, int type, const void *value,
		size_t len)
{
	const struct nlattr header = { NLA_HDRLEN + len, type };

	memcpy(list->bytes + list->len, &header, sizeof(header));
	memcpy(list->bytes + list->len + NLA_HDRLEN, value, len);
	list->len += NLA_ALIGN(header.nla_len);
}

static void put_u32(struct attributes *list, int type, uint32_t value)
{
	put(list, type, &value, sizeof(value));
}

static void nest(struct attributes *list, int type,
		 const struct attributes *inner)
{
	put(list, type | NLA_F_NESTED, inner->bytes, inner->len);
}

/* Returns the kernel's first answer, unless that is an error. */
static struct message ask(int family, int command,
			  const struct attributes *list)
{
	struct message message = {
		.header = { NLMSG_LENGTH(GENL_HDRLEN + list->len), family,
			    NLM_F_REQUEST | NLM_F_ACK },
		.generic = { command, 1 },
	};
	int fd = socket(AF_NETLINK, SOCK_RAW, NETLINK_GENERIC);

	memcpy(message.attributes, list->bytes, list->len);
	if (send(fd, &message, message.header.nlmsg_len, 0) < 0 ||
	    recv(fd, &message, sizeof(message), 0) < 0)
		err(EXIT_FAILURE, "netlink");
	if (message.header.nlmsg_type == NLMSG_ERROR && message.verdict.error) {
		errno = -message.verdict.error;
		err(EXIT_FAILURE, "command %d of family %d", command, family);
	}
	close(fd);
	return message;
}

static int find_family(const char *name)
{
	struct attributes list = {};
	struct message answer;
	struct nlattr header;
	uint16_t family;

	put(&list, CTRL_ATTR_FAMILY_NAME, name, strlen(name) + 1);
	answer = ask(GENL_ID_CTRL, CTRL_CMD_GETFAMILY, &list);
	for (char *at = answer.attributes;; at += NLA_ALIGN(header.nla_len)) {
		memcpy(&header, at, sizeof(header));
		if (header.nla_type == CTRL_ATTR_FAMILY_ID) {
			memcpy(&family, at + NLA_HDRLEN, sizeof(family));
			return family;
		}
	}
}

static void configure(const char *interface, int command, int type,
		      const struct attributes *settings)
{
	struct attributes list = {};

	put_u32(&list, OVPN_A_IFINDEX, if_nametoindex(interface));
	nest(&list, type, settings);
	ask(find_family("ovpn"), command, &list);
}

static void add_peer(const char *interface, const char *peer_address)
{
	const struct sockaddr_in local = { AF_INET, htons(PORT) };
	int fd = socket(AF_INET, SOCK_DGRAM, 0);
	struct attributes peer = {};

	if (bind(fd, &local, sizeof(local)))
		err(EXIT_FAILURE, "port %d", PORT);
	put_u32(&peer, OVPN_A_PEER_ID, PEER_ID);
	put_u32(&peer, OVPN_A_PEER_REMOTE_IPV4, inet_addr(peer_address));
	put(&peer, OVPN_A_PEER_REMOTE_PORT, &local.sin_port,
	    sizeof(local.sin_port));
	put_u32(&peer, OVPN_A_PEER_SOCKET, fd);
	configure(interface, OVPN_CMD_PEER_NEW, OVPN_A_PEER, &peer);
}

static void put_key(struct attributes *list, int direction, const char *hex)
{
	unsigned char bytes[KEY_SIZE + NONCE_TAIL_SIZE];
	struct attributes key = {};

	for (size_t i = 0; i < sizeof(bytes); i++)
		if (strlen(hex) != 2 * sizeof(bytes) ||
		    sscanf(hex + 2 * i, "%2hhx", &bytes[i]) != 1)
			errx(2, "a key is %zu bytes in hex", sizeof(bytes));
	put(&key, OVPN_A_KEYDIR_CIPHER_KEY, bytes, KEY_SIZE);
	put(&key, OVPN_A_KEYDIR_NONCE_TAIL, bytes + KEY_SIZE, NONCE_TAIL_SIZE);
	nest(list, direction, &key);
}

static void add_keys(const char *interface, int cipher, const char *send_key,
		     const char *receive_key)
{
	struct attributes keys = {};

	put_u32(&keys, OVPN_A_KEYCONF_PEER_ID, PEER_ID);
	put_u32(&keys, OVPN_A_KEYCONF_SLOT, OVPN_KEY_SLOT_PRIMARY);
	put_u32(&keys, OVPN_A_KEYCONF_KEY_ID, 0);
	put_u32(&keys, OVPN_A_KEYCONF_CIPHER_ALG, cipher);
	put_key(&keys, OVPN_A_KEYCONF_ENCRYPT_DIR, send_key);
	put_key(&keys, OVPN_A_KEYCONF_DECRYPT_DIR, receive_key);
	configure(interface, OVPN_CMD_KEY_NEW, OVPN_A_KEYCONF, &keys);
}

int main(int argc, char **argv)
{
	pid_t holder;

	if (argc != 6 || (strcmp(argv[3], "aes") && strcmp(argv[3], "chacha")))
		errx(2,
		     "usage: INTERFACE PEER_ADDRESS aes|chacha SEND_KEY RECEIVE_KEY");
	add_peer(argv[1], argv[2]);
	add_keys(argv[1],
		 strcmp(argv[3], "aes") ? OVPN_CIPHER_ALG_CHACHA20_POLY1305 :
					  OVPN_CIPHER_ALG_AES_GCM,
		 argv[4], argv[5]);

	holder = fork();
	if (holder < 0)
		err(EXIT_FAILURE, "fork");
	if (!holder) {
		close(STDOUT_FILENO);
		pause();
	}
	printf("%d\n", holder);
	return 0;
}
