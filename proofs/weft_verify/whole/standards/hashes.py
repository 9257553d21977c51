# SPDX-License-Identifier: GPL-2.0 OR MIT
"""SHA-1 and SHA-2 (FIPS 180-4), SHA-3 and SHAKE (FIPS 202), BLAKE2 (RFC 7693), MD5 (RFC 1321),
HMAC (RFC 2104) and HKDF (RFC 5869).

A chaining value is its words as a little-endian machine stores them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from math import isqrt

from ..affine import Number, alike, every, round_down
from ..facts import chosen, proved
from ..strings import (
    EMPTY,
    Bytes,
    Function,
    Order,
    Run,
    encoded,
    literal,
    repeated,
    same,
    tidy,
    zeroes,
)

# Of a chaining value and whole blocks, compressed in turn as in spec/sha2.py and spec/legacy.py.
SHA256_BLOCKS, SHA512_BLOCKS = Function("sha256 blocks"), Function("sha512 blocks")
MD5_BLOCKS, SHA1_BLOCKS = Function("md5 blocks"), Function("sha1 blocks")
# As in spec/blake2.py: of a chaining value, the first block's counter, the flag and the blocks.
BLAKE2S_BLOCKS = Function("blake2s blocks", numbers=(1,))
BLAKE2B_BLOCKS = Function("blake2b blocks", numbers=(1,))
# Of a state: permute() of spec/keccak.py, and of spec/gimli.py.
KECCAK_F, GIMLI = Function("keccak-f"), Function("gimli")
# Of a rate and whole blocks. Take the sponge's state after those, and after each permutation that
# follows. These are the first `rate` bytes of all those states, and their other bytes.
OUTER, INNER = Function("outer parts"), Function("inner parts")
# A name for the result of a sponge's padded(), which has one form however the message ends.
PADDED = Function("padded")

KECCAK_BYTES = 200
RATES = [KECCAK_BYTES - 2 * bits // 8 for bits in (512, 384, 256, 224, 128)]


def chain(function: Function, h: Bytes, blocks: Bytes) -> Bytes:
    """It may go on from an earlier result."""
    size = h.length
    if not blocks.runs:
        return h
    if (earlier := h.result_of(function)) and proved(earlier[1] == 0):
        h, blocks = earlier[0][0], earlier[0][1] + blocks
    return function(h, blocks, length=size)


def blake2_chain(
    function: Function, h: Bytes, counter: Number, flag: Number, blocks: Bytes
) -> Bytes:
    size = h.length
    if blocks.length == 0:
        return h
    if earlier := h.result_of(function):
        (first, since, its_flag, before), start = earlier
        if proved(every(start == 0, its_flag == flag, since + before.length == counter)):
            h, counter, blocks = first, since, before + blocks
    return function(h, counter, flag, blocks, length=size)


def sponge_state(rate: int, blocks: Bytes, turns: Number = 0) -> Bytes:
    """After the blocks, and so many more permutations."""
    if not blocks.runs and alike(turns, 0):
        return zeroes(KECCAK_BYTES)
    parts = (OUTER, rate), (INNER, KECCAK_BYTES - rate)
    outer, inner = (part(rate, blocks, start=turns * size, length=size) for part, size in parts)
    return outer + inner


def keccak_f(state: Bytes) -> Bytes:
    """A sponge's state with a block XORed into it gives that sponge's next state."""

    def block_of(data: Bytes, rate: int) -> Bytes | None:
        return data[:rate] if same(data[rate:], zeroes(KECCAK_BYTES - rate)) else None

    for each, at in state.runs[0].operands:
        if each.function is OUTER:
            rate, blocks = each.args
            rest = tidy(
                Run(
                    run.length,
                    run.fill,
                    tuple(x for x in run.operands if x[0].function not in (OUTER, INNER)),
                )
                for run in state.runs
            )
            block = block_of(rest, rate)
            if block and same(state, sponge_state(rate, blocks, at // rate) ^ rest):
                if same(block, zeroes(rate)):
                    return sponge_state(rate, blocks, at // rate + 1)
                return sponge_state(rate, blocks + zeroes(at // rate * rate) + block)
    # A sponge starts from zeroes.
    for rate in RATES:
        if block := block_of(state, rate):
            return sponge_state(rate, block)
    return KECCAK_F(state, length=KECCAK_BYTES)


@dataclass(frozen=True, eq=False, repr=False)
class Construction(ABC):
    """How a hash takes a message of any length, from an initial value."""

    name: str
    block: int

    def __repr__(self) -> str:
        return self.name

    @abstractmethod
    def initial(self, digest_len: Number, key_len: Number) -> Bytes: ...

    @abstractmethod
    def digest(self, initial: Bytes, message: Bytes, length: Number) -> Bytes: ...


def _words(words: Iterable[int], size: int) -> Bytes:
    return literal(b"".join((word % 256**size).to_bytes(size, "little") for word in words))


def _square_roots(first: int, bits: int) -> list[int]:
    """The first bits of the fractional parts of the square roots of eight primes."""
    primes = (n for n in count(2) if all(n % d for d in range(2, n)))
    return [isqrt(prime << 2 * bits) % 2**bits for prime in islice(primes, first, first + 8)]


@dataclass(frozen=True, eq=False, repr=False)
class MerkleDamgard(Construction):
    compress: Function
    order: Order
    # By the length of the digest.
    initial_words: Mapping[int, Sequence[int]]

    @property
    def word(self) -> int:
        return self.block // 16

    @property
    def chaining_bytes(self) -> int:
        return max(self.initial_words)

    def initial(self, digest_len: Number, key_len: Number) -> Bytes:
        return _words(self.initial_words[chosen(digest_len)], self.word)

    def padding(self, length: Number) -> Bytes:
        """FIPS 180-4, section 5.1, and RFC 1321, sections 3.1 and 3.2."""
        bits = encoded(8 * length, 2 * self.word, self.order)
        return literal(b"\x80") + zeroes(-(length + 1 + bits.length) % self.block) + bits

    def last_chaining_value(self, initial: Bytes, message: Bytes) -> Bytes:
        return chain(self.compress, initial, message + self.padding(message.length))

    def digest(self, initial: Bytes, message: Bytes, length: Number) -> Bytes:
        h = self.last_chaining_value(initial, message)
        if self.order == "little":
            return h[:length]
        words = (h[at : at + self.word] for at in range(0, self.chaining_bytes, self.word))
        return sum((word.reversed() for word in words), EMPTY)[:length]


@dataclass(frozen=True, eq=False, repr=False)
class Blake2(Construction):
    """A key is the message's first block."""

    compress: Function

    @property
    def word(self) -> int:
        return self.block // 16

    @property
    def chaining_bytes(self) -> int:
        return 8 * self.word

    def initial(self, digest_len: Number, key_len: Number) -> Bytes:
        """Section 3.3: h[0] = IV[0] ^ 0x01010000 ^ (kk << 8) ^ nn."""
        iv = _square_roots(0, 8 * self.word)
        nn, kk = _xor_byte(digest_len, iv[0] % 256), _xor_byte(key_len, iv[0] // 256 % 256)
        return nn + kk + _words([iv[0] ^ 0x01010000, *iv[1:]], self.word)[2:]

    def before_last(self, length: Number) -> Number:
        """The bytes in all blocks but the last, which is empty only if it is the first."""
        return round_down(length - 1, self.block) if length else 0

    def early(self, initial: Bytes, blocks: Bytes) -> Bytes:
        return blake2_chain(self.compress, initial, self.block, 0, blocks)

    def digest(self, initial: Bytes, message: Bytes, length: Number) -> Bytes:
        """Section 3.3."""
        whole = self.before_last(message.length)
        h = self.early(initial, message[:whole])
        last = message[whole:] + zeroes(whole + self.block - message.length)
        return blake2_chain(self.compress, h, message.length, 256**self.word - 1, last)[:length]


def _xor_byte(x: Number, constant: int) -> Bytes:
    both = sum(x // 2**i % 2 * 2**i for i in range(8) if constant >> i & 1)
    return encoded(x + constant - 2 * both, 1)


@dataclass(frozen=True, eq=False, repr=False)
class Sponge(Construction):
    """Its block is its rate. The suffix has the domain's bits, and the first 1 of pad10*1."""

    suffix: int

    def initial(self, digest_len: Number, key_len: Number) -> Bytes:
        return EMPTY

    def padded(self, message: Bytes) -> Bytes:
        """Algorithm 9, and appendix B.2."""
        q = self.block - message.length % self.block
        first, last = literal(bytes([self.suffix])), literal(b"\x80")
        return message + ((first + zeroes(q - 1)) ^ (zeroes(q - 1) + last))

    def named_padded(self, message: Bytes) -> Bytes:
        return PADDED(self, message, length=round_down(message.length, self.block) + self.block)

    def digest(self, initial: Bytes, message: Bytes, length: Number) -> Bytes:
        """Algorithm 8."""
        return OUTER(self.block, self.named_padded(message), length=length)


_MD5_WORDS = 0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476
# FIPS 180-4, section 5.3. SHA-224 has the low halves of the words of SHA-384.
SHA256 = MerkleDamgard(
    "sha256", 64, SHA256_BLOCKS, "big", {28: _square_roots(8, 64), 32: _square_roots(0, 32)}
)
SHA512 = MerkleDamgard(
    "sha512", 128, SHA512_BLOCKS, "big", {48: _square_roots(8, 64), 64: _square_roots(0, 64)}
)
SHA1 = MerkleDamgard("sha1", 64, SHA1_BLOCKS, "big", {20: (*_MD5_WORDS, 0xC3D2E1F0)})
MD5 = MerkleDamgard("md5", 64, MD5_BLOCKS, "little", {16: _MD5_WORDS})
BLAKE2S, BLAKE2B = Blake2("blake2s", 64, BLAKE2S_BLOCKS), Blake2("blake2b", 128, BLAKE2B_BLOCKS)
# FIPS 202, section 6, by the number in the name.
SHA3 = {n: Sponge(f"sha3-{n}", KECCAK_BYTES - n // 4, 0b110) for n in (224, 256, 384, 512)}
SHAKE = {n: Sponge(f"shake{n}", KECCAK_BYTES - n // 4, 0b11111) for n in (128, 256)}

# Names for the results of a construction's initial() and digest(), of it and their first two
# arguments. Only the proofs of its own mode need to look inside them.
INITIAL, DIGEST = Function("initial value"), Function("digest")


def initial(construction: Construction, digest_len: Number, key_len: Number = 0) -> Bytes:
    if isinstance(construction, Sponge):
        return EMPTY
    return INITIAL(construction, digest_len, key_len, length=1)


@dataclass(frozen=True, eq=False)
class Hash:
    """With no key. HMAC takes it at its full size."""

    construction: Construction
    size: int

    def __call__(self, message: Bytes, length: Number | None = None) -> Bytes:
        length = self.size if length is None else length
        return DIGEST(self.construction, initial(self.construction, length), message, length=length)


# A name for the result of padded_key().
HMAC_KEY = Function("hmac key")


def hmac_key(h: Hash, key: Bytes) -> Bytes:
    return HMAC_KEY(h, key, length=h.construction.block)


def padded_key(h: Hash, key: Bytes) -> Bytes:
    """RFC 2104, section 2, step 1."""
    key = h(key) if key.length > h.construction.block else key
    return key + zeroes(h.construction.block - key.length)


def hmac_pads(key: Bytes) -> tuple[Bytes, Bytes]:
    """Steps 2 and 5."""
    return key ^ repeated(0x36, key.length), key ^ repeated(0x5C, key.length)


def hmac(h: Callable[[Bytes], Bytes], key: Bytes, text: Bytes) -> Bytes:
    """From the key of step 1."""
    inner, outer = hmac_pads(key)
    return h(outer + h(inner + text))


# T(1) | T(2) | T(3) and so on, of a hash, the PRK as hmac_key() gives it, and the info.
OKM = Function("okm")


def hkdf_block(h: Hash, prk: Bytes, info: Bytes, n: Number) -> Bytes:
    """T(n) of RFC 5869, section 2.3, for n from 1 to 255."""
    before = OKM(h, prk, info, start=(n - 2) * h.size, length=h.size) if n > 1 else EMPTY
    return hmac(h, prk, before + info + encoded(n, 1))
