# SPDX-License-Identifier: GPL-2.0 OR MIT
"""module/generic/poly1305/cores.h: the vector cores.

One makes a table of powers of r, and the other is proved for any table that is congruent to them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from .. import terms
from ..build import Tier
from ..equality import mismatch
from ..horner import ZERO, InR, Power
from ..machine import Machine
from ..memory import CELL_BYTES, Region
from ..polynomial import Polynomial, accumulate, as_factor, expand, modulo, multiply
from ..samples import Sample
from ..spec.poly1305 import BLOCK_BYTES, P, absorb
from ..terms import Value
from .accumulator import Mac, words_of
from .contract import (
    EVERYWHERE,
    Contract,
    Scenario,
    buffer,
    bytes_of,
    each,
    expect,
    multiples,
    secret_words,
    writer,
)

LIMBS, LIMB_BITS = 5, 26
MAX_LIMB = terms.ones(27)


@dataclass(frozen=True)
class Entry:
    """Where r^exponent is in struct weft_poly1305_powers, as indices of 32-bit words."""

    exponent: int
    limbs: range
    limbs_times_5: range = range(0)


class Table:
    def __init__(self, tier: Tier, stride: int):
        lanes, row = tier.vec_bytes // 8, tier.max_vec_bytes // 8
        # Even lanes have the first half of a group's blocks, and odd lanes the second.
        self.of_lane = [
            Entry(lanes - lane // 2 - lane % 2 * lanes // 2, range(lane, LIMBS * row, row))
            for lane in range(lanes)
        ]
        starts = range(LIMBS * row, LIMBS * row + 2 * LIMBS * tier.poly1305_max_stride, 2 * LIMBS)
        self.of_groups = [
            Entry((i + 1) * lanes, range(at, at + LIMBS), range(at + LIMBS, at + 2 * LIMBS))
            for i, at in enumerate(starts[:stride])
        ]
        self.stride, self.stride_index = stride, starts.stop
        self.size = CELL_BYTES * (starts.stop + 2)


def number(limbs: Sequence[Value]) -> Value:
    return reduce(terms.plus, (terms.shift_left(x, LIMB_BITS * i) for i, x in enumerate(limbs)))


def _factor(limbs: Sequence[Value]) -> Polynomial:
    total: Polynomial = {}
    for i, limb in enumerate(limbs):
        accumulate(total, as_factor(limb), 1 << LIMB_BITS * i)
    return total


def _power_of_r(mac: Mac, exponent: int) -> InR:
    """r * r is a constant here, since a step of Horner's rule cannot tell its two r apart."""
    if exponent == 1:
        return absorb(ZERO, [1], mac.r)
    return absorb(ZERO + terms.times(mac.r, mac.r), [0] * (exponent - 2), mac.r)


def _is_product(x: Value, exponent: int, proved: dict[int, list[Value]]) -> bool:
    """Whether x is congruent to the product of two powers that are proved already."""
    return any(
        modulo(expand(x), P) == modulo(multiply(_factor(limbs), _factor(proved[exponent - e])), P)
        for e, limbs in proved.items()
        if exponent - e in proved
    )


def _check_entry(
    machine: Machine, region: Region, mac: Mac, entry: Entry, proved: dict[int, list[Value]]
) -> None:
    limbs, times_5 = (
        [machine.peek(region, CELL_BYTES * index, CELL_BYTES) for index in indices]
        for indices in (entry.limbs, entry.limbs_times_5)
    )
    x, pairs = number(limbs), list(zip(limbs, times_5, strict=False))

    def is_right(sample: Sample) -> bool:
        return (
            all(sample(limb) <= MAX_LIMB for limb in limbs)
            and all(5 * sample(limb) == sample(five) for limb, five in pairs)
            and sample(x) % P == pow(sample(mac.r), entry.exponent, P)
        )

    if not (
        all(terms.maximum(limb) <= MAX_LIMB for limb in limbs)
        and all(expand(terms.times(limb, 5)) == expand(five) for limb, five in pairs)
        and (
            _is_product(x, entry.exponent, proved)
            or mac.prover.proves(x, _power_of_r(mac, entry.exponent))
        )
    ):
        address = writer(machine, region, CELL_BYTES * entry.limbs[0])
        raise mismatch(f"r^{entry.exponent}", x, is_right, address)
    proved[entry.exponent] = limbs


def powers(tier: Tier) -> Iterator[Scenario]:
    mac, strides = Mac(), range(1, tier.poly1305_max_stride + 1)
    region = buffer("powers", Table(tier, 1).size, writable=EVERYWHERE, alignment=64)

    def check(machine: Machine, stride: int) -> None:
        table = Table(tier, stride)
        proved: dict[int, list[Value]] = {}
        for entry in table.of_lane + table.of_groups:
            _check_entry(machine, region, mac, entry, proved)
        expect(machine, region, CELL_BYTES * table.stride_index, 8, words_of(stride))

    arguments = mac.state(const=True).at(), region.at(), each(strides)
    yield Scenario("any key", arguments, strides, check)


class MacWithTable(Mac):
    """Its table holds any limbs within the bound."""

    def __init__(self, table: Table):
        self.region = buffer("powers", table.size, alignment=64)
        self.region.initial.update(enumerate(words_of(table.stride), table.stride_index))
        self._entries = []
        for entry in table.of_lane + table.of_groups:
            limbs = [terms.secret(f"powers.{index}", MAX_LIMB) for index in entry.limbs]
            self.region.initial.update(zip(entry.limbs, limbs, strict=True))
            times_5 = [terms.times(limb, 5) for limb in limbs]
            self.region.initial.update(zip(entry.limbs_times_5, times_5, strict=False))
            self._entries.append((limbs, entry.exponent))
        super().__init__([Power(number(limbs), exponent) for limbs, exponent in self._entries])

    def consistent(self, sample: Sample) -> Sample:
        """A counterexample counts only if its table really holds powers of its r."""
        fixed = {}
        for limbs, exponent in self._entries:
            power = pow(sample(self.r), exponent, P)
            for i, limb in enumerate(limbs):
                fixed[limb] = power >> LIMB_BITS * i & terms.ones(LIMB_BITS)
        return Sample(sample, fixed)


def groups(tier: Tier) -> Iterator[Scenario]:
    group = tier.vec_bytes // 8 * BLOCK_BYTES
    lengths = multiples(group, group, tier.section_bytes)
    text = secret_words("text", tier.section_bytes)

    def check(mac: Mac, state: Region, machine: Machine, length: int) -> None:
        mac.expect_accumulator(machine, state, mac.absorb(mac.h, bytes_of(text, length)))

    for stride in range(1, tier.poly1305_max_stride + 1):
        mac = MacWithTable(Table(tier, stride))
        state, data = mac.state(), buffer("data", each(lengths), text)
        arguments = state.at(), mac.region.at(), data.at(), each(lengths)
        yield Scenario(f"stride {stride}", arguments, lengths, partial(check, mac, state))


CONTRACTS = {
    "poly1305_powers": Contract(powers, spills=True),
    "poly1305_groups": Contract(groups, spills=True),
}
