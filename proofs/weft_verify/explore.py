# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Runs a function along every path that its cases take, and checks its calling convention."""

from collections.abc import Iterator, Mapping, Sequence

from . import terms
from .architecture import Architecture, Instruction
from .cases import Diverged, Scalar
from .failure import Failure, Property, Refuted, Undecided
from .machine import MAX_FRAME_BYTES, RETURNED, Machine
from .memory import Region, cells_of
from .words import Pointer

# Several times the longest path of any core.
MAX_STEPS = 1_000_000

RETURN_ADDRESS_BYTES = 8


def enter(
    architecture: Architecture, entry: int, arguments: Sequence[Scalar], cases: list[int]
) -> Machine:
    """All that the contract does not say is secret."""
    registers: list[Scalar] = [
        terms.secret(name, terms.ones(64)) for name in architecture.register_names
    ]
    vectors = [
        tuple(terms.secret(f"v{n}.{i}", terms.ones(32)) for i in range(architecture.vector_lanes))
        for n in range(architecture.vector_count)
    ]
    machine = Machine(registers, list(vectors), architecture.sp, cases)
    for register, argument in zip(architecture.arguments, arguments, strict=False):
        registers[register] = argument

    on_stack = architecture.link_register is None
    stack = Region(
        "the stack",
        architecture.stack_alignment,
        start=-MAX_FRAME_BYTES,
        end=RETURN_ADDRESS_BYTES if on_stack else 0,
        writable=range(-MAX_FRAME_BYTES, 0),
        initial=dict(enumerate(cells_of(machine.return_address, 2))) if on_stack else {},
    )
    if architecture.link_register is not None:
        registers[architecture.link_register] = machine.return_address
    registers[architecture.sp] = stack.at()
    machine.pc = entry
    return machine


def _check_preserved(architecture: Architecture, start: Machine, end: Machine) -> None:
    stack = start.registers[architecture.sp]
    assert isinstance(stack, Pointer)
    expected = {register: start.registers[register] for register in architecture.callee_saved}
    popped = RETURN_ADDRESS_BYTES if architecture.link_register is None else 0
    expected[architecture.sp] = stack + popped

    changed = [
        architecture.register_names[register]
        for register, value in expected.items()
        if end.registers[register] != value
    ] + [
        f"v{n}"
        for n, lanes in architecture.callee_saved_lanes.items()
        if end.vectors[n][:lanes] != start.vectors[n][:lanes]
    ]
    if changed:
        message = f"it does not preserve {', '.join(changed)}"
        raise Refuted(message, Property.MEMORY_SAFE, end.address)


def _run(machine: Machine, code: Mapping[int, Instruction]) -> list[Machine]:
    """Until the return, or until the cases part: then it returns a machine for each group."""
    sp = machine.sp
    several = len(machine.cases) > 1
    for _ in range(MAX_STEPS):
        if machine.pc == RETURNED:
            return []
        instruction = code.get(machine.pc)
        if instruction is None:
            raise Refuted("it jumps out of its own code", Property.MEMORY_SAFE)

        machine.address = instruction.address
        machine.pc += instruction.size
        stack = machine.registers[sp]
        if several:
            before = machine.registers[:], machine.vectors[:], machine.flags, machine.stores
        try:
            instruction.execute(machine)
        except Diverged as diverged:
            machine.registers, machine.vectors, machine.flags, stores = before
            if machine.stores != stores:
                raise Undecided("the cases part in mid-instruction") from None
            machine.pc = instruction.address
            return [machine.fork(group) for group in diverged.groups]
        if machine.registers[sp] is not stack:
            machine.stack_moved_from(stack)
    raise Undecided(f"it has not returned after {MAX_STEPS} steps")


def explore(
    architecture: Architecture, code: Mapping[int, Instruction], start: Machine
) -> Iterator[Machine]:
    """Yields the state at each return. Between them they hold each case once."""
    pending = [start.fork(start.cases)]
    while pending:
        machine = pending.pop()
        try:
            groups = _run(machine, code)
            if not groups:
                _check_preserved(architecture, start, machine)
        except Failure as failure:
            failure.address, failure.case = machine.address, machine.cases[0]
            raise
        if groups:
            # The smallest group goes first, which keeps few machines waiting.
            pending += sorted(groups, key=lambda group: -len(group.cases))
        else:
            yield machine
