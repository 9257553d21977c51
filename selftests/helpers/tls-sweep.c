// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Sends TLS records of many sizes both ways between two sockets, and checks each
 * on arrival. OpenSSL shakes hands, and then the kernel takes over the near
 * end's records. The far end's stay with OpenSSL, or go to the kernel too. With
 * "card", OpenSSL's reach the near end partly decrypted: see selftests/tls-card.
 *
 * It prints "ready" once the far end is set up, and waits for a line of input
 * before it sets up the near one. Last, it prints how many went each way.
 *
 * The cipher suite has OpenSSL's name, which starts with TLS_ for TLS 1.3 and
 * otherwise means TLS 1.2. The address must lead back to this machine.
 *
 * Usage: tls-sweep STEP CIPHER_SUITE openssl|kernel|card ADDRESS
 */

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/tls.h>
#include <netinet/tcp.h>
#include <string.h>

#include "tls/end.h"

/* Among the large sizes, a few will do. */
#define DENSE_SIZES 1024
#define SPARSE_STEP 997

static struct end near = { .secret_label = "CLIENT_TRAFFIC_SECRET_0 " };
static struct end far = { .secret_label = "SERVER_TRAFFIC_SECRET_0 " };

static void connect_ends(const char *host)
{
	struct sockaddr_in address = { AF_INET };
	int listener = socket(AF_INET, SOCK_STREAM, 0);
	socklen_t len = sizeof(address);

	near.fd = socket(AF_INET, SOCK_STREAM, 0);
	require(!bind(listener, &address, len) && !listen(listener, 1) &&
			!getsockname(listener, &address, &len) &&
			inet_aton(host, &address.sin_addr) &&
			!connect(near.fd, &address, len),
		"connect");
	far.fd = accept(listener, NULL, NULL);
	require(far.fd >= 0, "accept");
}

static void note_secret(const SSL *ssl, const char *line)
{
	struct end *end = SSL_get_app_data(ssl);

	if (!strncmp(line, end->secret_label, strlen(end->secret_label)))
		end->secret = OPENSSL_hexstr2buf(strrchr(line, ' ') + 1,
						 &end->secret_len);
}

/* With a certificate made on the spot, which the client does not check. */
static SSL_CTX *make_context(const char *suite)
{
	EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");
	SSL_CTX *context = SSL_CTX_new(TLS_method());
	const bool is_tls13 = !strncmp(suite, "TLS_", strlen("TLS_"));
	const int version = is_tls13 ? TLS1_3_VERSION : TLS1_2_VERSION;
	X509 *certificate = X509_new();

	require(key && context && certificate &&
			X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
			X509_gmtime_adj(X509_getm_notAfter(certificate), 0) &&
			X509_set_pubkey(certificate, key) &&
			X509_sign(certificate, key, NULL) &&
			SSL_CTX_use_cert_and_key(context, certificate, key,
						 NULL, 1),
		"make a certificate");
	/* A ticket would be a record that the kernel has not counted. */
	require(SSL_CTX_set_min_proto_version(context, version) &&
			SSL_CTX_set_max_proto_version(context, version) &&
			(is_tls13 ? SSL_CTX_set_ciphersuites(context, suite) :
				    SSL_CTX_set_cipher_list(context, suite)) &&
			SSL_CTX_set_num_tickets(context, 0),
		"choose the cipher suite");
	SSL_CTX_set_keylog_callback(context, note_secret);
	return context;
}

static void start_end(struct end *end, SSL_CTX *context)
{
	const struct timeval timeout = { .tv_sec = 10 };
	const int on = 1;

	end->ssl = SSL_new(context);
	require(end->ssl && SSL_set_fd(end->ssl, end->fd) &&
			SSL_set_app_data(end->ssl, end) &&
			!setsockopt(end->fd, SOL_TCP, TCP_NODELAY, &on,
				    sizeof(on)) &&
			!setsockopt(end->fd, SOL_SOCKET, SO_RCVTIMEO, &timeout,
				    sizeof(timeout)),
		"set up a socket");
}

/* Goes on until it needs the other end, and returns whether it has finished. */
static bool advance_handshake(struct end *end)
{
	int result;

	fcntl(end->fd, F_SETFL, O_NONBLOCK);
	result = SSL_do_handshake(end->ssl);
	require(result == 1 ||
			SSL_get_error(end->ssl, result) == SSL_ERROR_WANT_READ,
		"shake hands");
	fcntl(end->fd, F_SETFL, 0);
	return result == 1;
}

static void hand_to_kernel(struct end *end, const struct end *peer)
{
	require(!setsockopt(end->fd, SOL_TCP, TCP_ULP, "tls", sizeof("tls")) &&
			!set_keys(end->fd, TLS_TX, end) &&
			!set_keys(end->fd, TLS_RX, peer),
		"give the kernel its keys");
	end->in_kernel = true;
}

static void transfer(const struct end *from, const struct end *to, int size)
{
	static char sent[MAX_RECORD_SIZE], received[MAX_RECORD_SIZE + 1];
	int result;

	for (int i = 0; i < size; i++)
		sent[i] = size + i % 251;
	if (from->in_kernel)
		result = send(from->fd, sent, size, 0);
	else if (from->through_card)
		result = send_partly_decrypted(from, sent, size);
	else
		result = SSL_write(from->ssl, sent, size);
	require(result == size, "send a record");

	result = to->in_kernel ? recv(to->fd, received, sizeof(received), 0) :
				 SSL_read(to->ssl, received, sizeof(received));
	require(result > 0, "receive a record");
	if (result != size || memcmp(sent, received, size))
		errx(EXIT_FAILURE, "a record of %d bytes arrived altered",
		     size);
}

int main(int argc, char **argv)
{
	int step = argc == 5 ? atoi(argv[1]) : 0;
	unsigned int records = 0;
	SSL_CTX *context;

	if (step < 1 || (strcmp(argv[3], "openssl") &&
			 strcmp(argv[3], "kernel") && strcmp(argv[3], "card")))
		errx(2, "usage: STEP CIPHER_SUITE openssl|kernel|card ADDRESS");
	context = make_context(argv[2]);
	connect_ends(argv[4]);
	start_end(&near, context);
	start_end(&far, context);
	SSL_set_connect_state(near.ssl);
	SSL_set_accept_state(far.ssl);
	while (!advance_handshake(&near) + !advance_handshake(&far))
		;

	far.through_card = !strcmp(argv[3], "card");
	if (!strcmp(argv[3], "kernel"))
		hand_to_kernel(&far, &near);
	puts("ready");
	require(!fflush(stdout) && getchar() == '\n', "go on");
	hand_to_kernel(&near, &far);

	for (int size = MAX_RECORD_SIZE; size > 0;
	     size -= size > DENSE_SIZES + SPARSE_STEP ? SPARSE_STEP : step) {
		transfer(&near, &far, size);
		transfer(&far, &near, size);
		records++;
	}
	printf("%u\n", records);
	return 0;
}
