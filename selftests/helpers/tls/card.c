// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A card that loses and finds its place in the stream decrypts some segments of
 * a record and not others. The mock has no cipher, so the sender puts the
 * plaintext in those segments, and marks them.
 */

#include <linux/sockios.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../../tls-card/mark.h"
#include "end.h"

#define TEXT_OFFSET (SSL3_RT_HEADER_LENGTH + EVP_GCM_TLS_EXPLICIT_IV_LEN)
#define OVERHEAD (TEXT_OFFSET + EVP_GCM_TLS_TAG_LEN)
#define NR_SEGMENTS 3
/* Each choice of segments, but for none and all. */
#define NR_CHOICES ((1 << NR_SEGMENTS) - 2)

static void seal(char *record, SSL *ssl, const char *text, int size)
{
	BIO *memory = BIO_new(BIO_s_mem());

	require(memory, "make a buffer");
	SSL_set0_wbio(ssl, memory);
	require(SSL_write(ssl, text, size) == size &&
			BIO_read(memory, record, OVERHEAD + size) ==
				OVERHEAD + size,
		"encrypt a record");
}

static void send_segment(int fd, const char *bytes, int len, bool decrypted)
{
	const int mark = decrypted ? TLS_CARD_DECRYPTED_MARK : 0;
	int unsent;

	require(!setsockopt(fd, SOL_SOCKET, SO_MARK, &mark, sizeof(mark)) &&
			send(fd, bytes, len, MSG_EOR) == len,
		"send a segment");
	/* A segment takes the mark that the socket has when it leaves. */
	while (!ioctl(fd, SIOCOUTQNSD, &unsent) && unsent)
		usleep(1000);
}

int send_partly_decrypted(const struct end *from, const char *text, int size)
{
	static char record[OVERHEAD + MAX_RECORD_SIZE];
	static unsigned int records;
	const unsigned int choice = 1 + records++ % NR_CHOICES;
	/* In the text. The first segment has the header too, the last the tag. */
	const int cuts[NR_SEGMENTS + 1] = { 0, size / 3, size - size / 3,
					    size };
	int sent = 0;

	seal(record, from->ssl, text, size);
	for (int i = 0; i < NR_SEGMENTS; i++) {
		const int end = cuts[i + 1] +
				(i == NR_SEGMENTS - 1 ? OVERHEAD : TEXT_OFFSET);
		const bool decrypted = choice >> i & 1;

		if (decrypted)
			memcpy(record + TEXT_OFFSET + cuts[i], text + cuts[i],
			       cuts[i + 1] - cuts[i]);
		send_segment(from->fd, record + sent, end - sent, decrypted);
		sent = end;
	}
	return size;
}
