# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/p256/cores.h"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add, mul, sub

from .. import laws
from ..build import Tier
from ..elements import Shape
from ..rational import Rational
from ..spec.curves import P256
from .contract import Scenario
from .field import Call, Kind, curve_contract, operation, selection, squared

ELEMENT = Kind(Shape.under(P256), factor=2**256)
AFFINE, POINT = [ELEMENT] * 2, [ELEMENT] * 3


def arithmetic(function: Callable[..., Rational], operands: int, tier: Tier) -> Iterator[Scenario]:
    return operation(P256, ELEMENT, [ELEMENT] * operands, function)


def point_double(tier: Tier) -> Iterator[Scenario]:
    call = Call(P256)
    yield call.obeys("any point", [call.argument("p", POINT, POINT)], laws.P256, laws.p256_double)


def point_add(tier: Tier) -> Iterator[Scenario]:
    call = Call(P256)
    arguments = call.argument("p", POINT, POINT), call.argument("q", AFFINE)
    yield call.obeys("any points", arguments, laws.P256, laws.p256_add)


def add_same_z(tier: Tier) -> Iterator[Scenario]:
    call = Call(P256)
    arguments = (
        call.argument("sum", results=AFFINE),
        call.argument("ratio", results=[ELEMENT]),
        call.argument("p", AFFINE),
        call.argument("q", AFFINE, AFFINE),
    )
    yield call.obeys("any points", arguments, laws.P256, laws.p256_add_same_z)


def select(tier: Tier) -> Iterator[Scenario]:
    return selection(P256, ELEMENT, ELEMENT, 2, lambda x, y: [x, -y])


CONTRACTS = {
    "fep256_add": curve_contract(partial(arithmetic, add, 2)),
    "fep256_sub": curve_contract(partial(arithmetic, sub, 2)),
    "fep256_mul": curve_contract(partial(arithmetic, mul, 2)),
    "fep256_square": curve_contract(partial(arithmetic, squared, 1)),
    "p256_double": curve_contract(point_double),
    "p256_add": curve_contract(point_add),
    "p256_add_same_z": curve_contract(add_same_z),
    "p256_select": curve_contract(select),
}
