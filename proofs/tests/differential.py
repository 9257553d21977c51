# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Compares the model of an instruction set with a real execution of the same code.

An architecture's tests get trials(), run each one's `start` on a processor with the memory mapped
at MEMORY_ADDRESS, and pass the State that results to check().
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from weft_verify import terms
from weft_verify.failure import Refuted, Undecided
from weft_verify.machine import RETURNED, Machine
from weft_verify.memory import CELL_BYTES, Region
from weft_verify.samples import Sample
from weft_verify.words import Pointer

MEMORY_ADDRESS = 0x1000_0000
MEMORY_BYTES = 256
MEMORY_CELLS = MEMORY_BYTES // CELL_BYTES

_SEEDS = 256
_MAX_STEPS = 1000


@dataclass(frozen=True)
class State:
    registers: tuple[int, ...]
    vectors: tuple[tuple[int, ...], ...]  # 32-bit lanes
    memory: tuple[int, ...]  # 32-bit cells
    # At the end: 1 or 0 for each condition code. The code under test sets the flags that it reads.
    conditions: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    """What is not an arbitrary secret at the start. The keys are the numbers of registers."""

    pointers: Mapping[int, int] = field(default_factory=dict)  # offsets in the memory
    constants: Mapping[int, int] = field(default_factory=dict)
    public_registers: frozenset[int] = frozenset()
    public_vectors: frozenset[int] = frozenset()
    public_memory: bool = False


@dataclass(frozen=True)
class Shape:
    """The part of an architecture's state that the real execution has too."""

    registers: int
    vectors: int
    lanes: int
    sp: int


@dataclass(frozen=True)
class Trial:
    shape: Shape
    setup: Setup
    seed: int
    start: State


def operand(random, width=64):
    """Half of them are at an edge: of the whole, of each half, or of a shift's range."""
    match random.randrange(6):
        case 0:
            return random.randrange(70) & terms.ones(width)
        case 1:
            edge = random.choice([0, *(1 << n for n in (7, 8, 15, 16, 31, 32, 63) if n < width)])
            return edge + random.choice((-1, 0, 1)) & terms.ones(width)
        case 2:
            half = width // 2
            edges = 0, 1, 1 << half - 1, terms.ones(half - 1), terms.ones(half), terms.ones(half)
            return random.choice(edges) | random.choice(edges) << half
    return random.getrandbits(width)


@cache
def _seeded(shape, seed):
    random = Random(seed)
    # Every fourth state has few values, so that operands are often equal. Another has no two alike.
    few = [operand(random) for _ in range(3)]

    def word():
        if seed % 4 == 0:
            return random.getrandbits(64)
        return random.choice(few) if seed % 4 == 3 else operand(random)

    def lanes(count):
        return tuple(lane for _ in range(count // 2) for lane in terms.split(word(), 32, 2))

    registers = tuple(word() for _ in range(shape.registers))
    vectors = tuple(lanes(shape.lanes) for _ in range(shape.vectors))
    return State(registers, vectors, lanes(MEMORY_CELLS))


def trials(shape, setup, name, count):
    """The same `name` always gives the same trials."""
    first = 4 * Random(name).randrange(_SEEDS // 4)
    given = {**setup.constants, **{n: MEMORY_ADDRESS + at for n, at in setup.pointers.items()}}
    found = []
    for seed in (n % _SEEDS for n in range(first, first + count)):
        state = _seeded(shape, seed)
        registers = tuple(given.get(n, x) for n, x in enumerate(state.registers))
        found.append(Trial(shape, setup, seed, replace(state, registers=registers)))
    return found


@cache
def _secrets(shape):
    def lanes(name, count):
        return tuple(terms.secret(f"{name}[{i}]", terms.ones(32)) for i in range(count))

    registers = tuple(terms.secret(f"register {n}", terms.ones(64)) for n in range(shape.registers))
    vectors = tuple(lanes(f"vector {n}", shape.lanes) for n in range(shape.vectors))
    return State(registers, vectors, lanes("cell", MEMORY_CELLS))


@cache
def _sample(shape, seed):
    """Any other input, such as the return address, is zero."""

    def flatten(state):
        return [*state.registers, *sum(state.vectors, ()), *state.memory]

    values = zip(flatten(_secrets(shape)), flatten(_seeded(shape, seed)), strict=True)
    return Sample(lambda term: 0, dict(values))


def _machine(trial, secret):
    start, setup = trial.start, trial.setup
    hidden = _secrets(trial.shape) if secret else start
    registers, vectors = list(hidden.registers), list(hidden.vectors)
    cells = start.memory if setup.public_memory else hidden.memory
    memory = Region("memory", 64, 0, MEMORY_BYTES, range(MEMORY_BYTES), dict(enumerate(cells)))
    for n in *setup.public_registers, *setup.constants:
        registers[n] = start.registers[n]
    for n, offset in setup.pointers.items():
        registers[n] = memory.at(offset)
    for n in setup.public_vectors:
        vectors[n] = start.vectors[n]
    return Machine(registers, vectors, trial.shape.sp, [0]), memory, hidden


def _run(machine, code):
    """Until it returns, or runs off the end."""
    by_address = {instruction.address: instruction for instruction in code}
    machine.pc = code[0].address
    for _ in range(_MAX_STEPS):
        if machine.pc in (RETURNED, code[-1].address + code[-1].size):
            return
        instruction = by_address[machine.pc]
        machine.address = instruction.address
        machine.pc += instruction.size
        instruction.execute(machine)
    raise AssertionError("the model does not stop")


def _modelled(trial, secret, code, conditions, prepare):
    machine, memory, hidden = _machine(trial, secret)
    sample = _sample(trial.shape, trial.seed)

    def value(x):
        if isinstance(x, Pointer):
            assert x.bases == memory.at().bases
            return MEMORY_ADDRESS + x.offset & terms.ones(64)
        return sample(x)

    prepare(machine)
    _run(machine, code)
    cells = list(trial.start.memory)
    for index, (cell, _) in machine.written.get(memory, {}).items():
        whole, half = (cell, 0) if isinstance(cell, terms.Value) else (cell.whole, cell.index)
        cells[index] = value(whole) >> 32 * half & terms.ones(32)
    defined = {}
    for name, holds in conditions.items():
        try:
            defined[name] = value(holds(machine))
        except Undecided:
            continue
    # Evaluating what is untouched would take most of the time.
    vectors = tuple(
        start if now is before else tuple(map(value, now[: len(start)]))
        for now, before, start in zip(
            machine.vectors, hidden.vectors, trial.start.vectors, strict=True
        )
    )
    registers = tuple(map(value, machine.registers[: trial.shape.registers]))
    return State(registers, vectors, tuple(cells), defined)


def _show(x):
    return " ".join(map(_show, x)) if isinstance(x, tuple) else f"{x:x}"


def _differences(model, real):
    for part in "registers", "vectors", "memory":
        if getattr(model, part) != getattr(real, part):
            for n, (a, b) in enumerate(zip(getattr(model, part), getattr(real, part), strict=True)):
                if a != b:
                    yield f"{part}[{n}] is {_show(a)}, not {_show(b)}"
    for name, holds in model.conditions.items():
        if holds != real.conditions[name]:
            yield f"condition {name} is {holds}"


def check(
    trial: Trial,
    code: list,
    real: State | None,
    conditions: Mapping[str, Callable],
    prepare: Callable[[Machine], None] = lambda machine: None,
) -> set[str]:
    """Runs the model on numbers, then on secrets. Returns the conditions that it defines.

    `real` is None if the processor faulted. `conditions` read each condition code from a Machine.
    """
    defined = set(conditions)
    for secret in False, True:
        where = f"on {'secrets' if secret else 'numbers'}, seed {trial.seed}"
        try:
            model = _modelled(trial, secret, code, conditions, prepare)
        except Refuted as refusal:
            assert real is None, f"{where}: the processor does not fault, but {refusal}"
            continue
        assert real is not None, f"{where}: the processor faults"
        differences = list(_differences(model, real))
        assert not differences, f"{where}: {'; '.join(differences)}"
        defined &= set(model.conditions)
    return defined
