// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Sends TLS 1.3 records of many sizes both ways over loopback, and checks each
 * on arrival. OpenSSL shakes hands, and then the kernel takes over the near
 * end's records. The far end's stay with OpenSSL, or go to the kernel too.
 *
 * It prints "ready" once the far end is set up, and waits for a line of input
 * before it sets up the near one. Last, it prints how many went each way.
 *
 * Usage: tls-sweep STEP CIPHER_SUITE openssl|kernel
 */

#include <arpa/inet.h>
#include <err.h>
#include <fcntl.h>
#include <linux/tls.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/kdf.h>
#include <openssl/ssl.h>
#include <stdbool.h>
#include <string.h>

#define NONCE_SIZE 12
#define MAX_RECORD_SIZE 16384

/* Among the large sizes, a few will do. */
#define DENSE_SIZES 1024
#define SPARSE_STEP 997

struct end {
	int fd;
	SSL *ssl;
	bool in_kernel;
	const char *secret_label; /* in OpenSSL's key log, of what it sends */
	unsigned char *secret;
	long secret_len;
};

static struct end near = { .secret_label = "CLIENT_TRAFFIC_SECRET_0 " };
static struct end far = { .secret_label = "SERVER_TRAFFIC_SECRET_0 " };

static void require(bool success, const char *what)
{
	if (success)
		return;
	ERR_print_errors_fp(stderr);
	err(EXIT_FAILURE, "cannot %s", what);
}

static void connect_ends(void)
{
	struct sockaddr_in address = { AF_INET, 0, { htonl(INADDR_LOOPBACK) } };
	int listener = socket(AF_INET, SOCK_STREAM, 0);
	socklen_t len = sizeof(address);

	near.fd = socket(AF_INET, SOCK_STREAM, 0);
	require(!bind(listener, &address, len) && !listen(listener, 1) &&
			!getsockname(listener, &address, &len) &&
			!connect(near.fd, &address, len),
		"connect over loopback");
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
	require(SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) &&
			SSL_CTX_set_ciphersuites(context, suite) &&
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

/* HKDF-Expand-Label() of RFC 8446, section 7.1, with no context. */
static void derive(unsigned char *out, size_t len, const struct end *sender,
		   const char *label)
{
	const EVP_MD *hash = SSL_CIPHER_get_handshake_digest(
		SSL_get_current_cipher(sender->ssl));
	EVP_PKEY_CTX *kdf = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
	unsigned char info[32] = { 0, len };

	info[2] = sprintf((char *)info + 3, "tls13 %s", label);
	require(kdf && EVP_PKEY_derive_init(kdf) > 0 &&
			EVP_PKEY_CTX_set_hkdf_mode(
				kdf, EVP_KDF_HKDF_MODE_EXPAND_ONLY) > 0 &&
			EVP_PKEY_CTX_set_hkdf_md(kdf, hash) > 0 &&
			EVP_PKEY_CTX_set1_hkdf_key(kdf, sender->secret,
						   sender->secret_len) > 0 &&
			EVP_PKEY_CTX_add1_hkdf_info(kdf, info, info[2] + 4) >
				0 &&
			EVP_PKEY_derive(kdf, out, &len) > 0,
		"expand a secret");
	EVP_PKEY_CTX_free(kdf);
}

/* The kernel has a structure for each cipher. Its salt starts the nonce. */
#define SET_KEYS_AS(type, cipher, fd, direction, sender)                     \
	({                                                                   \
		struct type keys = { { TLS_1_3_VERSION, cipher } };          \
		unsigned char nonce[NONCE_SIZE];                             \
                                                                             \
		derive(keys.key, sizeof(keys.key), sender, "key");           \
		derive(nonce, sizeof(nonce), sender, "iv");                  \
		memcpy(keys.salt, nonce, sizeof(keys.salt));                 \
		memcpy(keys.iv, nonce + sizeof(keys.salt), sizeof(keys.iv)); \
		setsockopt(fd, SOL_TLS, direction, &keys, sizeof(keys));     \
	})

static int set_keys(int fd, int direction, const struct end *sender)
{
	switch (SSL_CIPHER_get_cipher_nid(
		SSL_get_current_cipher(sender->ssl))) {
	case NID_aes_128_gcm:
		return SET_KEYS_AS(tls12_crypto_info_aes_gcm_128,
				   TLS_CIPHER_AES_GCM_128, fd, direction,
				   sender);
	case NID_aes_256_gcm:
		return SET_KEYS_AS(tls12_crypto_info_aes_gcm_256,
				   TLS_CIPHER_AES_GCM_256, fd, direction,
				   sender);
	case NID_chacha20_poly1305:
		return SET_KEYS_AS(tls12_crypto_info_chacha20_poly1305,
				   TLS_CIPHER_CHACHA20_POLY1305, fd, direction,
				   sender);
	}
	errx(EXIT_FAILURE, "the cipher suite is unknown here");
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
	result = from->in_kernel ? send(from->fd, sent, size, 0) :
				   SSL_write(from->ssl, sent, size);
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
	int step = argc == 4 ? atoi(argv[1]) : 0;
	unsigned int records = 0;
	SSL_CTX *context;

	if (step < 1 ||
	    (strcmp(argv[3], "openssl") && strcmp(argv[3], "kernel")))
		errx(2, "usage: STEP CIPHER_SUITE openssl|kernel");
	context = make_context(argv[2]);
	connect_ends();
	start_end(&near, context);
	start_end(&far, context);
	SSL_set_connect_state(near.ssl);
	SSL_set_accept_state(far.ssl);
	/* The server is the last to finish. */
	do
		advance_handshake(&near);
	while (!advance_handshake(&far));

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
