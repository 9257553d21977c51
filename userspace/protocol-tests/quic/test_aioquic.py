# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Both versions and every suite, with aioquic on one side and then on the other."""

import datetime
import io
import random
import ssl

import pytest
from aioquic.buffer import Buffer
from aioquic.quic import crypto, packet
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.connection import QuicConnection
from aioquic.quic.events import StreamDataReceived
from aioquic.tls import CipherSuite
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

TAG = bytes(16)
CID_LENGTH = 8
CLIENT, SERVER = 0, 1
INITIAL_SUITE = 0x1301
MAX_PACKET_SIZE = 65527
RETRY_OVERHEAD = 7 + 2 * CID_LENGTH + len(TAG)
# In the order of enum weft_quic_type.
TYPES = "INITIAL", "ZERO_RTT", "HANDSHAKE", "RETRY", "ONE_RTT", "VERSION_NEGOTIATION"

each_version = pytest.mark.parametrize("version", [1, 0x6B3343CF])
each_suite = pytest.mark.parametrize("suite", [0x1301, 0x1302, 0x1303])


def parse(weft, datagram):
    """Compares the two parsers. Returns aioquic's header, and where the number starts."""
    buffer = Buffer(data=datagram)
    theirs = packet.pull_quic_header(buffer, CID_LENGTH)
    dcid, scid, token, *numbers = weft("parse", datagram, CID_LENGTH)
    kind, version, offset, length = map(int.from_bytes, numbers)

    assert (dcid, scid, token) == (theirs.destination_cid, theirs.source_cid, theirs.token)
    assert (TYPES[kind], version) == (theirs.packet_type.name, theirs.version or 0)
    assert length == theirs.packet_length
    assert offset == (0 if TYPES[kind] in ("RETRY", "VERSION_NEGOTIATION") else buffer.tell())
    return theirs, offset


def unprotect(weft, wire, offset, expected):
    header, frames, *numbers = weft("unprotect", wire, offset, expected)
    return header, frames, *map(int.from_bytes, numbers)


def exchange(weft, theirs, rng, first):
    """One packet each way, with a number of each length."""
    for size in range(1, 5):
        number = rng.getrandbits(rng.randint(8, 62))
        expected = max(0, number - rng.randrange(128))
        start = bytes([first | size - 1]) + rng.randbytes(rng.randrange(40))
        header = start + number.to_bytes(8)[-size:]
        frames = rng.randbytes(rng.choice((4 - size, rng.randrange(4, 1400))))

        wire = theirs.encrypt_packet(header, frames, number)
        assert unprotect(weft, wire, len(start), expected) == (header, frames, number, 0)

        (ours,) = weft("protect", start + bytes(size) + frames + TAG, len(start), number)
        assert ours == wire
        assert theirs.decrypt_packet(ours, len(start), expected) == (header, frames, number, False)


@each_version
@pytest.mark.parametrize("sender", [CLIENT, SERVER])
def test_initial_keys(weft, version, sender):
    rng = random.Random(version + sender)
    for length in 0, 8, 20:
        dcid, pair = rng.randbytes(length), crypto.CryptoPair()
        pair.setup_initial(dcid, is_client=sender == CLIENT, version=version)
        weft("set_keys", version, INITIAL_SUITE, *weft("initial_secret", version, sender, dcid))
        exchange(weft, pair.send, rng, 0xC0)


@each_version
@each_suite
def test_packets_and_key_updates(weft, version, suite):
    rng, theirs = random.Random(version + suite), crypto.CryptoContext()
    secret = rng.randbytes(48 if suite == 0x1302 else 32)
    theirs.setup(cipher_suite=CipherSuite(suite), secret=secret, version=version)
    weft("set_keys", version, suite, secret)
    exchange(weft, theirs, rng, 0xE0)

    for _ in range(5):
        exchange(weft, theirs, rng, 0x40 | theirs.key_phase << 2)
        crypto.apply_key_phase(theirs, crypto.next_key_phase(theirs), "test")
        header = bytes([0x40 | theirs.key_phase << 2, 7])
        wire = theirs.encrypt_packet(header, b"new", 7)
        assert unprotect(weft, wire, 1, 0) == (header, b"new", 7, 1)
        weft("update_keys")


@each_version
def test_retry(weft, version):
    rng = random.Random(version)
    for length in range(21):
        scid, dcid, odcid = rng.randbytes(20 - length), rng.randbytes(8), rng.randbytes(length)
        token = rng.randbytes(1 + 45 * length)
        wire = packet.encode_quic_retry(version, scid, dcid, odcid, token, length % 16)
        parse(weft, wire)
        weft("verify_retry", wire, odcid)
        assert weft("tag_retry", wire[: -len(TAG)] + TAG, odcid) == [wire]


@each_version
@pytest.mark.parametrize("token_length", [986, 1200, 4096, 9000, MAX_PACKET_SIZE - RETRY_OVERHEAD])
def test_long_retry(weft, version, token_length):
    token, odcid = random.Random(token_length).randbytes(token_length), b"O" * 8
    wire = packet.encode_quic_retry(version, b"S" * 8, b"D" * 8, odcid, token)
    assert len(wire) == RETRY_OVERHEAD + token_length
    weft("verify_retry", wire, odcid)
    assert weft("tag_retry", wire[: -len(TAG)] + TAG, odcid) == [wire]


def test_version_negotiation(weft):
    parse(weft, packet.encode_quic_version_negotiation(b"source", b"destination", [1, 2]))


def endpoints(version, suite, secrets):
    key, name = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    both = {"supported_versions": [version], "cipher_suites": [CipherSuite(suite)]}
    both["secrets_log_file"] = secrets

    client = QuicConnection(configuration=QuicConfiguration(verify_mode=ssl.CERT_NONE, **both))
    own = {"certificate": builder.sign(key, None), "private_key": key}
    server = QuicConnection(
        configuration=QuicConfiguration(is_client=False, **own, **both),
        original_destination_connection_id=client.original_destination_connection_id,
    )
    return client, server


@each_version
@each_suite
def test_a_whole_connection(weft, version, suite):
    """In memory. Weft opens each packet on its way, and protects it again."""
    log = io.StringIO()
    client, server = ends = endpoints(version, suite, log)
    odcid, seen = client.original_destination_connection_id, []

    def set_keys(sender, kind):
        if kind == "INITIAL":
            (secret,) = weft("initial_secret", version, sender, odcid)
            return weft("set_keys", version, INITIAL_SUITE, secret)
        level = "HANDSHAKE_TRAFFIC_SECRET" if kind == "HANDSHAKE" else "TRAFFIC_SECRET_0"
        secrets = dict(line.split()[::2] for line in log.getvalue().splitlines())
        secret = secrets[f"{('CLIENT', 'SERVER')[sender]}_{level}"]
        return weft("set_keys", version, suite, bytes.fromhex(secret))

    def relay(sender, datagram):
        relayed, kinds = b"", []
        # Zeroes may pad a datagram.
        while any(rest := datagram[len(relayed) :]):
            theirs, offset = parse(weft, rest)
            kinds.append(theirs.packet_type.name)
            set_keys(sender, kinds[-1])
            header, frames, number, _ = unprotect(weft, rest[: theirs.packet_length], offset, 0)
            relayed += weft("protect", header + frames + TAG, offset, number)[0]
        seen.append(kinds)
        return relayed + rest

    address = "in memory", 0
    client.connect(address, now=0)
    client.send_stream_data(0, bytes(range(256)) * 10, end_stream=True)
    for turn in range(12):
        sender, now = turn % 2, turn / 100
        for datagram, _ in ends[sender].datagrams_to_send(now):
            ends[1 - sender].receive_datagram(relay(sender, datagram), address, now)

    events = (each for each in iter(server.next_event, None) if type(each) is StreamDataReceived)
    assert b"".join(event.data for event in events) == bytes(range(256)) * 10
    assert ["INITIAL", "HANDSHAKE", "ONE_RTT"] in seen
