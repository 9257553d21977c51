# SPDX-License-Identifier: GPL-2.0 OR MIT
"""AES (FIPS 197), CBC and CTR (SP 800-38A), CMAC (38B), CCM (38C), GCM (38D) and XTS (IEEE 1619).

Keys are round keys. Those for decryption are in the order of EqInvCipher().
"""

from dataclasses import dataclass

from ..affine import Number
from ..facts import proved
from ..strings import BLOCK as BLOCK
from ..strings import EMPTY, Bytes, Function, encoded, literal, same, zeroes

KEY_EXPANSION = Function("key expansion")
INVERSE_KEYS = Function("inverse keys")
# Of the keys, whether to decrypt, and whole blocks.
CIPHER = Function("cipher", is_blockwise=True)
# Of the keys, an IV and whole blocks: C_j = CIPH(P_j xor C_j-1), where C_0 is the IV.
CBC = Function("cbc", is_chained=True)
# Of a block: itself shifted left by a bit, and XORed with R_128 if its first bit was set.
DOUBLED = Function("doubled")
# The encryptions of the blocks 0, 1, 2 and so on, as big-endian numbers.
COUNTER_BLOCKS = Function("counter blocks", period=BLOCK << 128)
# Of a tweak: itself, its product with alpha, with alpha squared, and so on.
TWEAKS = Function("tweaks")
# Of H, a hash to go on from, and whole blocks. The cores keep a hash with its bytes reversed.
GHASH = Function("ghash")
# Of H: struct weft_ghash_key.
GHASH_KEY = Function("ghash key")


def expand(key: Bytes) -> Bytes:
    return KEY_EXPANSION(key, length=4 * key.length + 7 * BLOCK)


def invert(keys: Bytes) -> Bytes:
    return INVERSE_KEYS(keys, length=keys.length)


def cipher(keys: Bytes, blocks: Bytes, decrypting: bool = False) -> Bytes:
    return CIPHER(keys, decrypting, blocks, length=blocks.length)


def blocks_in(length: Number) -> Number:
    return (length + BLOCK - 1) // BLOCK


def last_block(data: Bytes) -> Bytes:
    return data[data.length - BLOCK :]


def cbc_encrypt(keys: Bytes, iv: Bytes, blocks: Bytes) -> Bytes:
    """Section 6.2. From the last block of an earlier result, it goes on with that chain."""
    before = EMPTY
    if earlier := iv.result_of(CBC):
        (its_keys, its_iv, its_blocks), start = earlier
        if proved(start + BLOCK == its_blocks.length) and same(its_keys, keys):
            iv, before = its_iv, its_blocks
    return CBC(keys, iv, before + blocks, start=before.length, length=blocks.length)


def cbc_decrypt(keys: Bytes, iv: Bytes, blocks: Bytes) -> Bytes:
    """Section 6.2, of one block or more."""
    first, rest = (cipher(keys, part, decrypting=True) for part in (blocks[:BLOCK], blocks[BLOCK:]))
    return (first ^ iv) + (rest ^ blocks[: rest.length])


def cbc(keys: Bytes, iv: Bytes, blocks: Bytes, decrypting: bool) -> tuple[Bytes, Bytes]:
    """The result, and the IV of a message that follows. Of any number of whole blocks."""
    if not blocks.length:
        return EMPTY, iv
    result = (cbc_decrypt if decrypting else cbc_encrypt)(keys, iv, blocks)
    return result, last_block(blocks if decrypting else result)


def cbc_mac(keys: Bytes, blocks: Bytes, y: Bytes | None = None) -> Bytes:
    """The chain's last block. It may go on from an earlier one."""
    return cbc(keys, y or zeroes(BLOCK), blocks, decrypting=False)[1]


def cts(keys: Bytes, iv: Bytes, text: Bytes, decrypting: bool) -> tuple[Bytes, Bytes]:
    """RFC 3962, section 5, which is CBC-CS3 of SP 800-38A's addendum. It returns as cbc() does."""
    if text.length == BLOCK:
        return cbc(keys, iv, text, decrypting)
    partial = (text.length - 1) % BLOCK + 1
    swapped = text.length - partial - BLOCK
    if decrypting:
        last = text[swapped : swapped + BLOCK]
        stolen = cipher(keys, last, decrypting)[partial:]
        blocks = text[:swapped] + text[swapped + BLOCK :] + stolen + last
        return cbc_decrypt(keys, iv, blocks)[: text.length], last
    blocks = cbc_encrypt(keys, iv, text + zeroes(BLOCK - partial))
    last = last_block(blocks)
    return blocks[:swapped] + last + blocks[swapped : swapped + partial], last


def ctr(keys: Bytes, counter: Number, text: Bytes) -> Bytes:
    """Section 6.5, with all 128 bits counting."""
    return text ^ COUNTER_BLOCKS(keys, start=BLOCK * counter, length=text.length)


def cmac_subkeys(zero_encrypted: Bytes) -> Bytes:
    """Section 6.1, steps 2 and 3: K1 and K2, from L."""
    k1 = DOUBLED(zero_encrypted, length=BLOCK)
    return k1 + DOUBLED(k1, length=BLOCK)


def cmac(keys: Bytes, subkeys: Bytes, message: Bytes, y: Bytes | None = None) -> Bytes:
    """Section 6.2. It may go on from the chain of earlier blocks."""
    if message.length and not message.length % BLOCK:
        blocks, subkey = message, subkeys[:BLOCK]
    else:
        blocks, subkey = (message + literal(b"\x80")).padded(BLOCK), subkeys[BLOCK:]
    return cbc_mac(keys, blocks[: blocks.length - BLOCK] + (last_block(blocks) ^ subkey), y)


@dataclass(frozen=True)
class CcmNonce:
    """As a big-endian number. The formatting is that of appendix A."""

    value: Number
    size: int

    @property
    def q(self) -> int:
        return 15 - self.size

    def _block(self, flags: Number, last: Number) -> Number:
        return flags * 2**120 + self.value * (1 << 8 * self.q) + last

    def counter(self, i: int) -> Number:
        """A.3."""
        return self._block(self.q - 1, i)

    def header(self, ad_len: Number, length: Number, tag_len: Number) -> Bytes:
        """A.2.1's first block, and A.2.2's encoding of a length under 2^32."""
        flags = 64 * bool(ad_len) + 8 * ((tag_len - 2) // 2) + self.q - 1
        first = encoded(self._block(flags, length), BLOCK, "big")
        if not ad_len:
            return first
        if ad_len < 2**16 - 2**8:
            return first + encoded(ad_len, 2, "big")
        return first + literal(b"\xff\xfe") + encoded(ad_len, 4, "big")


def ccm_text(keys: Bytes, nonce: CcmNonce, text: Bytes) -> Bytes:
    """Section 6.1, steps 5 to 8."""
    return ctr(keys, nonce.counter(1), text)


def ccm_tag(keys: Bytes, nonce: CcmNonce, ad: Bytes, payload: Bytes, tag_len: Number) -> Bytes:
    """Section 6.1, steps 1 to 4 and 8."""
    header = nonce.header(ad.length, payload.length, tag_len)
    t = cbc_mac(keys, (header + ad).padded(BLOCK) + payload.padded(BLOCK))
    return ctr(keys, nonce.counter(0), t)[:tag_len]


def tweaks(first: Bytes, start: Number, length: Number) -> Bytes:
    if (earlier := first.result_of(TWEAKS)) and proved(earlier[1] % BLOCK == 0):
        (first,), start = earlier[0], earlier[1] + start
    return TWEAKS(first, start=start, length=length)


def xts_blocks(keys: Bytes, tweak: Bytes, text: Bytes, decrypting: bool) -> Bytes:
    """Sections 5.3.1 and 5.4.1, from the first block's encrypted tweak."""
    t = tweaks(tweak, 0, text.length)
    return cipher(keys, text ^ t, decrypting) ^ t


def xts(keys: Bytes, tweak: Bytes, text: Bytes, decrypting: bool) -> Bytes:
    """Sections 5.3.2 and 5.4.2."""
    partial = text.length % BLOCK
    if not partial:
        return xts_blocks(keys, tweak, text, decrypting)
    end = text.length - partial
    first, second = (tweaks(tweak, at, BLOCK) for at in (end - BLOCK, end))
    if decrypting:
        first, second = second, first
    stolen = xts_blocks(keys, first, text[end - BLOCK : end], decrypting)
    last_whole = xts_blocks(keys, second, text[end:] + stolen[partial:], decrypting)
    return xts_blocks(keys, tweak, text[: end - BLOCK], decrypting) + last_whole + stolen[:partial]


def ghash(h: Bytes, blocks: Bytes, y: Bytes | None = None) -> Bytes:
    """Algorithm 2, which may go on from an earlier result."""
    y = y or zeroes(BLOCK)
    if (earlier := y.result_of(GHASH)) and same(earlier[0][0], h):
        y, blocks = earlier[0][1], earlier[0][2] + blocks
    # From a hash of zero, a block of zeroes changes nothing.
    if proved(blocks.length > BLOCK) and y == zeroes(BLOCK) and blocks[:BLOCK] == y:
        blocks = blocks[BLOCK:]
    return GHASH(h, y, blocks, length=BLOCK)


def gcm_counter(nonce: Number, count: Number) -> Number:
    """A nonce has 96 bits. J0 has the count 1, and no message is so long that the count wraps."""
    return nonce * 2**32 + count


def gcm_lengths(ad: Number, text: Number) -> Bytes:
    return encoded(8 * ad, 8, "big") + encoded(8 * text, 8, "big")


def gcm_mask(keys: Bytes, nonce: Number, y: Bytes) -> Bytes:
    return ctr(keys, gcm_counter(nonce, 1), y.reversed())


def gcm_text(keys: Bytes, nonce: Number, text: Bytes) -> Bytes:
    """Algorithm 4, step 3."""
    return ctr(keys, gcm_counter(nonce, 2), text)


def gcm_tag(keys: Bytes, nonce: Number, ad: Bytes, ciphertext: Bytes) -> Bytes:
    """Algorithm 4, steps 1 and 4 to 6."""
    h = cipher(keys, zeroes(BLOCK))
    lengths = gcm_lengths(ad.length, ciphertext.length)
    return gcm_mask(keys, nonce, ghash(h, ad.padded(BLOCK) + ciphertext.padded(BLOCK) + lengths))
