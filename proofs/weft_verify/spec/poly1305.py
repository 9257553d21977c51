# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Poly1305 (RFC 8439, section 2.5), and the message that the AEAD gives it (section 2.8)."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self, TypeVar

from ..terms import Value, and_, join

P = 2**130 - 5
BLOCK_BYTES = 16


class Ring(Protocol):
    """An int, or a polynomial in r."""

    def __add__(self, other: Any, /) -> Self: ...
    def __mul__(self, other: Any, /) -> Self: ...
    def __mod__(self, other: int, /) -> Self: ...


Accumulator = TypeVar("Accumulator", bound=Ring)


def clamp(r: Value) -> Value:
    return and_(r, 0x0FFFFFFC0FFFFFFC0FFFFFFC0FFFFFFF)


def blocks(message: Sequence[Value]) -> list[Value]:
    """Each 16 bytes, or the last few, as a number with a 1 above them."""
    starts = range(0, len(message), BLOCK_BYTES)
    return [join([*message[start : start + BLOCK_BYTES], 1], 8) for start in starts]


def absorb(h: Accumulator, numbers: Iterable[Value], r: object) -> Accumulator:
    for n in numbers:
        h = (h + n) * r % P
    return h


def tag(h: int, s: int) -> int:
    return (h % P + s) % 2**128


def pad16(message: Sequence[Value]) -> list[Value]:
    return [*message, *[0] * (-len(message) % BLOCK_BYTES)]
