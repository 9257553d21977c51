# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The SHA-256 instructions."""

from collections.abc import Callable
from functools import cache

from ..machine import Machine, Vector
from ..spec.sha2 import SHA256
from .operands import Execute, Operands


@cache
def _two_rounds(hgdc: Vector, feba: Vector, k_plus_w: Vector) -> Vector:
    (h, g, d, c), (f, e, b, a) = hgdc, feba
    variables = SHA256.round((a, b, c, d, e, f, g, h), k_plus_w[0])
    a, b, _, _, e, f, _, _ = SHA256.round(variables, k_plus_w[1])
    return f, e, b, a


def rounds(o: Operands) -> Execute:
    """K + W is in xmm0, which is not among the operands."""
    read_hgdc, read_feba, write = o.vector_reader(0), o.vector_reader(1), o.vector_writer(0)

    def execute(m: Machine) -> None:
        write(m, _two_rounds(read_hgdc(m), read_feba(m), m.vectors[0][:2]))

    return execute


# Mnemonics: the number of sources, and a function of them.
STEPS: dict[str, tuple[int, Callable[..., Vector]]] = {
    "sha256msg1": (2, SHA256.add_sigma0),
    "sha256msg2": (2, lambda sums, before: SHA256.add_sigma1(sums, before[2:])),
}
