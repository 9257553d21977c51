# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The AES instructions, and the carry-less multiplication that comes with them."""

from ..machine import Vector
from ..spec.aes import add, mix_columns, shift_and_sub
from ..spec.binary_field import clmul
from .elements import pack, unpack
from .neon import assign_vector
from .operands import Arranged, NoModel
from .table import Execute, Table

MODELS = Table()


@MODELS.model("vv", {"aese": False, "aesd": True})
def _substitute(inverse: bool, d: Arranged, n: Arranged) -> Execute:
    def step(state: Vector, key: Vector) -> Vector:
        return shift_and_sub(add(state, key), inverse)

    return assign_vector(d.number, step, d.number, n.number)


@MODELS.model("vv", {"aesmc": False, "aesimc": True})
def _mix(inverse: bool, d: Arranged, n: Arranged) -> Execute:
    return assign_vector(d.number, lambda state: mix_columns(state, inverse), n.number)


@MODELS.model("vvv", {"pmull": 0, "pmull2": 1})
def _multiply_carryless(half: int, d: Arranged, n: Arranged, m: Arranged) -> Execute:
    if n.size != 64:
        raise NoModel

    def multiply(a: Vector, b: Vector) -> Vector:
        return pack([clmul(unpack(a, 64)[half], unpack(b, 64)[half])], 128)

    return assign_vector(d.number, multiply, n.number, m.number)
