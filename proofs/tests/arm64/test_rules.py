# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the model must refuse, which no comparison with a processor shows."""

import pytest
from weft_verify.arm64 import ARCHITECTURE
from weft_verify.cases import Varying, in_case
from weft_verify.explore import enter, explore
from weft_verify.failure import Refuted, Undecided
from weft_verify.memory import Region

from . import processor

BUFFER = Region("the buffer", 1, 0, 32, range(32))
LENGTHS = list(range(9))


@pytest.fixture
def decode(tmp_path):
    return lambda source: ARCHITECTURE.decode(*processor.assemble([source], tmp_path))


@pytest.fixture
def run(decode):
    """x0 points to a buffer, x1 is each of the lengths, and the other registers are secret."""

    def run(source):
        code = {instruction.address: instruction for instruction in decode(f"{source}; ret")}
        arguments = BUFFER.at(), Varying({length: length for length in LENGTHS})
        start = enter(ARCHITECTURE, min(code), arguments, LENGTHS)
        return list(explore(ARCHITECTURE, code, start))

    return run


@pytest.mark.parametrize(
    "source",
    [
        "bti c; paciasp; stp x29, x30, [sp, -16]!; mov x30, 0; ldp x29, x30, [sp], 16; autiasp",
        "str d8, [sp, -16]!; movi v8.4s, 1; ldr d8, [sp], 16",
        "mov v15.d[1], x2; movi v7.4s, 0; movi v16.4s, 0; mov x17, 0",
        "mov x9, sp; sub x10, sp, 64; and sp, x10, -32; str q0, [sp, -32]!; mov sp, x9",
        "cmp x2, x3; csel x4, x5, x6, lo; ccmp x2, x4, 0, ne; lsl x2, x3, x4",
    ],
)
def test_accepted(run, source):
    assert [machine.cases for machine in run(source)] == [LENGTHS]


@pytest.mark.parametrize(
    "source, message",
    [
        ("paciasp", "does not return"),
        ("autiasp", "not signed"),
        ("paciasp; paciasp; autiasp", "does not return"),
        ("paciasp; add x30, x30, 4; autiasp", "not signed"),
        ("paciasp; sub sp, sp, 16; autiasp; add sp, sp, 16", "not signed"),
        ("sub sp, sp, 8; add sp, sp, 8", "misaligned"),
        ("str x2, [sp, -8]!; ldr x2, [sp], 8", "misaligned"),
        ("str x2, [sp, -16]", "writes bytes -16"),
        ("mov x19, 0", "preserve x19"),
        ("mov x29, 0", "preserve x29"),
        ("mov v8.s[1], w2", "preserve v8"),
        ("mov v15.s[0], w2", "preserve v15"),
        ("ldp x2, x3, [x0, 24]", "reads bytes 32"),
        ("ld1 {v0.16b-v2.16b}, [x0]", "reads bytes 32"),
        ("add x0, x0, x1; strb w2, [x0, 24]", "writes bytes 32"),
        ("adrp x2, constants; ldr x2, [x2]", "none of its arguments"),
        ("adrp x2, constants; ldr x2, [x2, :lo12:constants + 8]", "none of its arguments"),
        ("ldrb w2, [x0, w2, uxtw]", "address depends on a secret"),
        ("cmp x2, x3; csel x0, x0, x0, eq; cbz x2, 1f; 1:", "depends on a secret"),
        ("tbnz x2, 63, 1f; 1:", "branch depends on a secret"),
        ("cmp x2, x3; b.lo 1f; 1:", "branch depends on a secret"),
    ],
)
def test_refuted(run, source, message):
    with pytest.raises(Refuted, match=message):
        run(source)


@pytest.mark.parametrize(
    "source, message",
    [
        ("adc x2, x2, x2", "flags"),
        ("b.eq 1f; 1:", "flags"),
        ("tbl v0.16b, {v1.16b}, v2.16b", "shuffle by a secret"),
        ("mov w2, w0", "pointer"),
        ("udiv x2, x2, x3", "no model"),
        ("fadd s0, s0, s0", "no model"),
        ("fmov s0, 1.0", "no model"),
        ("bl finish", "no model"),
        ("b finish", "no model"),
        ("br x30", "no model"),
        ("mov wsp, w2", "no model"),
        ("ldr x2, 1f; 1:", "no model"),
        ("ldr x0, [x0], 8", "no model"),
        ("ldp x2, x2, [x0]", "no model"),
        ("adrp x2, variable", "no model"),
        ("adrp x2, constants + 4; ldr x2, [x2, :lo12:constants + 4]", "no model"),
        ("movz x2, :abs_g0_nc:constants", "no model"),
        (".inst 0xffffffff", "no model"),
    ],
)
def test_undecided(run, source, message):
    with pytest.raises(Undecided, match=message):
        run(source)


def test_cases_part_and_run_the_instruction_again(run):
    ends = run(
        "cmp x1, 2; ccmp x1, 6, 2, hs; cset x2, lo; add x3, x0, x1; stp w1, w2, [x3, 4]!;"
        "sub x3, x3, x0; ldr x4, [x0, x3]"
    )
    results = {
        length: [in_case(x, length) for x in machine.registers[2:5]]
        for machine in ends
        for length in machine.cases
    }
    assert results == {n: [2 <= n < 6, n + 4, n | (2 <= n < 6) << 32] for n in LENGTHS}


@pytest.mark.parametrize(
    "source, features, uses_vectors",
    [
        ("ldr x0, [x1]", "", False),
        ("paciasp", "", False),
        ("ldr s0, [x1]", "ASIMD", True),
        ("fcvtzs x0, d0", "ASIMD", True),
        ("mrs x0, fpsr", "ASIMD", True),
        ("aese v0.16b, v1.16b", "ASIMD AES", True),
        ("pmull v0.1q, v1.1d, v2.1d", "ASIMD PMULL", True),
        ("sha256h q0, q1, v2.4s", "ASIMD SHA2", True),
        ("eor3 v0.16b, v1.16b, v2.16b, v3.16b", "ASIMD SHA3", True),
        ("ldaddal x0, x1, [x2]", "ATOMICS", False),
        ("crc32cx w0, w0, x1", "CRC32", False),
        ("cntd x0", "SVE", True),
    ],
)
def test_features(decode, source, features, uses_vectors):
    (instruction,) = decode(source)
    assert instruction.features == set(features.split())
    assert instruction.uses_vectors == uses_vectors
