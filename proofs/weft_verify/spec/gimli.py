# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The permutation of "Gimli: a cross-platform permutation" (Bernstein et al., CHES 2017)."""

from collections.abc import Sequence

from ..terms import Value, and_, or_, xor
from ..words import data, rotate_left, shift_left


def _shifted(x: Value, by: int) -> Value:
    return data(shift_left(x, by, 32))


def permute(state: Sequence[Value]) -> list[Value]:
    top, middle, bottom = (list(state[4 * i : 4 * i + 4]) for i in range(3))
    for r in range(24, 0, -1):
        for j in range(4):
            x, y, z = rotate_left(top[j], 24, 32), rotate_left(middle[j], 9, 32), bottom[j]
            bottom[j] = xor(xor(x, _shifted(z, 1)), _shifted(and_(y, z), 2))
            middle[j] = xor(xor(y, x), _shifted(or_(x, z), 1))
            top[j] = xor(xor(z, y), _shifted(and_(x, y), 3))
        if r % 4 == 0:
            top = [top[1], top[0], top[3], top[2]]
            top[0] = xor(top[0], 0x9E377900 ^ r)
        elif r % 4 == 2:
            top = [top[2], top[3], top[0], top[1]]
    return top + middle + bottom
