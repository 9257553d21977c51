# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What a Kbuild directory holds: its cores, and their tiers and limits as compiled."""

import re
from dataclasses import dataclass
from pathlib import Path

from . import arm64, x86
from .architecture import Architecture
from .objects import ObjectFile

ARCHITECTURES = {each.elf_machine: each for each in (x86.ARCHITECTURE, arm64.ARCHITECTURE)}


def identifier(tier: str) -> str:
    """How symbols and macros spell a tier's name."""
    return tier.replace("-", "_")


@dataclass(frozen=True)
class Tier:
    """With the limits that its cores' contracts name."""

    name: str
    vec_bytes: int
    features: tuple[str, ...]
    max_vec_bytes: int
    section_bytes: int
    wipe_max_bytes: int
    wipe_stack_bytes: int
    xor_max_bytes: int
    poly1305_short_bytes: int
    poly1305_max_stride: int
    aes_group_bytes: int
    ghash_powers: int
    sha256_schedule_bytes: int
    sha512_schedule_bytes: int
    sha2_lanes_scratch_bytes: int
    sha2_scratch_alignment: int
    sha2_native_lanes: int

    @property
    def is_scalar(self) -> bool:
        """Its cores run outside any SIMD section. See weft_tier_is_simd()."""
        return self.vec_bytes <= 4


@dataclass(frozen=True)
class Core:
    function: str
    path: Path
    tier: Tier

    @property
    def is_of_protocols(self) -> bool:
        return self.path.parent.parent.name == "protocols"

    @property
    def contract_name(self) -> str:
        return self.function.removeprefix("weft_").removesuffix(f"_{identifier(self.tier.name)}")


class Build:
    def __init__(self, directory: Path):
        self.directory = directory
        self.module = ObjectFile(directory / "weft.ko")
        self.protocols = ObjectFile(directory / "weft_protocols.ko")
        if self.module.machine not in ARCHITECTURES:
            raise ValueError(f"there is no model of {self.module.machine}")
        self.architecture: Architecture = ARCHITECTURES[self.module.machine]

        self._facts = ObjectFile(directory / "module" / "generic" / "build-facts.o")
        lines = self._fact("tier_table").rstrip(b"\0").decode().splitlines()
        self._rows = {name: columns for name, *columns in map(str.split, lines)}

    def _fact(self, symbol: str) -> bytes:
        content = self._facts.constant(symbol)
        if not content:
            raise ValueError(f"{self._facts.path} has no {symbol}")
        return content

    def _number(self, macro: str) -> int:
        return int.from_bytes(self._fact(f"limit_{macro}"), "little")

    def tier_of(self, path: Path) -> Tier:
        """Of generic/FOLDER/NAME-core.TIER.o. A folder may need more than the rest of its tier."""
        # A protocol's core is compiled once, and has no tier in its name.
        name = Path(path.stem).suffix.removeprefix(".") or "generic"
        if name not in self._rows:
            raise ValueError(f"the build has no tier {name}")
        vec_bytes, *words = self._rows[name]
        needs = (word.rpartition(":") for word in words)
        return Tier(
            name,
            vec_bytes=int(vec_bytes),
            features=tuple(each for folder, _, each in needs if folder in ("", path.parent.name)),
            max_vec_bytes=self._number("MAX_VEC_BYTES"),
            section_bytes=self._number("SECTION_BYTES"),
            wipe_max_bytes=self._number("WIPE_MAX_BYTES"),
            wipe_stack_bytes=self._number("WIPE_STACK_BYTES"),
            xor_max_bytes=self._number("XOR_MAX_BYTES"),
            poly1305_short_bytes=self._number("POLY1305_SHORT_BYTES"),
            poly1305_max_stride=self._number("POLY1305_MAX_STRIDE"),
            aes_group_bytes=self._number("AES_GROUP_BYTES"),
            ghash_powers=self._number("GHASH_POWERS"),
            sha256_schedule_bytes=self._number("SHA256_SCHEDULE_BYTES"),
            sha512_schedule_bytes=self._number("SHA512_SCHEDULE_BYTES"),
            sha2_lanes_scratch_bytes=self._number("SHA2_LANES_SCRATCH_BYTES"),
            sha2_scratch_alignment=self._number("SHA2_SCRATCH_ALIGNMENT"),
            sha2_native_lanes=self._number("SHA2_NATIVE_LANES"),
        )

    def is_named_as_a_core(self, function: str) -> bool:
        endings = tuple(f"_{identifier(tier)}" for tier in self._rows)
        return function.startswith("weft_") and function.endswith(endings)

    def cores(self) -> list[Core]:
        """Every function of every NAME-core.TIER.o and NAME-core.o that went into a module."""
        found = []
        lists = (self.directory / f"{module}.mod" for module in ("weft", "weft_protocols"))
        for name in (name for each in lists for name in each.read_text().split()):
            if match := re.search(r"\bmodule/(generic|protocols)/[^.]*-core(\.[^.]+)?\.o$", name):
                path = self.directory / match[0]
                tier = self.tier_of(path)
                found += [
                    Core(function.name, path, tier) for function in ObjectFile(path).functions
                ]
        if not found:
            raise ValueError(f"{self.directory} has no cores")
        return found
