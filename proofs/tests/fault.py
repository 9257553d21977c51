# SPDX-License-Identifier: GPL-2.0 OR MIT
"""A change to a core's source, and how its proof must then fail."""

from dataclasses import dataclass

KERNELS = {"x86": "6.12-amd64", "arm64": "6.12-arm64"}


@dataclass(frozen=True)
class Fault:
    source: str  # under module/generic
    old: str
    new: str
    core: str  # its object, where SIMD or AES stands for a tier of that set, and its function
    property: str
    reason: str
    archs: tuple[str, ...] = tuple(KERNELS)
