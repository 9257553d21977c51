# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What no processor can show: that the model fails closed, and what it says of an instruction."""

import pytest
from weft_verify import terms, words
from weft_verify.cases import Varying, in_case
from weft_verify.explore import enter, explore
from weft_verify.failure import Property, Refuted, Undecided
from weft_verify.memory import Region
from weft_verify.x86 import ARCHITECTURE
from weft_verify.x86.operands import RAX

from .processor import assemble

BUFFER = Region("the buffer", 1, 0, 64, range(64))
LENGTHS = range(5)


@pytest.fixture
def decode(tmp_path):
    return lambda source: ARCHITECTURE.decode(*assemble([source], tmp_path))


@pytest.fixture
def run(decode):
    """rdi is a buffer, rsi is each of LENGTHS, and the rest is secret."""

    def to_the_end(source):
        code = {instruction.address: instruction for instruction in decode(f"{source}; ret")}
        length = Varying({n: n for n in LENGTHS})
        start = enter(ARCHITECTURE, 0, [BUFFER.at(), length], list(LENGTHS))
        return list(explore(ARCHITECTURE, code, start))

    return to_the_end


@pytest.mark.parametrize(
    "source",
    [
        "div rcx",
        "imul cx",
        "call elsewhere",
        "jmp elsewhere",
        "jmp __x86_return_thunk + 1",
        "jmp rax",
        "ret 8",
        ".byte 0x66, 0xeb, 0",
        ".byte 0x06",
        "push ax",
        "rep stosb",
        "movsd",
        "lock add [rdi], eax",
        "xchg [rdi], eax",
        "bts [rdi], rsi",
        "mov rax, gs:[rdi]",
        "mov eax, [edi]",
        "mov rax, cr0",
        "mov rax, [rip + 8]",
        "mov rax, [rip + snippets]",
        "mov eax, offset constants",
        "lea eax, [rip + constants]",
        "and rsp, -24",
        "paddd mm0, mm1",
        "pslld xmm0, xmm1",
        "vpaddd zmm0 {k1}, zmm1, zmm2",
        "vmovdqu8 zmm0 {k1}{z}, [rdi]",
    ],
)
def test_no_model(run, source):
    with pytest.raises(Undecided, match="there is no model of"):
        run(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("adc rax, rcx", "CF, which is undefined"),
        ("cmp rax, rcx; mul rcx; sete al", "ZF, which is undefined"),
        ("cmp rax, rcx; shl rax, 2; seto al", "OF, which is undefined"),
        ("shl rax, cl", "count is not a known number"),
        ("pshufb xmm0, xmm1", "control is not a known number"),
        ("movd xmm0, edi", "a pointer is used as data"),
    ],
)
def test_undecided(run, source, message):
    with pytest.raises(Undecided, match=message):
        run(source)


@pytest.mark.parametrize(
    ("source", "broken"),
    [
        ("test al, 1; jz 1f; 1: nop", Property.CONSTANT_TIME),
        ("test al, 1; jz __x86_return_thunk", Property.CONSTANT_TIME),
        ("and eax, 7; mov al, [rdi + rax]", Property.CONSTANT_TIME),
        ("test al, 1; lea rcx, [rdi + 8]; cmovz rdi, rcx", Property.CONSTANT_TIME),
        ("cmp eax, eax; cmovne rax, [rdi + 60]", Property.MEMORY_SAFE),
        ("vmovdqu64 [rdi + rsi], zmm0", Property.MEMORY_SAFE),
        ("pxor xmm0, [rdi]", Property.MEMORY_SAFE),
        ("movaps [rip + constants], xmm0", Property.MEMORY_SAFE),
        ("sub rsp, 24; movaps [rsp], xmm0; add rsp, 24", Property.MEMORY_SAFE),
        ("mov [rsp - 8], rax", Property.MEMORY_SAFE),
        ("push rax", Property.MEMORY_SAFE),
        ("not rbx", Property.MEMORY_SAFE),
    ],
)
def test_refuted(run, source, broken):
    with pytest.raises(Refuted) as refusal:
        run(source)
    assert refusal.value.property is broken


def test_realigned_frame(run):
    (end,) = run(
        "push rbp; mov rbp, rsp; and rsp, -32; sub rsp, 32;"
        "vmovdqa [rsp], ymm1; vmovdqa ymm2, [rsp]; leave"
    )
    assert end.vectors[2][:8] == end.vectors[1][:8]


def test_cases_part_at_a_branch(run):
    ends = run("xor eax, eax; cmp esi, 2; jb 1f; lea eax, [rsi + 7]; shl eax, 1; 1: nop")
    results = {n: in_case(end.registers[RAX], n) for end in ends for n in end.cases}
    assert (len(ends), results) == (2, {0: 0, 1: 0, 2: 18, 3: 20, 4: 22})


def test_scalars_and_lanes_give_the_same_terms(run):
    (end,) = run(
        "mov eax, [rdi]; add eax, [rdi + 4]; xor eax, [rdi + 8]; rol eax, 7;"
        "movd xmm0, [rdi]; movd xmm1, [rdi + 4]; movd xmm2, [rdi + 8];"
        "paddd xmm0, xmm1; pxor xmm0, xmm2; vprold xmm3, xmm0, 7;"
        "vpslld xmm1, xmm0, 7; psrld xmm0, 25; por xmm0, xmm1"
    )
    a, b, c = map(BUFFER.original, range(3))
    expected = words.rotate_left(terms.xor(words.add(a, b, 32), c), 7, 32)
    assert expected is end.registers[RAX] is end.vectors[0][0] is end.vectors[3][0]


@pytest.mark.parametrize(
    ("source", "features", "uses_vectors"),
    [
        ("endbr64", "", False),
        ("cmovb rax, rcx", "", False),
        ("lfence", "", False),
        ("mulx rax, rcx, rsi", "BMI2", False),
        ("adcx rax, rcx", "ADX", False),
        ("pxor xmm0, xmm0", "", True),
        ("lddqu xmm0, [rdi]", "XMM3", True),
        ("pshufb xmm0, xmm1", "SSSE3", True),
        ("pinsrd xmm0, eax, 1", "XMM4_1", True),
        ("aesenc xmm0, xmm1", "AES", True),
        ("vaesenc xmm0, xmm1, xmm2", "AES AVX", True),
        ("vaesenc ymm0, ymm1, ymm2", "VAES", True),
        ("vaesenc zmm0, zmm1, zmm2", "AVX512F VAES", True),
        ("pclmulqdq xmm0, xmm1, 0", "PCLMULQDQ", True),
        ("vpclmulqdq xmm0, xmm1, xmm2, 0", "AVX PCLMULQDQ", True),
        ("vpclmulqdq ymm0, ymm1, ymm2, 0", "VPCLMULQDQ", True),
        ("vzeroupper", "AVX", True),
        ("vpaddd ymm0, ymm1, ymm2", "AVX2", True),
        ("vprold ymm0, ymm1, 1", "AVX512F AVX512VL", True),
        ("vextracti64x2 xmm0, zmm1, 1", "AVX512DQ", True),
        ("kmovw k1, eax", "AVX512F", True),
        ("paddd mm0, mm1", "MMX", True),
        ("fld1", "FPU", True),
        ("fxrstor [rdi]", "FXSR", True),
        ("ldmxcsr [rdi]", "", True),
    ],
)
def test_what_it_needs(decode, source, features, uses_vectors):
    (instruction,) = decode(source)
    assert (instruction.features, instruction.uses_vectors) == (set(features.split()), uses_vectors)
