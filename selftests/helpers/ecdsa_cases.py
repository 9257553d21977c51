# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Prints the rows of module/ecdsa.c: keys and signatures, and what a driver must say of each.

The errors are those of the kernel's own drivers, on which the suite runs the rows too.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from weft_verify.spec import curves

Point = tuple[int, int]
# (0, 0) is on neither curve.
INFINITY = 0, 0
VALID, WRONG, MALFORMED, INVALID = "0", "-EKEYREJECTED", "-EBADMSG", "-EINVAL"
SEQUENCE, INTEGER, INDEFINITE, END = 0x30, 0x02, b"\x80", b"\0\0"
RAW_WORDS = 9


class Case(NamedTuple):
    name: str
    key: bytes
    signature: bytes
    digest: bytes
    error: str
    key_error: str = VALID
    form: str = "ASN1"
    # Zeroes that follow the signature.
    padding: int = 0


class Curve:
    def __init__(self, p: int, n: int, b: int, base: Point) -> None:
        self.p, self.n, self.b, self.base = p, n, b, base
        self.size = p.bit_length() // 8

    def add(self, one: Point, other: Point) -> Point:
        (x1, y1), (x2, y2) = one, other
        if INFINITY in (one, other):
            return x1 + x2, y1 + y2
        if x1 == x2 and y1 != y2:
            return INFINITY
        rise, run = (3 * x1 * x1 - 3, 2 * y1) if x1 == x2 else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, self.p)
        x = (slope * slope - x1 - x2) % self.p
        return x, (slope * (x1 - x) - y1) % self.p

    def times(self, scalar: int, point: Point | None = None) -> Point:
        total = INFINITY
        for bit in f"{scalar % self.n:b}":
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, point or self.base)
        return total

    def first_point(self, start: int, step: int = 1) -> Point:
        """The first whose x is `start` or beyond."""
        squares = ((x, (x**3 - 3 * x + self.b) % self.p) for x in count(start, step))
        roots = ((x, square, pow(square, (self.p + 1) // 4, self.p)) for x, square in squares)
        return next((x, y) for x, square, y in roots if y * y % self.p == square)

    def over(self, numerator: int, denominator: int) -> int:
        return numerator * pow(denominator, -1, self.n) % self.n

    def number(self, value: int) -> bytes:
        return value.to_bytes(self.size, "big")

    def key(self, point: Point, omitted: int = 0) -> bytes:
        return b"\4" + b"".join(self.number(value)[omitted:] for value in point)


def element(tag: int, content: bytes, length_bytes: int = 0) -> bytes:
    """A length of more than 127 needs `length_bytes`."""
    prefix = bytes([tag, 0x80 + length_bytes] if length_bytes else [tag])
    return prefix + len(content).to_bytes(length_bytes or 1, "big") + content


def minimal(value: int) -> bytes:
    return value.to_bytes(value.bit_length() // 8 + 1, "big")


def pair(r: bytes, s: bytes) -> bytes:
    return element(SEQUENCE, element(INTEGER, r) + element(INTEGER, s))


def der(r: int, s: int) -> bytes:
    return pair(minimal(r), minimal(s))


class Signed(NamedTuple):
    key: bytes
    r: int
    s: int
    digest: bytes

    def case(self, name: str, error: str, signature: bytes | None = None) -> Case:
        encoded = der(self.r, self.s) if signature is None else signature
        return Case(name, self.key, encoded, self.digest, error)


class Cases:
    def __init__(self, curve: Curve) -> None:
        self.curve = curve
        self.random = Random(curve.size)
        self.secret = self.scalar()
        self.point = curve.times(self.secret)
        self.nonce = self.scalar()
        self.r = curve.times(self.nonce)[0] % curve.n
        self.good = self.sign(self.random.randbytes(curve.size))

    def scalar(self) -> int:
        return self.random.randrange(1, self.curve.n)

    def sign(self, digest: bytes) -> Signed:
        e = int.from_bytes(digest[: self.curve.size], "big")
        s = self.curve.over(e + self.r * self.secret, self.nonce)
        return Signed(self.curve.key(self.point), self.r, s, digest)

    def with_s(self, s: int) -> Signed:
        e = (s * self.nonce - self.r * self.secret) % self.curve.n
        return self.sign(self.curve.number(e))

    def with_factors(self, point: Point, u1: int, u2: int, r: int = 0) -> Signed:
        """One whose check computes u1 G + u2 Q. It is valid unless `r` is given."""
        c = self.curve
        r = r or c.add(c.times(u1), c.times(u2, point))[0] % c.n
        s = c.over(r, u2)
        return Signed(c.key(point), r, s, c.number(u1 * s % c.n))

    def with_sum(self, total: Point, r: int) -> Signed:
        """One whose check compares `r` with that point's x."""
        c, u1, u2 = self.curve, self.scalar(), self.scalar()
        point = c.times(c.over(1, u2), c.add(total, c.times(-u1)))
        return self.with_factors(point, u1, u2, r)

    def digests(self) -> Iterator[Case]:
        c, good = self.curve, self.good
        for length in 0, 1, 20, c.size - 1, c.size + 1, 64, 200:
            yield self.sign(self.random.randbytes(length)).case(f"digest of {length}", VALID)
        for name, e in ("0", 0), ("n", c.n), ("all ones", 256**c.size - 1):
            yield self.sign(c.number(e)).case(f"digest {name}", VALID)
        short = self.sign(good.digest[:20])
        for name, signed, digest, error in (
            ("longer", good, good.digest + b"\xff", VALID),
            ("cut", good, good.digest[:-1], WRONG),
            ("moved", good, b"\0" + good.digest, WRONG),
            ("padded before", short, short.digest.rjust(c.size, b"\0"), VALID),
            ("padded after", short, short.digest.ljust(c.size, b"\0"), WRONG),
        ):
            yield signed._replace(digest=digest).case(f"digest {name}", error)

    def numbers(self) -> Iterator[Case]:
        c, good = self.curve, self.good
        yield good._replace(s=c.n - good.s).case("n - s", VALID)
        yield good._replace(r=c.n - good.r).case("n - r", WRONG)
        yield good._replace(r=good.s, s=good.r).case("swapped", WRONG)
        yield self.with_s(1).case("s is 1", VALID)
        yield self.with_s(c.n - 1).case("s is n - 1", VALID)
        yield self.with_s(5)._replace(s=5 + c.n).case("s + n", MALFORMED)
        yield good._replace(r=0, s=0).case("both are 0", MALFORMED)
        for name, value, error in (
            ("0", 0, MALFORMED),
            ("n - 1", c.n - 1, WRONG),
            ("n", c.n, MALFORMED),
            ("p", c.p, MALFORMED),
            ("all ones", 256**c.size - 1, MALFORMED),
            ("too wide", 256**c.size + good.r, INVALID),
        ):
            yield good._replace(r=value).case(f"r is {name}", error)
            yield good._replace(s=value).case(f"s is {name}", error)

    def integers(self) -> Iterator[Case]:
        c = self.curve
        small, large = self.with_s(0x85), self.with_s(c.n - 2)
        for name, signed, s, error in (
            ("negative and short", small, b"\x85", VALID),
            ("negative", large, c.number(large.s), VALID),
            ("sign extended", large, b"\xff" + c.number(large.s), INVALID),
            ("padded", small, b"\0\0\x85", VALID),
            ("padded to the size", small, c.number(small.s), VALID),
            ("padded beyond the size", small, b"\0" + c.number(small.s), VALID),
            ("padded too far", small, b"\0\0" + c.number(small.s), INVALID),
            ("empty", small, b"", INVALID),
        ):
            yield signed.case(f"s {name}", error, pair(minimal(signed.r), s))
        s = minimal(small.s)
        yield small.case("r empty", INVALID, pair(b"", s))
        yield small.case("r padded too far", INVALID, pair(b"\0\0" + c.number(small.r), s))

    def structures(self) -> Iterator[Case]:
        good = self.good
        values = [b"\0" + self.curve.number(value) for value in (good.r, good.s)]
        r, s = (element(INTEGER, value) for value in values)
        whole, opening = element(SEQUENCE, r + s), bytes([SEQUENCE]) + INDEFINITE
        for size, error in (1, VALID), (2, VALID), (3, MALFORMED):
            both = b"".join(element(INTEGER, value, size) for value in values)
            yield good.case(f"integers' lengths in {size}", error, element(SEQUENCE, both))
            yield good.case(f"all lengths in {size}", error, element(SEQUENCE, both, size))
        for name, encoded, error in (
            ("nothing", b"", MALFORMED),
            ("cut", whole[:-1], MALFORMED),
            ("a trailing byte", whole + b"\xff", VALID),
            ("twice", whole + whole, VALID),
            ("no sequence", r + s, MALFORMED),
            ("a primitive sequence", element(0x10, r + s), VALID),
            ("a set", element(0x31, r + s), MALFORMED),
            ("nested", element(SEQUENCE, whole), MALFORMED),
            ("no integers", element(SEQUENCE, b""), MALFORMED),
            ("s outside", element(SEQUENCE, r) + s, MALFORMED),
            ("three integers", element(SEQUENCE, r + s + s, 1), MALFORMED),
            ("a byte more inside", element(SEQUENCE, r + s + b"\0"), MALFORMED),
            ("a long integer", element(SEQUENCE, element(INTEGER, bytes(300), 2) + s, 2), INVALID),
            ("octets", element(SEQUENCE, r + element(4, values[1])), MALFORMED),
            ("a constructed integer", element(SEQUENCE, r + element(0x22, s)), MALFORMED),
            ("indefinite", opening + r + s + END, VALID),
            ("indefinite and trailing", opening + r + s + END + b"\1", VALID),
            ("indefinite without an end", opening + r + s, MALFORMED),
            ("indefinite with a wrong end", opening + r + s + b"\0\1", MALFORMED),
            ("indefinite with three", opening + r + s + s + END, MALFORMED),
            ("indefinite and primitive", b"\x10" + INDEFINITE + r + s + END, MALFORMED),
            ("an indefinite integer", opening + r + b"\2\x80" + values[1] + END * 2, MALFORMED),
        ):
            yield good.case(name, error, encoded)
        for size, error in (65535, VALID), (65536, "-EMSGSIZE"):
            yield good.case(f"{size} bytes", error, whole)._replace(padding=size - len(whole))

    def other_forms(self) -> Iterator[Case]:
        c, good = self.curve, self.good

        def plain(r: int, s: int) -> bytes:
            return c.number(r) + c.number(s)

        def raw(r: int, s: int) -> bytes:
            """The words beyond the curve's size do not count."""
            return b"".join(c.number(v)[::-1].ljust(8 * RAW_WORDS, b"\xa5") for v in (r, s))

        for form, encode in ("P1363", plain), ("RAW", raw):
            valid = encode(good.r, good.s)
            for name, encoded, error in (
                ("valid", valid, VALID),
                ("wrong", encode(good.r, good.s ^ 1), WRONG),
                ("r is 0", encode(0, good.s), MALFORMED),
                ("s is n", encode(good.r, c.n), MALFORMED),
                ("short", valid[:-1], INVALID),
                ("long", valid + b"\0", INVALID),
            ):
                yield good.case(f"{form}, {name}", error, encoded)._replace(form=form)

    def sums(self) -> Iterator[Case]:
        c, point, u = self.curve, self.point, self.scalar()
        yield self.with_factors(point, u * self.secret, u).case("u1 G is u2 Q", VALID)
        for name, r in ("1", 1), ("u2 Q's x", c.times(u, point)[0] % c.n):
            signed = self.with_factors(point, -u * self.secret, u, r)
            yield signed.case(f"infinity, and r is {name}", WRONG)
        yield self.with_factors(point, 1, 1).case("u1 and u2 are 1", VALID)
        yield self.with_factors(point, -1, -1).case("u1 and u2 are n - 1", VALID)
        yield self.with_factors(c.base, u, u).case("Q is G, and u1 is u2", VALID)
        yield self.with_factors(c.times(-1), u, u + 1).case("Q is -G", VALID)
        yield self.with_factors(c.times(-1), u, u, 1).case("Q is -G, and u1 is u2", WRONG)

        for name, total in ("just", c.first_point(c.n + 1)), ("far", c.first_point(c.p - 1, -1)):
            signed = self.with_sum(total, total[0] - c.n)
            yield signed.case(f"x {name} above n", VALID)
            yield signed._replace(r=total[0]).case(f"x {name} above n, and r is x", MALFORMED)
        low = c.first_point(1)
        signed = self.with_sum(low, low[0])
        yield signed.case("x is small", VALID)
        yield signed._replace(r=low[0] + c.n).case("r is x + n", MALFORMED)
        yield self.with_sum(low, low[0] + c.p - c.n).case("r + n is x + p", WRONG)
        yield self.with_sum(low, low[0] + 256**c.size - c.n).case("r + n wraps to x", WRONG)

    def short_point(self) -> Point:
        """Both of its coordinates start with a zero byte."""
        c, limit = self.curve, 256 ** (self.curve.size - 1)
        x, y = c.first_point(1)
        while min(y, c.p - y) >= limit:
            x, y = c.first_point(x + 1)
        return x, min(y, c.p - y)

    def keys(self) -> Iterator[Case]:
        c, key, (x, y) = self.curve, self.good.key, self.point
        zero, short = c.first_point(0), self.short_point()
        assert zero[0] == 0
        yield self.with_factors(zero, self.scalar(), self.scalar()).case("the key's x is 0", VALID)
        yield self.good._replace(key=c.key((x, c.p - y))).case("-Q", WRONG)

        signed = self.with_factors(short, self.scalar(), self.scalar())
        for name, encoded, error in (
            ("short coordinates", c.key(short, 1), "(NEW_KEY_LENGTHS ? 0 : -EINVAL)"),
            ("a byte after the key", signed.key + b"\7", "(NEW_KEY_LENGTHS ? -EINVAL : 0)"),
            ("short coordinates and a byte", c.key(short, 1) + b"\0", INVALID),
        ):
            yield signed.case(name, error)._replace(key=encoded, key_error=error)

        for name, encoded in (
            ("empty", b""),
            ("infinity", b"\0"),
            ("only its form", b"\4"),
            ("zeroes", c.key(INFINITY)),
            ("compressed", bytes([2 + y % 2]) + c.number(x)),
            ("hybrid", bytes([6 + y % 2]) + key[1:]),
            ("without its form", key[1:]),
            ("cut by 1", key[:-1]),
            ("cut by 2", key[:-2]),
            ("cut by 16", key[:-16]),
            ("2 longer", key + END),
            ("padded", b"\4\0" + c.number(x) + b"\0" + c.number(y)),
            ("off the curve", c.key((x, y ^ 1))),
            ("swapped", c.key((y, x))),
            ("with p for x", c.key((c.p, zero[1]))),
            ("with x + p", c.key((short[0] + c.p, short[1]))),
            ("with p for y", c.key((x, c.p))),
        ):
            # A refusal must also drop the last key, for which the signature is valid.
            if name in ("empty", "hybrid", "off the curve"):
                yield self.good.case("the key again", VALID)
            yield self.good.case(f"key {name}", INVALID)._replace(key=encoded, key_error=INVALID)
        yield self.good.case("no key comes first", INVALID, b"")._replace(
            key=b"", key_error=INVALID
        )

    def all(self) -> Iterator[Case]:
        yield self.good.case("valid", VALID)
        yield from self.digests()
        yield from self.numbers()
        yield from self.integers()
        yield from self.structures()
        yield from self.other_forms()
        yield from self.sums()
        yield from self.keys()


def literal(data: bytes) -> str:
    return '{ "' + "".join(f"\\x{byte:02x}" for byte in data) + f'", {len(data)} }}'


def main() -> None:
    for curve in (
        Curve(curves.P256, curves.ORDER_P256, curves.P256_B, curves.P256_BASE),
        Curve(curves.P384, curves.ORDER_P384, curves.P384_B, curves.P384_BASE),
    ):
        for case in Cases(curve).all():
            strings = ", ".join(map(literal, (case.key, case.signature, case.digest)))
            print(
                f'{{ "{case.name}", {curve.size}, FORM_{case.form}, {strings}, '
                f"{case.padding}, {case.key_error}, {case.error} }},"
            )


main()
