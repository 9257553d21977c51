# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/modular/cores.h"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from operator import add
from random import Random

from ..build import Tier
from ..elements import LIMB_BYTES, Shape
from ..machine import Machine
from ..memory import CELL_BYTES, Region
from ..rational import Rational
from ..spec import curves
from ..terms import Value, split
from .contract import EVERYWHERE, Scenario, buffer, expect
from .field import Kind, check_nothing, curve_contract, operation

RANDOM_INVERSES = 3

# For each width in bits, by their symbols in weft.ko.
MODULI = {
    256: {
        "weft_curve25519_prime": curves.P25519,
        "weft_edwards_order": curves.ORDER_25519,
        "weft_p256_prime": curves.P256,
        "weft_p256_order": curves.ORDER_P256,
    },
    384: {"weft_p384_prime": curves.P384, "weft_p384_order": curves.ORDER_P384},
}


def _bytes(x: int, bits: int) -> bytes:
    return x.to_bytes(bits // 8, "little")


def structure(m: int, bits: int) -> bytes:
    """A struct weft_modulus."""
    numbers = m, 2**bits % m, 2 ** (2 * bits) % m
    return b"".join(_bytes(x, bits) for x in numbers) + _bytes(-pow(m, -1, 2**64) % 2**64, 64)


def _words(content: bytes) -> tuple[Value, ...]:
    return split(int.from_bytes(content, "little"), 32, len(content) // CELL_BYTES)


def _holding(name: str, content: bytes) -> Region:
    return buffer(name, len(content), _words(content), alignment=LIMB_BYTES)


def _for_each_modulus(
    bits: int, function: Callable[..., Rational], any_a: bool
) -> Iterator[Scenario]:
    for name, m in MODULI[bits].items():
        reduced, modulus = Kind(Shape.under(m), bits // 8), _holding("modulus", structure(m, bits))
        operands = Kind(Shape.under(2**bits), bits // 8) if any_a else reduced, reduced
        for scenario in operation(m, reduced, operands, function, [modulus.at()]):
            yield replace(scenario, name=f"{scenario.name} with {name}")


def montgomery_mul(bits: int, tier: Tier) -> Iterator[Scenario]:
    def product(a: Rational, b: Rational) -> Rational:
        return a * b / (1 << bits)

    return _for_each_modulus(bits, product, any_a=True)


def modular_add(bits: int, tier: Tier) -> Iterator[Scenario]:
    return _for_each_modulus(bits, add, any_a=False)


def guess_inverse(bits: int, tier: Tier) -> Iterator[Scenario]:
    """Any numbers take the same path. The result is only tested."""
    size = bits // 8
    r = buffer("r", size, writable=EVERYWHERE, alignment=LIMB_BYTES)
    any_modulus = buffer("modulus", 3 * size + LIMB_BYTES, alignment=LIMB_BYTES)
    for name, a in ("apart", buffer("a", size, alignment=LIMB_BYTES)), ("in place", r):
        yield Scenario(name, [r.at(), a.at(), any_modulus.at()], [0], check_nothing)

    def check(inverse: int, machine: Machine, _: int) -> None:
        expect(machine, r, 0, size, _words(_bytes(inverse, bits)))

    for name, m in MODULI[bits].items():
        random, modulus = Random(name), _holding("modulus", structure(m, bits))
        edges = 1, m - 1, 1 << m.bit_length() - 1
        for x in *edges, *(random.randrange(1, m) for _ in range(RANDOM_INVERSES)):
            arguments = r.at(), _holding("a", _bytes(x, bits)).at(), modulus.at()
            yield Scenario(f"{x:#x} with {name}", arguments, [0], partial(check, pow(x, -1, m)))


CONTRACTS = {
    f"{core.__name__}{bits}": curve_contract(partial(core, bits), tested=core is guess_inverse)
    for bits in MODULI
    for core in (montgomery_mul, modular_add, guess_inverse)
}
