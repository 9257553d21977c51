# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Sums, products, logic and conditional moves in the general registers."""

from collections.abc import Callable
from typing import NamedTuple

from .. import words
from ..machine import Machine
from ..terms import ones
from ..words import Word
from .flags import Difference, Explicit, Pending, Sum, condition, evaluate, nzcv
from .operands import SP, ZERO, Immediate, Name, Register, Source
from .registers import STACK_ALIGNMENT, Operation, assign, reader, writer
from .table import Execute, Table

MODELS = Table()

LOGIC: dict[str, Operation] = {
    "and": lambda a, b, width: words.and_(a, b),
    "orr": lambda a, b, width: words.or_(a, b),
    "eor": lambda a, b, width: words.xor(a, b),
    "bic": lambda a, b, width: words.and_(a, words.invert(b, width)),
    "orn": lambda a, b, width: words.or_(a, words.invert(b, width)),
}


def negate(x: Word, width: int) -> Word:
    return words.sub(0, x, width)


def product(a: Word, b: Word, width: int) -> Word:
    return words.bits(words.multiply(a, b), 0, width)


def multiply_add(a: Word, b: Word, addend: Word, width: int) -> Word:
    return words.add(addend, product(a, b, width), width)


def multiply_subtract(a: Word, b: Word, minuend: Word, width: int) -> Word:
    return words.sub(minuend, product(a, b, width), width)


def _zero(like: Register) -> Register:
    return Register(ZERO, like.width)


@MODELS.model("r[ri]", ["mov"])
@MODELS.model("ra", ["adrp"])
def _move(d: Register, source: Source) -> Execute:
    read, write = reader(source, d.width), writer(d)
    return lambda machine: write(machine, read(machine))


def _realign_stack(n: Register, alignment: int) -> Execute:
    read = reader(n)

    def execute(machine: Machine) -> None:
        machine.registers[SP] = read(machine)
        machine.realign_stack(alignment)

    return execute


@MODELS.model("rr[ri]", ["and"])
def _and(d: Register, n: Register, m: Source) -> Execute:
    if d.number == SP and isinstance(m, Immediate):
        alignment = -m.value & ones(64)
        if alignment.bit_count() == 1 and alignment >= STACK_ALIGNMENT:
            return _realign_stack(n, alignment)
    return assign(d, LOGIC["and"], n, m)


@MODELS.model("rr", {"mvn": words.invert, "neg": negate})
@MODELS.model("rr[ria]", {"add": words.add})
@MODELS.model("rr[ri]", {"sub": words.sub, "orr": LOGIC["orr"], "eor": LOGIC["eor"]})
@MODELS.model(
    "rrr",
    {
        "bic": LOGIC["bic"],
        "orn": LOGIC["orn"],
        "eon": lambda a, b, width: words.xor(a, words.invert(b, width)),
        "mul": product,
        "mneg": lambda a, b, width: multiply_subtract(a, b, 0, width),
        "umull": product,
        "umulh": lambda a, b, width: words.bits(words.multiply(a, b), width, width),
        "smulh": lambda a, b, width: words.bits(words.multiply_signed(a, b, width), width, width),
    },
)
@MODELS.model("rrrr", {"madd": multiply_add, "umaddl": multiply_add})
@MODELS.model("rrrr", {"msub": multiply_subtract, "umsubl": multiply_subtract})
def _compute(operation: Operation, d: Register, *sources: Source) -> Execute:
    return assign(d, operation, *sources)


class Setter(NamedTuple):
    """An operation that sets the flags. Both functions take two operands and the width."""

    result: Operation
    flags: Callable[..., Pending]


ADDS = Setter(words.add, lambda a, b, width: (Sum, (a, b, 0, width)))
SUBS = Setter(words.sub, lambda a, b, width: (Difference, (a, b, width)))


def _logical(operation: Operation) -> Setter:
    def flags(a: Word, b: Word, width: int) -> Sum:
        return Sum(operation(a, b, width), 0, 0, width)

    return Setter(operation, lambda *fields: (flags, fields))


@MODELS.model("r[ri]", {"cmn": ADDS, "cmp": SUBS, "tst": _logical(LOGIC["and"])})
def _compare(setter: Setter, n: Register, m: Source) -> Execute:
    width, flags = n.width, setter.flags
    a, b = reader(n), reader(m, width)

    def execute(machine: Machine) -> None:
        machine.flags = flags(a(machine), b(machine), width)

    return execute


@MODELS.model("rr[ri]", {"adds": ADDS, "subs": SUBS, "ands": _logical(LOGIC["and"])})
@MODELS.model("rrr", {"bics": _logical(LOGIC["bic"])})
def _compute_and_compare(setter: Setter, d: Register, n: Register, m: Source) -> Execute:
    width, write, (result, flags) = d.width, writer(d), setter
    read_a, read_b = reader(n), reader(m, width)

    def execute(machine: Machine) -> None:
        a, b = read_a(machine), read_b(machine)
        write(machine, machine.apply(result, a, b, width))
        machine.flags = flags(a, b, width)

    return execute


@MODELS.model("rr", ["negs"])
def _negate_and_compare(d: Register, m: Register) -> Execute:
    return _compute_and_compare(SUBS, d, _zero(d), m)


@MODELS.model("r[ri]in", {"ccmn": ADDS, "ccmp": SUBS})
def _compare_if(setter: Setter, n: Register, m: Source, other: Immediate, name: Name) -> Execute:
    holds, compare = condition(name.text), _compare(setter, n, m)

    def execute(machine: Machine) -> None:
        chosen = machine.data(holds(machine))
        compare(machine)
        if chosen != 1:  # if it is 1 the flags stay pending, as those of pointers must
            compared = evaluate(nzcv, machine) if chosen else 0
            machine.flags = (
                Explicit,
                (machine.apply(words.select, chosen, compared, other.value, 4),),
            )

    return execute


class Carrying(NamedTuple):
    subtracts: bool
    sets_flags: bool


def _sum(a: Word, b: Word, carry: Word, width: int) -> Word:
    return words.bits(words.add_with_carry(a, b, carry, width), 0, width)


@MODELS.model("rrr", {"adc": Carrying(False, False), "adcs": Carrying(False, True)})
@MODELS.model("rrr", {"sbc": Carrying(True, False), "sbcs": Carrying(True, True)})
def _with_carry(kind: Carrying, d: Register, n: Register, m: Register) -> Execute:
    width, write, (subtracts, sets_flags) = d.width, writer(d), kind
    read_a, read_b, read_carry = reader(n), reader(m), condition("hs")

    def execute(machine: Machine) -> None:
        b = machine.apply(words.invert, read_b(machine), width) if subtracts else read_b(machine)
        fields = read_a(machine), b, read_carry(machine), width
        write(machine, machine.apply(_sum, *fields))
        if sets_flags:
            machine.flags = Sum, fields

    return execute


@MODELS.model("rr", {"ngc": Carrying(True, False), "ngcs": Carrying(True, True)})
def _negate_with_carry(kind: Carrying, d: Register, m: Register) -> Execute:
    return _with_carry(kind, d, _zero(d), m)


def _increment(x: Word, width: int) -> Word:
    return words.add(x, 1, width)


def _choose(
    d: Register, name: Name, changed: Register, change: Operation, kept: Register, when: int
) -> Execute:
    """d = change(changed) if the condition's value is `when`, and otherwise d = kept."""
    width, write = d.width, writer(d)
    holds, read_changed, read_kept = condition(name.text), reader(changed), reader(kept)

    def choose(bit: Word, a: Word, b: Word) -> Word:
        a = change(a, width)
        return words.select(bit, a, b, width) if when else words.select(bit, b, a, width)

    return lambda machine: write(
        machine, machine.apply(choose, holds(machine), read_changed(machine), read_kept(machine))
    )


@MODELS.model("rrrn", {"csel": lambda x, width: x, "csinc": _increment})
@MODELS.model("rrrn", {"csinv": words.invert, "csneg": negate})
def _select(change: Operation, d: Register, n: Register, m: Register, name: Name) -> Execute:
    return _choose(d, name, m, change, n, when=0)


@MODELS.model("rrn", {"cinc": _increment, "cinv": words.invert, "cneg": negate})
def _change_if(change: Operation, d: Register, n: Register, name: Name) -> Execute:
    return _choose(d, name, n, change, n, when=1)


@MODELS.model("rn", {"cset": _increment, "csetm": words.invert})
def _set_if(change: Operation, d: Register, name: Name) -> Execute:
    return _change_if(change, d, _zero(d), name)
