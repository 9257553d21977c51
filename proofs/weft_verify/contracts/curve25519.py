# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/curve25519/cores.h"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add, mul, sub

from .. import laws, terms
from ..build import Tier
from ..elements import Shape
from ..rational import Rational
from ..spec.curves import P25519
from .contract import Scenario, argument32
from .field import Call, Kind, check_nothing, curve_contract, itself, operation, selection, squared

ELEMENT_BYTES = 40
REDUCED = Kind(Shape.under(P25519))


def tight(tier: Tier) -> Kind:
    if tier.name == "adx":
        return Kind(Shape.under(2**255 + 2**23), ELEMENT_BYTES)
    return Kind(Shape.each_under(2**51 + 2**18, 51, 5), ELEMENT_BYTES)


def loose(tier: Tier) -> Kind:
    if tier.name == "adx":
        return Kind(Shape.under(2**256), ELEMENT_BYTES)
    return Kind(Shape.each_under(2**54, 51, 5), ELEMENT_BYTES)


def unpack(tier: Tier) -> Iterator[Scenario]:
    return operation(P25519, tight(tier), [Kind(Shape.under(2**255))], itself)


def pack(tier: Tier) -> Iterator[Scenario]:
    return operation(P25519, REDUCED, [loose(tier)], itself)


def linear(function: Callable[..., Rational], tier: Tier) -> Iterator[Scenario]:
    return operation(P25519, loose(tier), [tight(tier)] * 2, function)


def product(tier: Tier) -> Iterator[Scenario]:
    return operation(P25519, tight(tier), [loose(tier)] * 2, mul)


def square(tier: Tier) -> Iterator[Scenario]:
    return operation(P25519, tight(tier), [loose(tier)], squared)


def ladder_step(tier: Tier) -> Iterator[Scenario]:
    call = Call(P25519)
    ladder = call.argument("ladder", [tight(tier)] * 5, [tight(tier)] * 4)
    yield Scenario("a secret swap", [ladder, terms.secret("swap", 1)], [0], check_nothing)
    for swap in 0, 1:
        law = partial(laws.ladder_step, swap)
        yield call.obeys(f"swap {swap}", [ladder, swap], laws.MONTGOMERY, law)


def edwards_double(tier: Tier) -> Iterator[Scenario]:
    for with_t in 0, 1:
        call = Call(P25519)
        p = call.argument("p", [tight(tier)] * 3, [tight(tier)] * (3 + with_t))
        arguments = p, argument32(with_t)
        yield call.obeys(f"with_t {with_t}", arguments, laws.EDWARDS, laws.edwards_double)


def edwards_add(tier: Tier) -> Iterator[Scenario]:
    call, point = Call(P25519), [tight(tier)] * 4
    arguments = call.argument("p", point, point), call.argument("q", [loose(tier)] * 3)
    yield call.obeys("any points", arguments, laws.EDWARDS, laws.edwards_add)


def edwards_select(tier: Tier) -> Iterator[Scenario]:
    """-(x, y) is (-x, y), so the sum and the difference change places."""
    return selection(P25519, loose(tier), REDUCED, 3, lambda s, d, product: [d, s, -product])


CONTRACTS = {
    "fe25519_unpack": curve_contract(unpack),
    "fe25519_pack": curve_contract(pack),
    "fe25519_add": curve_contract(partial(linear, add)),
    "fe25519_sub": curve_contract(partial(linear, sub)),
    "fe25519_mul": curve_contract(product),
    "fe25519_square": curve_contract(square),
    "ladder_step": curve_contract(ladder_step),
    "edwards_double": curve_contract(edwards_double),
    "edwards_add": curve_contract(edwards_add),
    "edwards_select": curve_contract(edwards_select),
}
