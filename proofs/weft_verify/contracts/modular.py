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

R = 2**256
NUMBER_BYTES = 32
MODULUS_BYTES = 3 * NUMBER_BYTES + LIMB_BYTES
RANDOM_INVERSES = 3

# By their symbols in weft.ko.
MODULI = {
    "weft_curve25519_prime": curves.P25519,
    "weft_edwards_order": curves.ORDER_25519,
    "weft_p256_prime": curves.P256,
    "weft_p256_order": curves.ORDER_P256,
}


def structure(m: int) -> int:
    """A struct weft_modulus, as a little-endian number."""
    fields = m, R % m, R * R % m, -pow(m, -1, 2**64) % 2**64
    return sum(field * R**i for i, field in enumerate(fields))


def _words(x: int, size: int) -> tuple[Value, ...]:
    return split(x, 32, size // CELL_BYTES)


def _holding(name: str, x: int, size: int) -> Region:
    return buffer(name, size, _words(x, size), alignment=LIMB_BYTES)


def _for_each_modulus(function: Callable[..., Rational], any_a: bool) -> Iterator[Scenario]:
    for name, m in MODULI.items():
        reduced, modulus = Kind(Shape.under(m)), _holding("modulus", structure(m), MODULUS_BYTES)
        operands = Kind(Shape.under(R)) if any_a else reduced, reduced
        for scenario in operation(m, reduced, operands, function, [modulus.at()]):
            yield replace(scenario, name=f"{scenario.name} with {name}")


def montgomery_mul(tier: Tier) -> Iterator[Scenario]:
    def product(a: Rational, b: Rational) -> Rational:
        return a * b / R

    return _for_each_modulus(product, any_a=True)


def modular_add(tier: Tier) -> Iterator[Scenario]:
    return _for_each_modulus(add, any_a=False)


def guess_inverse(tier: Tier) -> Iterator[Scenario]:
    """Any numbers take the same path. The result is only tested."""
    r = buffer("r", NUMBER_BYTES, writable=EVERYWHERE, alignment=LIMB_BYTES)
    any_modulus = buffer("modulus", MODULUS_BYTES, alignment=LIMB_BYTES)
    for name, a in ("apart", buffer("a", NUMBER_BYTES, alignment=LIMB_BYTES)), ("in place", r):
        yield Scenario(name, [r.at(), a.at(), any_modulus.at()], [0], check_nothing)

    def check(inverse: int, machine: Machine, _: int) -> None:
        expect(machine, r, 0, NUMBER_BYTES, _words(inverse, NUMBER_BYTES))

    for name, m in MODULI.items():
        random, modulus = Random(name), _holding("modulus", structure(m), MODULUS_BYTES)
        edges = 1, m - 1, 1 << m.bit_length() - 1
        for x in *edges, *(random.randrange(1, m) for _ in range(RANDOM_INVERSES)):
            arguments = r.at(), _holding("a", x, NUMBER_BYTES).at(), modulus.at()
            yield Scenario(f"{x:#x} with {name}", arguments, [0], partial(check, pow(x, -1, m)))


CONTRACTS = {
    "montgomery_mul": curve_contract(montgomery_mul),
    "modular_add": curve_contract(modular_add),
    "guess_inverse": curve_contract(guess_inverse, tested=True),
}
