# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A vector register's 32-bit lanes, seen as elements of any size."""

from collections.abc import Iterable
from functools import cache

from .. import terms
from ..machine import Vector
from ..terms import Value

LANES = 4
VECTOR_BITS = 32 * LANES


@cache
def unpack(vector: Vector, size: int) -> tuple[Value, ...]:
    """All its elements of `size` bits, lowest first."""
    if size == 32:
        return vector
    return terms.split(terms.join(vector, 32), size, VECTOR_BITS // size)


def pack(elements: Iterable[Value], size: int) -> Vector:
    """Each is cut to `size` bits. The rest of the register is zero."""
    return terms.split(terms.join(elements, size), 32, LANES)


@cache
def with_element(vector: Vector, size: int, index: int, value: Value) -> Vector:
    elements = list(unpack(vector, size))
    elements[index] = value
    return pack(elements, size)
