# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the point formulas must do, in terms of the curves' affine laws.

A law calls a formula on coordinates that it makes from any two points and any two factors other
than 0. It yields each claim about the results, and whether that holds.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .rational import Rational
from .spec import curves as spec
from .spec.curves import Point

Formula: TypeAlias = Callable[..., Sequence[Rational]]
Claims: TypeAlias = Iterator[tuple[str, bool]]


class Given(NamedTuple):
    p: Point
    q: Point
    z: Rational
    w: Rational


Law: TypeAlias = Callable[[Formula, Given], Claims]


@dataclass(frozen=True)
class Curve:
    prime: int
    base: tuple[int, int]
    double: Callable[[Point], Point]

    def any_points(self) -> Given:
        """Each y comes after its x, so that division by an equation lowers y."""
        z, w, x1, y1, x2, y2 = (Rational.variable(self.prime, n) for n in range(6))
        return Given((x1, y1), (x2, y2), z, w)

    def some_points(self) -> Given:
        x, y, z, w = (Rational.number(self.prime, n) for n in (*self.base, 3**200, 5**200))
        twice = self.double((x, y))
        return Given(twice, self.double(self.double(twice)), z, w)


MONTGOMERY = Curve(spec.P25519, spec.MONTGOMERY_BASE, spec.montgomery_double)
EDWARDS = Curve(spec.P25519, spec.EDWARDS_BASE, spec.edwards_double)
P256 = Curve(spec.P256, spec.P256_BASE, spec.nist_double)
P384 = Curve(spec.P384, spec.P384_BASE, spec.nist_double)


def _same(a: Sequence[Rational], b: Sequence[Rational], given: Sequence[Rational] = ()) -> bool:
    return all((x - y).is_zero(given) for x, y in zip(a, b, strict=True))


def ladder_step(swap: int, step: Formula, given: Given) -> Claims:
    """The identities hold over any extension of the field, and so on the twist as well."""
    p, q, z, w = given
    curve = [spec.montgomery_equation(p), spec.montgomery_equation(q)]
    difference, _ = spec.montgomery_add(q, (p[0], -p[1]))
    x2, z2, x3, z3 = step(p[0] * z, z, q[0] * w, w, difference)
    twice, total = spec.montgomery_double(q if swap else p), spec.montgomery_add(p, q)
    yield "point 2 is the double", _same([x2], [twice[0] * z2], curve)
    yield "point 3 is the sum", _same([x3], [total[0] * z3], curve)

    # This covers infinity and the points of low order. Here p and q are any four numbers.
    first, second = (q, p) if swap else (p, q)
    yield "the step is RFC 7748's", _same(step(*p, *q, z), spec.ladder_step(*first, *second, z))


def _extended(p: Point, z: Rational) -> list[Rational]:
    return [p[0] * z, p[1] * z, z, p[0] * p[1] * z]


def edwards_double(double: Formula, given: Given) -> Claims:
    """The formula may leave t out."""
    p, _, z, _ = given
    zero = spec.edwards_equation(p)
    found = double(*_extended(p, z)[:3])
    right = _extended(spec.edwards_double(p), found[2])
    yield "the result is the double", _same(found, right[: len(found)], [zero])
    under_x, under_y = spec.edwards_denominators(p, p)
    yield "z is not 0", found[2].is_nonzero([z, under_x, under_y, under_x + zero, under_y - zero])


def edwards_add(add: Formula, given: Given) -> Claims:
    p, q, z, scale = given
    (x, y), (x1, y1, z1, t1) = q, _extended(p, z)
    addend = (y + x) / 2, (y - x) / 2, spec.EDWARDS_D * x * y
    found = add(x1, y1, z1 * scale, t1, *(part * scale for part in addend))
    curve = [spec.edwards_equation(p), spec.edwards_equation(q)]
    yield "the result is the sum", _same(found, _extended(spec.edwards_add(p, q), found[2]), curve)
    yield "z is not 0", found[2].is_nonzero([z, scale, *spec.edwards_denominators(p, q)])


def _jacobian(p: Point, z: Rational) -> list[Rational]:
    return [p[0] * z**2, p[1] * z**3, z]


def nist_double(double: Formula, given: Given) -> Claims:
    """No point has y = 0, since the order is odd."""
    p, _, z, _ = given
    found = double(*_jacobian(p, z))
    right = _jacobian(spec.nist_double(p), found[2])
    yield "the result is the double", _same(found, right, [spec.nist_equation(p)])
    yield "z is not 0", found[2].is_nonzero([z, p[1]])
    yield "infinity stays so", double(*p, 0 * z)[2].is_zero()


def nist_add(add: Formula, given: Given) -> Claims:
    p, q, z, _ = given
    curve = [spec.nist_equation(p), spec.nist_equation(q)]
    found = add(*_jacobian(p, z), *q)
    yield "the result is the sum", _same(found, _jacobian(spec.nist_add(p, q), found[2]), curve)
    yield "z is not 0", found[2].is_nonzero([z, p[0] - q[0]])
    yield "z is 0 from infinity", add(*p, 0 * z, *q)[2].is_zero()

    x3, _, z3 = add(*_jacobian(q, z), *q)
    yield "x and z are 0 from q", x3.is_zero(curve) and z3.is_zero(curve)
    x3, _, z3 = add(*_jacobian((q[0], -q[1]), z), *q)
    yield "z is 0 from -q, and x is not", z3.is_zero(curve) and x3.is_nonzero([z, q[1]])


def nist_add_same_z(add: Formula, given: Given) -> Claims:
    p, q, z, _ = given
    curve = [spec.nist_equation(p), spec.nist_equation(q)]
    x, y, ratio, *moved = add(*_jacobian(p, z)[:2], *_jacobian(q, z)[:2])
    right = _jacobian(spec.nist_add(p, q), z * ratio)
    yield "the result is the sum", _same([x, y], right[:2], curve)
    yield "q is moved to the new z", _same(moved, _jacobian(q, z * ratio)[:2], curve)
    yield "the ratio is not 0", ratio.is_nonzero([z, p[0] - q[0]])
