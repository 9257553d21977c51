# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Hashes as polynomials in their key, over POLYVAL's field.

Let S be the key over x^128, so that dot() with the key's nth power is the product with S^n. Of
the linear form of a hash, some atoms are products. If the code has reduced one rightly, its matrix
is that of a multiplication by some constant of the field. Those with a half of one power then add
up to a dot() of that power and another linear form, which is taken apart in turn. What remains is
a coefficient without products for each power of S, however the code grouped the blocks.
"""

from collections import defaultdict
from functools import cache
from typing import TypeAlias

from . import linear
from .linear import ROW, ZERO, Atom, Form, Matrix, form, total
from .spec.binary_field import clmul
from .spec.ghash import MODULUS, dot
from .terms import Value, maximum, split, xor

# By the exponent of S. No coefficient is zero.
Polynomial: TypeAlias = dict[int, Form]

_X64, _X128 = 1 << 64, 1 << 128


class _NotAHash(Exception):
    pass


@cache
def _scaled_matrix(matrix: Matrix, factor: int) -> Matrix:
    matrix = linear.times(matrix, factor)
    while (top := (matrix.bit_length() - 1) // ROW) >= 128:
        matrix ^= (matrix >> top * ROW) * linear.column(MODULUS) << (top - 128) * ROW
    return matrix


def _scaled(x: Form, factor: int) -> Form:
    """The product with a constant, in the field."""
    return total((atom, _scaled_matrix(matrix, factor)) for atom, matrix in x)


def _multiplier(atom: Atom, matrix: Matrix) -> int:
    """The constant that the matrix multiplies by."""
    factor = linear.first_column(matrix)
    if matrix != _scaled_matrix(linear.identity(atom.width), factor):
        raise _NotAHash
    return factor


class _Key:
    def __init__(self, powers: tuple[Value, ...]):
        # An operand is a multiple of the low half of some power, plus one of its high half.
        self._operands: dict[Form, tuple[int, int, int]] = {}
        for n, power in enumerate(powers, 1):
            low, high = split(power, 64, 2)
            self._operands |= {
                form(low): (n, 1, 0),
                form(high): (n, 0, 1),
                form(xor(low, high)): (n, 1, 1),
                form(power): (n, 1, _X64),
            }
        self._known: dict[Form, Polynomial] = {}

    def _factors(self, atom: Atom) -> tuple[Form, tuple[int, int, int]]:
        """Where both operands are from powers, the higher counts as the key."""
        a, b = atom.operands
        of_a, of_b = (self._operands.get(x, (0, 0, 0)) for x in (a, b))
        if not of_a[0] and not of_b[0]:
            raise _NotAHash
        return (b, of_a) if of_a[0] > of_b[0] else (a, of_b)

    def _by_power(self, products: Form) -> dict[int, Form]:
        """The sum of the dot() of each with that power."""
        lows: dict[int, list[tuple[Atom, Matrix]]] = defaultdict(list)
        highs: dict[int, list[tuple[Atom, Matrix]]] = defaultdict(list)
        for atom, matrix in products:
            other, (n, of_low, of_high) = self._factors(atom)
            other = _scaled(other, _multiplier(atom, matrix))
            if atom.operation is clmul:
                other = _scaled(other, _X128)
            lows[n] += _scaled(other, of_low)
            highs[n] += _scaled(other, of_high)

        found = {n: total(parts) for n, parts in lows.items()}
        if any(total(highs[n]) != _scaled(x, _X64) for n, x in found.items()):
            raise _NotAHash
        return found

    def polynomial(self, x: Form) -> Polynomial:
        """Equal to x in the field. The caller must not change it."""
        if x not in self._known:
            products = frozenset(item for item in x if item[0].operation in (clmul, dot))
            result = {0: x - products}
            for n, factor in self._by_power(products).items():
                for exponent, part in self.polynomial(factor).items():
                    earlier = result.get(n + exponent, ZERO)
                    result[n + exponent] = total([*earlier, *part]) if earlier else part
            self._known[x] = {exponent: part for exponent, part in result.items() if part}
        return self._known[x]


_key = cache(_Key)


def same(a: Value, b: Value, powers: tuple[Value, ...]) -> bool:
    """True only if they are equal for all inputs, given that `powers` are ghash.powers()."""
    assert not (maximum(a) | maximum(b)) >> 128
    key = _key(powers)
    try:
        return key.polynomial(form(a)) == key.polynomial(form(b))
    except _NotAHash:
        return False
