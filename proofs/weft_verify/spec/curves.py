# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Curve25519 (RFC 7748), edwards25519 (RFC 8032), and P-256 and P-384 (SP 800-186).

Points are in affine coordinates. Each curve's equation is a function that is 0 on its points.
"""

from typing import TypeAlias

from ..rational import Rational

Point: TypeAlias = tuple[Rational, Rational]

P25519 = 2**255 - 19
ORDER_25519 = 2**252 + 27742317777372353535851937790883648493
MONTGOMERY_A = 486662
MONTGOMERY_BASE = 9, 14781619447589544791020593568409986887264606134616475288964881837755586237401
EDWARDS_D = -121665 * pow(121666, -1, P25519) % P25519
EDWARDS_BASE = (
    15112221349535400772501151409588531511454012693041857206046113283949847762202,
    4 * pow(5, -1, P25519) % P25519,
)

P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1
ORDER_P256 = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
P256_B = 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B
P256_BASE = (
    0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
    0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
)

# SP 800-186, section 3.2.1.4.
P384 = 2**384 - 2**128 - 2**96 + 2**32 - 1
ORDER_P384 = 2**384 - 2**192 + 0xC7634D81F4372DDF581A0DB248B0A77AECEC196ACCC52973
P384_B = (
    0xB3312FA7E23EE7E4988E056BE3F82D19181D9C6EFE814112 << 192
    | 0x0314088F5013875AC656398D8A2ED19D2A85C8EDD3EC2AEF
)
P384_BASE = (
    0xAA87CA22BE8B05378EB1C71EF320AD746E1D3B628BA79B98 << 192
    | 0x59F741E082542A385502F25DBF55296C3A545E3872760AB7,
    0x3617DE4A96262C6F5D9E98BF9292DC29F8F41DBD289A147C << 192
    | 0xE9DA3113B5F0B8C00A60B1CE1D7E819D7A431D7C90EA0E5F,
)


def _third_point(p: Point, other_x: Rational, slope: Rational, a2: int) -> Point:
    """The mirror image of where a line meets y^2 = x^3 + a2 * x^2 + ... for the third time."""
    x = slope**2 - a2 - p[0] - other_x
    return x, slope * (p[0] - x) - p[1]


def _chord(p: Point, q: Point, a2: int) -> Point:
    return _third_point(p, q[0], (q[1] - p[1]) / (q[0] - p[0]), a2)


def _tangent(p: Point, a2: int, a4: int) -> Point:
    x, y = p
    return _third_point(p, x, (3 * x**2 + 2 * a2 * x + a4) / (2 * y), a2)


def nist_equation(p: Point) -> Rational:
    """Of the curve over the point's field."""
    x, y = p
    return y**2 - (x**3 - 3 * x + {P256: P256_B, P384: P384_B}[x.prime])


def nist_add(p: Point, q: Point) -> Point:
    return _chord(p, q, 0)


def nist_double(p: Point) -> Point:
    return _tangent(p, 0, -3)


def montgomery_equation(p: Point) -> Rational:
    x, y = p
    return y**2 - (x**3 + MONTGOMERY_A * x**2 + x)


def montgomery_add(p: Point, q: Point) -> Point:
    return _chord(p, q, MONTGOMERY_A)


def montgomery_double(p: Point) -> Point:
    return _tangent(p, MONTGOMERY_A, 1)


def ladder_step(
    x2: Rational, z2: Rational, x3: Rational, z3: Rational, x1: Rational
) -> list[Rational]:
    """The new x2, z2, x3 and z3 of RFC 7748, section 5, after its swap."""
    aa, bb = (x2 + z2) ** 2, (x2 - z2) ** 2
    da, cb = (x3 - z3) * (x2 + z2), (x3 + z3) * (x2 - z2)
    e = aa - bb
    return [aa * bb, e * (aa + (MONTGOMERY_A - 2) // 4 * e), (da + cb) ** 2, x1 * (da - cb) ** 2]


def edwards_equation(p: Point) -> Rational:
    x, y = p
    return y**2 - x**2 - (1 + EDWARDS_D * x**2 * y**2)


def edwards_denominators(p: Point, q: Point) -> tuple[Rational, Rational]:
    """Neither is 0 for any points of the curve, since d is no square and -1 is one."""
    product = EDWARDS_D * p[0] * q[0] * p[1] * q[1]
    return 1 + product, 1 - product


def edwards_add(p: Point, q: Point) -> Point:
    (x1, y1), (x2, y2), (under_x, under_y) = p, q, edwards_denominators(p, q)
    return (x1 * y2 + x2 * y1) / under_x, (y1 * y2 + x1 * x2) / under_y


def edwards_double(p: Point) -> Point:
    return edwards_add(p, p)
