/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/*
 * QUIC's packet protection (RFC 9001, and RFC 9369 for version 2), in
 * weft_protocols.ko. Packets are contiguous, and are changed in place.
 *
 * No function here sleeps or allocates, and one that fails leaves the packet,
 * the keys and its results as they were. Any number of threads may use a set of
 * keys while none changes it.
 *
 * A connection ID may lie in a packet or a secret. Any other overlap with an
 * output, or a length that wraps the address space, gives -EINVAL.
 */
#ifndef _WEFT_QUIC_H
#define _WEFT_QUIC_H

#include <weft/aead.h>
#include <weft/chacha.h>

#define WEFT_QUIC_V1 0x00000001
#define WEFT_QUIC_V2 0x6b3343cf

#define WEFT_QUIC_TAG_SIZE 16
#define WEFT_QUIC_IV_SIZE 12
#define WEFT_QUIC_INITIAL_SECRET_SIZE 32
#define WEFT_QUIC_MAX_SECRET_SIZE 48
#define WEFT_QUIC_MAX_CID_SIZE 20
#define WEFT_QUIC_MAX_NUMBER ((1ULL << 62) - 1)

/* The largest payload of UDP. */
#define WEFT_QUIC_MAX_PACKET_SIZE 65527
/*
 * Only for callers that size a buffer by it, perhaps on their stack. Weft itself
 * takes a Retry of up to WEFT_QUIC_MAX_PACKET_SIZE.
 */
#define WEFT_QUIC_MAX_RETRY_SIZE 1024
/* The number, payload and tag together must reach the end of the sample. */
#define WEFT_QUIC_MIN_PROTECTED_SIZE 20

/**
 * enum weft_quic_suite - a cipher suite, by its number in TLS 1.3
 * @WEFT_QUIC_AES_128_GCM_SHA256: with secrets of 32 bytes. Initial packets
 *	always use it.
 * @WEFT_QUIC_AES_256_GCM_SHA384: with secrets of 48 bytes
 * @WEFT_QUIC_CHACHA20_POLY1305_SHA256: with secrets of 32 bytes
 */
enum weft_quic_suite {
	WEFT_QUIC_AES_128_GCM_SHA256 = 0x1301,
	WEFT_QUIC_AES_256_GCM_SHA384,
	WEFT_QUIC_CHACHA20_POLY1305_SHA256,
};

/**
 * enum weft_quic_sender - whose packets a secret protects
 * @WEFT_QUIC_CLIENT: the client's
 * @WEFT_QUIC_SERVER: the server's
 */
enum weft_quic_sender {
	WEFT_QUIC_CLIENT,
	WEFT_QUIC_SERVER,
};

/**
 * enum weft_quic_type - a kind of packet, however its version encodes that
 * @WEFT_QUIC_INITIAL: has a token, which may be empty
 * @WEFT_QUIC_0RTT: early data
 * @WEFT_QUIC_HANDSHAKE: the rest of the handshake
 * @WEFT_QUIC_RETRY: has a token and a tag, and no packet number
 * @WEFT_QUIC_1RTT: any packet with a short header
 * @WEFT_QUIC_VERSION_NEGOTIATION: a long header with version 0
 * @WEFT_QUIC_UNKNOWN_VERSION: a long header of neither version. As in the last,
 *	only its connection IDs are read, of up to 255 bytes (RFC 8999).
 */
enum weft_quic_type {
	WEFT_QUIC_INITIAL,
	WEFT_QUIC_0RTT,
	WEFT_QUIC_HANDSHAKE,
	WEFT_QUIC_RETRY,
	WEFT_QUIC_1RTT,
	WEFT_QUIC_VERSION_NEGOTIATION,
	WEFT_QUIC_UNKNOWN_VERSION,
};

/**
 * enum weft_quic_key_age - a key's place in the sequence of key updates
 * @WEFT_QUIC_PREVIOUS_KEY: the one before the last update
 * @WEFT_QUIC_CURRENT_KEY: the one that weft_quic_protect() uses
 * @WEFT_QUIC_NEXT_KEY: the one after the next update
 */
enum weft_quic_key_age {
	WEFT_QUIC_PREVIOUS_KEY = -1,
	WEFT_QUIC_CURRENT_KEY,
	WEFT_QUIC_NEXT_KEY,
};

/**
 * struct weft_quic_keys - the keys of one direction at one encryption level
 *
 * It holds the current packet key, and either the next or the previous one. Its
 * owner erases it after use.
 */
struct weft_quic_keys {
	/* private: */
	struct weft_aead_key packet[2]; /* by the Key Phase bit, as is iv */
	union {
		struct weft_aes_key aes;
		u8 chacha[WEFT_CHACHA_KEY_SIZE];
	} header;
	u8 iv[2][WEFT_QUIC_IV_SIZE];
	u8 secret[WEFT_QUIC_MAX_SECRET_SIZE]; /* of the first key not yet made */
	u32 version;
	enum weft_quic_suite suite;
	enum weft_quic_key_age other;
	u8 phase;
	bool updated;
};

/**
 * struct weft_quic_header - what a packet shows without any key
 * @type: its kind
 * @version: from a long header, or else 0
 * @dcid: the Destination Connection ID, inside the packet
 * @dcid_len: its length
 * @scid: the Source Connection ID of a long header, or else NULL
 * @scid_len: its length
 * @token: the token of an Initial or a Retry, or else NULL
 * @token_len: its length
 * @number_offset: where the packet number starts, or 0 if there is none
 * @len: of the whole packet. Any more of the datagram is the next packet.
 */
struct weft_quic_header {
	enum weft_quic_type type;
	u32 version;
	const u8 *dcid;
	size_t dcid_len;
	const u8 *scid;
	size_t scid_len;
	const u8 *token;
	size_t token_len;
	size_t number_offset;
	size_t len;
};

/**
 * struct weft_quic_payload - what the protection of a packet hid
 * @frames: the plaintext, inside the packet
 * @len: its length
 * @number: the whole packet number
 * @key: the one that opened it. After %WEFT_QUIC_NEXT_KEY the peer has updated
 *	its keys, and weft_quic_update_keys() is due in both directions.
 */
struct weft_quic_payload {
	u8 *frames;
	size_t len;
	u64 number;
	enum weft_quic_key_age key;
};

/**
 * weft_quic_initial_secret() - derive the secret of one side's Initial packets
 * @secret: receives it, for weft_quic_setkey()
 * @secret_len: %WEFT_QUIC_INITIAL_SECRET_SIZE
 * @version: %WEFT_QUIC_V1 or %WEFT_QUIC_V2
 * @sender: the side
 * @dcid: the Destination Connection ID of the client's first Initial, or after
 *	a Retry the Source Connection ID of that
 * @dcid_len: at most %WEFT_QUIC_MAX_CID_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown version or side, or a wrong size.
 */
int __must_check weft_quic_initial_secret(u8 *secret, size_t secret_len,
					  u32 version,
					  enum weft_quic_sender sender,
					  const u8 *dcid, size_t dcid_len);

/**
 * weft_quic_setkey() - derive the header key, and the first two packet keys
 * @keys: receives them
 * @version: %WEFT_QUIC_V1 or %WEFT_QUIC_V2
 * @suite: the cipher suite
 * @secret: from TLS, or from weft_quic_initial_secret()
 * @secret_len: as @suite says
 *
 * Context: Any but NMI.
 * Return: 0, or -EINVAL for an unknown version or suite, or a wrong size.
 */
int __must_check weft_quic_setkey(struct weft_quic_keys *keys, u32 version,
				  enum weft_quic_suite suite, const u8 *secret,
				  size_t secret_len);

/**
 * weft_quic_update_keys() - make the next packet key the current one
 * @keys: of 1-RTT packets. They serve no long header afterwards.
 *
 * The previous key stays, for delayed packets. Until weft_quic_discard_key(),
 * packets under the key after the new one are refused (RFC 9001, 6.5).
 *
 * Context: Any but NMI.
 * Return: 0, or -ENOKEY for keys that are zeroed.
 */
int __must_check weft_quic_update_keys(struct weft_quic_keys *keys);

/**
 * weft_quic_discard_key() - replace the previous packet key with the next
 * @keys: from weft_quic_setkey(). If they hold no previous key, nothing changes.
 *
 * A sender calls it right after an update, and a receiver about one probe
 * timeout later.
 *
 * Context: Any but NMI.
 * Return: 0, or -ENOKEY for keys that are zeroed.
 */
int __must_check weft_quic_discard_key(struct weft_quic_keys *keys);

/**
 * weft_quic_parse() - read the header of the first packet in a datagram
 * @header: receives its fields, none of which is authenticated yet
 * @datagram: the datagram, or what earlier packets have left of it
 * @len: at most %WEFT_QUIC_MAX_PACKET_SIZE
 * @short_dcid_len: the length of this endpoint's connection IDs, which a short
 *	header does not state. At most %WEFT_QUIC_MAX_CID_SIZE.
 *
 * The Fixed Bit is the caller's to check, since RFC 9287 lets a peer clear it.
 *
 * Context: Any.
 * Return: 0, -EBADMSG if the packet is truncated or malformed, or -EINVAL for a
 * size over its limit.
 */
int __must_check weft_quic_parse(struct weft_quic_header *header,
				 const u8 *datagram, size_t len,
				 size_t short_dcid_len);

/**
 * weft_quic_protect() - encrypt a packet, and mask its header
 * @packet: the header, room for the packet number, the frames, and room for the
 *	tag. The low two bits of the first byte give the number's length, less one.
 * @len: of all that, up to %WEFT_QUIC_MAX_PACKET_SIZE
 * @number_offset: from 1 to @len - %WEFT_QUIC_MIN_PROTECTED_SIZE
 * @number: at most %WEFT_QUIC_MAX_NUMBER, and never the same twice for @keys
 * @keys: from weft_quic_setkey()
 *
 * It writes the packet number, and in a short header the Key Phase bit. Its path
 * depends on the number's length, but not on the number.
 *
 * Context: Any but NMI.
 * Return: 0; -EINVAL for a size or number out of range, or a long header with
 * updated keys; or -ENOKEY for keys that are zeroed.
 */
int __must_check weft_quic_protect(u8 *packet, size_t len, size_t number_offset,
				   u64 number,
				   const struct weft_quic_keys *keys);

/**
 * weft_quic_unprotect() - unmask a packet's header, and check and decrypt it
 * @payload: receives what was hidden
 * @packet: the packet, which nothing else may read or write during the call
 * @len: from weft_quic_parse()
 * @number_offset: from weft_quic_parse()
 * @expected: one more than the largest number that was received in this packet
 *	number space, or 0 if none was
 * @keys: from weft_quic_setkey()
 *
 * It runs the same instructions whatever the packet number, its length and the
 * Key Phase bit. Afterwards the caller checks the reserved bits, and that the
 * number is no duplicate.
 *
 * Context: Any but NMI.
 * Return: As weft_quic_protect(), but -EBADMSG if the packet was truncated or
 * altered, or is under another key.
 */
int __must_check weft_quic_unprotect(struct weft_quic_payload *payload,
				     u8 *packet, size_t len,
				     size_t number_offset, u64 expected,
				     const struct weft_quic_keys *keys);

/**
 * weft_quic_tag_retry() - write the integrity tag of a Retry
 * @packet: a Retry of either version, which ends with room for the tag
 * @len: at most %WEFT_QUIC_MAX_PACKET_SIZE
 * @odcid: the Destination Connection ID of the Initial that it answers
 * @odcid_len: at most %WEFT_QUIC_MAX_CID_SIZE
 *
 * Context: Any but NMI.
 * Return: 0, -EBADMSG if it is no Retry, or -EINVAL for a size over its limit.
 */
int __must_check weft_quic_tag_retry(u8 *packet, size_t len, const u8 *odcid,
				     size_t odcid_len);

/**
 * weft_quic_verify_retry() - check the integrity tag of a Retry
 * @packet: a Retry of either version
 * @len: at most %WEFT_QUIC_MAX_PACKET_SIZE
 * @odcid: the Destination Connection ID of the Initial that it answers
 * @odcid_len: at most %WEFT_QUIC_MAX_CID_SIZE
 *
 * Context: Any but NMI.
 * Return: As weft_quic_tag_retry(), and -EBADMSG if the tag is wrong.
 */
int __must_check weft_quic_verify_retry(const u8 *packet, size_t len,
					const u8 *odcid, size_t odcid_len);

#endif /* _WEFT_QUIC_H */
