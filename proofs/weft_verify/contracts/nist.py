# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/nist/cores.h"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add, mul, sub

from .. import laws
from ..build import Tier
from ..elements import Shape
from ..laws import Curve
from ..rational import Rational
from .contract import Scenario
from .field import Call, Kind, curve_contract, operation, selection, squared


def element(curve: Curve) -> Kind:
    bits = curve.prime.bit_length()
    return Kind(Shape.under(curve.prime), bits // 8, factor=2**bits)


def arithmetic(
    function: Callable[..., Rational], operands: int, curve: Curve, tier: Tier
) -> Iterator[Scenario]:
    return operation(curve.prime, element(curve), [element(curve)] * operands, function)


def point_double(curve: Curve, tier: Tier) -> Iterator[Scenario]:
    call, point = Call(curve.prime), [element(curve)] * 3
    yield call.obeys("any point", [call.argument("p", point, point)], curve, laws.nist_double)


def point_add(curve: Curve, tier: Tier) -> Iterator[Scenario]:
    call, point = Call(curve.prime), [element(curve)] * 3
    arguments = call.argument("p", point, point), call.argument("q", point[:2])
    yield call.obeys("any points", arguments, curve, laws.nist_add)


def add_same_z(curve: Curve, tier: Tier) -> Iterator[Scenario]:
    call, affine = Call(curve.prime), [element(curve)] * 2
    arguments = (
        call.argument("sum", results=affine),
        call.argument("ratio", results=[element(curve)]),
        call.argument("p", affine),
        call.argument("q", affine, affine),
    )
    yield call.obeys("any points", arguments, curve, laws.nist_add_same_z)


def select(curve: Curve, tier: Tier) -> Iterator[Scenario]:
    return selection(curve.prime, element(curve), element(curve), 2, lambda x, y: [x, -y])


_CORES: dict[str, Callable[[Curve, Tier], Iterator[Scenario]]] = {
    "fe{}_add": partial(arithmetic, add, 2),
    "fe{}_sub": partial(arithmetic, sub, 2),
    "fe{}_mul": partial(arithmetic, mul, 2),
    "fe{}_square": partial(arithmetic, squared, 1),
    "{}_double": point_double,
    "{}_add": point_add,
    "{}_add_same_z": add_same_z,
    "{}_select": select,
}

CONTRACTS = {
    core.format(name): curve_contract(partial(scenarios, curve))
    for name, curve in (("p256", laws.P256), ("p384", laws.P384))
    for core, scenarios in _CORES.items()
}
