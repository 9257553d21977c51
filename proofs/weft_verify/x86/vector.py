# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Vector instructions, in their legacy, VEX and EVEX encodings, without masks."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from .. import words
from ..machine import Machine, Vector
from . import aes, lanes, sha1, sha2, shuffles
from .operands import VECTOR_LANES, Execute, NoModel, Operands

_MOVES = "movdqa movdqu movaps movups movapd movupd"
_MOVES += " vmovdqa32 vmovdqa64 vmovdqu8 vmovdqu16 vmovdqu32 vmovdqu64"
_WIDTHS = {"b": 8, "w": 16, "d": 32, "q": 64}

# Mnemonics, written as in shuffles.py: the number of sources, the width of an element, and what
# is computed on each. An immediate is its last operand. Bitwise logic goes by 32 bits.
_ELEMENTWISE: dict[str, tuple[int, int, Callable[..., words.Word]]] = {
    "paddw": (2, 16, words.add),
    "paddd": (2, 32, words.add),
    "paddq": (2, 64, words.add),
    "psubd": (2, 32, words.sub),
    "psubq": (2, 64, words.sub),
    "pmullw": (2, 16, lanes.multiply_low),
    "pmulhuw": (2, 16, lanes.multiply_high),
    "pmulld": (2, 32, lanes.multiply_low),
    "vpmullq": (2, 64, lanes.multiply_low),
    "pmuludq": (2, 64, lanes.multiply_halves),
    "pmuldq": (2, 64, lanes.multiply_signed_halves),
    "vpmadd52luq": (3, 64, partial(lanes.add_product52, 0)),
    "vpmadd52huq": (3, 64, partial(lanes.add_product52, 52)),
    "pand andps andpd vpandd vpandq": (2, 32, lanes.and_),
    "pandn andnps vpandnd vpandnq": (2, 32, lanes.and_not),
    "por orps orpd vpord vporq": (2, 32, lanes.or_),
    "pxor xorps xorpd vpxord vpxorq": (2, 32, lanes.xor),
    "vpternlogd vpternlogq": (3, 32, lanes.ternary_logic),
    "pcmpeqd": (2, 32, lanes.all_if_equal),
    "pcmpgtd": (2, 32, lanes.all_if_greater),
    "pcmpgtq": (2, 64, lanes.all_if_greater),
    "psllw/imm": (1, 16, lanes.shift_left),
    "pslld/imm": (1, 32, lanes.shift_left),
    "psllq/imm": (1, 64, lanes.shift_left),
    "psrlw/imm": (1, 16, lanes.shift_right),
    "psrld/imm": (1, 32, lanes.shift_right),
    "psrlq/imm": (1, 64, lanes.shift_right),
    "psrad/imm": (1, 32, lanes.shift_right_signed),
    "vpsraq/imm": (1, 64, lanes.shift_right_signed),
    "vpsllvw": (2, 16, lanes.shift_left),
    "vpsllvd": (2, 32, lanes.shift_left),
    "vpsllvq": (2, 64, lanes.shift_left),
    "vpsrlvw": (2, 16, lanes.shift_right),
    "vpsrlvd": (2, 32, lanes.shift_right),
    "vpsrlvq": (2, 64, lanes.shift_right),
    "vprold": (1, 32, words.rotate_left),
    "vprolq": (1, 64, words.rotate_left),
    "vprord": (1, 32, lanes.rotate_right),
    "vprorq": (1, 64, lanes.rotate_right),
    "pclmulqdq": (2, 128, lanes.multiply_carryless),
}


def _immediates(o: Operands) -> tuple[int, ...]:
    return (o.immediate(o.count - 1),) if o.is_immediate(o.count - 1) else ()


def _sources(o: Operands, count: int) -> range:
    """They are the last operands, so a legacy encoding's destination is also its first source."""
    end = o.count - len(_immediates(o))
    if end < count:
        raise NoModel("this form")
    return range(end - count, end)


def _on_vectors(count: int, compute: Callable[..., Vector], o: Operands) -> Execute:
    reads, write = [o.vector_reader(n) for n in _sources(o, count)], o.vector_writer(0)
    match reads:
        case [read]:
            return lambda m: write(m, compute(read(m)))
        case [read_a, read_b]:
            return lambda m: write(m, compute(read_a(m), read_b(m)))
    return lambda m: write(m, compute(*(read(m) for read in reads)))


def _elementwise(
    count: int, width: int, compute: Callable[..., words.Word], o: Operands
) -> Execute:
    return _on_vectors(count, lanes.each(compute, width, *_immediates(o)), o)


def _shuffle(count: int, width: int, rule: shuffles.Rule, o: Operands) -> Execute:
    size, last = o.width(0) // width, o.width(_sources(o, count)[-1]) // width
    shape = shuffles.Shape(size, last, 128 // width, sum(_immediates(o)))
    gather = shuffles.gather(tuple(rule(shape, i) for i in range(size)), width)
    if count == 1:
        return _on_vectors(1, gather, o)
    return _on_vectors(2, lambda a, b: gather(a + b), o)


def _extend(signed: bool, width: int, to: int, o: Operands) -> Execute:
    count = o.width(0) // to

    def compute(vector: Vector) -> Vector:
        parts = lanes.elements(vector, width)[:count]
        if signed:
            parts = [words.sign_extend(x, width, to) for x in parts]
        return lanes.vector_of(parts, to)

    return _on_vectors(1, compute, o)


def _zero_upper(m: Machine) -> None:
    """It leaves the registers that only EVEX can name."""
    zeros = (0,) * (VECTOR_LANES - 4)
    m.vectors[:16] = [vector[:4] + zeros for vector in m.vectors[:16]]


_GROUPS: dict[str, Callable[[Operands], Execute]] = {
    _MOVES: partial(_on_vectors, 1, lambda vector: vector),
    "vzeroupper": lambda o: _zero_upper,
    **{names: partial(_elementwise, *row) for names, row in _ELEMENTWISE.items()},
    **{
        f"pmov{kind}x{narrow}{wide}": partial(_extend, kind == "s", _WIDTHS[narrow], _WIDTHS[wide])
        for kind in "sz"
        for narrow, wide in combinations(_WIDTHS, 2)
    },
    **{names: partial(_shuffle, *row) for names, row in shuffles.FIXED.items()},
    **{names: partial(_on_vectors, *row) for names, row in shuffles.CONTROLLED.items()},
    **{names: partial(_on_vectors, *row) for names, row in aes.STEPS.items()},
}

MODELS = {
    spelling: model
    for names, model in _GROUPS.items()
    for name in names.split()
    for spelling in (name, "v" + name.removeprefix("v"))
}

# These have only the legacy encoding.
MODELS["sha256rnds2"] = sha2.rounds
MODELS["sha1rnds4"] = lambda o: _on_vectors(2, partial(sha1.four_rounds, *_immediates(o)), o)
MODELS |= {name: partial(_on_vectors, *row) for name, row in (sha1.STEPS | sha2.STEPS).items()}
