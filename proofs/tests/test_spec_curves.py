# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The curves' specifications on published examples, and the algebra that they run on."""

from hashlib import sha512
from random import Random

import pytest
from weft_verify import laws
from weft_verify.rational import Rational
from weft_verify.spec import curves
from weft_verify.spec.curves import P256, P25519

# RFC 7748, section 6.1.
ALICE_PRIVATE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
ALICE_PUBLIC = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"


def little(text):
    return int.from_bytes(bytes.fromhex(text), "little")


def clamped(k):
    return k % 2**254 & ~7 | 2**254


def base(curve):
    return tuple(Rational.number(curve.prime, n) for n in curve.base)


def multiple(k, curve, add):
    result = base(curve)
    for bit in bin(k)[3:]:
        result = curve.double(result)
        if bit == "1":
            result = add(result, base(curve))
    return tuple(map(int, result))


@pytest.mark.parametrize(
    ("curve", "equation", "add", "order", "negated"),
    [
        (laws.MONTGOMERY, curves.montgomery_equation, curves.montgomery_add, curves.ORDER_25519, 1),
        (laws.EDWARDS, curves.edwards_equation, curves.edwards_add, curves.ORDER_25519, 0),
        (laws.P256, curves.nist_equation, curves.nist_add, curves.ORDER_P256, 1),
        (laws.P384, curves.nist_equation, curves.nist_add, curves.ORDER_P384, 1),
    ],
)
def test_the_base_point_has_its_order(curve, equation, add, order, negated):
    assert equation(base(curve)).is_zero()
    negative = list(curve.base)
    negative[negated] = curve.prime - negative[negated]
    assert list(multiple(order - 1, curve, add)) == negative


def test_x25519_by_chords():
    x, _ = multiple(clamped(little(ALICE_PRIVATE)), laws.MONTGOMERY, curves.montgomery_add)
    assert x == little(ALICE_PUBLIC)


def test_x25519_by_the_ladder():
    zero, one, x1 = (Rational.number(P25519, n) for n in (0, 1, 9))
    points = [one, zero, x1, one]
    for bit in bin(clamped(little(ALICE_PRIVATE)))[2:]:
        by = 2 * int(bit)
        points = curves.ladder_step(*points[by:], *points[:by], x1)
        points = points[by:] + points[:by]
    assert int(points[0] / points[1]) == little(ALICE_PUBLIC)


def test_ed25519_public_key():
    """RFC 8032, section 7.1."""
    seed = bytes.fromhex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60")
    k = clamped(little(sha512(seed).hexdigest()))
    x, y = multiple(k, laws.EDWARDS, curves.edwards_add)
    public = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
    assert y | x % 2 << 255 == little(public)


def test_the_edwards_law_is_complete():
    """By Euler's criterion."""
    assert pow(curves.EDWARDS_D, P25519 // 2, P25519) == P25519 - 1
    assert pow(-1, P25519 // 2, P25519) == 1


def test_p256_public_key():
    """RFC 6979, appendix A.2.5."""
    k = 0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721
    assert multiple(k, laws.P256, curves.nist_add) == (
        0x60FED4BA255A9D31C961EB74C6356D68C049B8923B61FA6CE669622E60F29FB6,
        0x7903FE1008B8BC99A41AE9E95628BC64F2F1B20C2D7E9F5177A3C294D4462299,
    )


def test_p384_public_key():
    """RFC 6979, appendix A.2.6."""
    k, x, y = (
        high << 192 | low
        for high, low in (
            (
                0x6B9D3DAD2E1B8C1C05B19875B6659F4DE23C3B667BF297BA,
                0x9AA47740787137D896D5724E4C70A825F872C9EA60D2EDF5,
            ),
            (
                0xEC3A4E415B4E19A4568618029F427FA5DA9A8BC4AE92E02E,
                0x06AAE5286B300C64DEF8F0EA9055866064A254515480BC13,
            ),
            (
                0x8015D9B72D7D57244EA8EF9AC0C621896708A59367F9DFB9,
                0xF54CA84B3F1C9DB1288B231C3AE0D4FE7344FD2533264720,
            ),
        )
    )
    assert multiple(k, laws.P384, curves.nist_add) == (x, y)


@pytest.mark.parametrize("seed", range(8))
def test_symbols_agree_with_numbers(seed):
    numbers = [Random(f"{seed} {n}").randrange(P256) for n in range(3)]
    (x, y, z), (a, b, c) = (Rational.variable(P256, n) for n in range(3)), numbers
    found = ((x - 3 * y) ** 2 / (1 - z) + y / x).at([Rational.number(P256, n) for n in numbers])
    assert int(found) == ((a - 3 * b) ** 2 * pow(1 - c, -1, P256) + b * pow(a, -1, P256)) % P256


def test_what_follows_from_an_equation():
    (x, y), _, z, _ = laws.P256.any_points()
    zero = curves.nist_equation((x, y))
    assert (zero * (y**3 + z) / x).is_zero([zero])
    assert not zero.is_zero()
    assert not (zero * y + z).is_zero([zero])
    assert not (zero / zero).is_zero([zero])


def test_what_is_a_product():
    (x, y), _, z, _ = laws.P256.any_points()
    assert (5 * z**3 * (x - y) ** 2).is_nonzero([z, y - x])
    assert not (z * (x + y)).is_nonzero([z, y - x])
    assert not (0 * z).is_nonzero([z])
