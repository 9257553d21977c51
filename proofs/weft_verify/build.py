# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What a Kbuild directory holds: its cores, and their tiers and limits as compiled."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from . import arm64, x86
from .architecture import Architecture
from .explore import RETURN_ADDRESS_BYTES
from .objects import ObjectFile

ARCHITECTURES = {each.elf_machine: each for each in (x86.ARCHITECTURE, arm64.ARCHITECTURE)}

# On x86-64, Clang gives the wipe no frame pointer, and spills where GCC would save one. On arm64
# it saves a register in any frame as large as the wipe's.
_CLANG_WIPE_GAPS = {"x86": RETURN_ADDRESS_BYTES, "arm64": 16}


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
    poly1305_table_bytes: int
    aes_group_bytes: int
    ghash_powers: int
    sha256_schedule_bytes: int
    sha512_schedule_bytes: int
    sha2_lanes_scratch_bytes: int
    sha2_scratch_alignment: int
    sha2_native_lanes: int
    # Of the build's limits and layouts, so that a proof is not reused once they change.
    facts_digest: str
    directory: Path = field(repr=False, compare=False)

    @property
    def is_scalar(self) -> bool:
        """Its cores run outside any SIMD section. See weft_tier_is_simd()."""
        return self.vec_bytes <= 4


@dataclass(frozen=True)
class Family:
    number: int
    # By their numbers, with the features that the load checks for this family.
    tiers: dict[int, Tier]

    @property
    def numbers(self) -> list[int]:
        return list(self.tiers)

    def numbers_with(self, tier: Tier) -> list[int]:
        """The tiers in which a core of that one may run, and which clear its vectors after it."""
        return [n for n, own in self.tiers.items() if set(tier.features) <= set(own.features)]

    def implies(self, other: "Family") -> bool:
        """Whether each of its tiers serves the other family too."""
        return all(n in other.tiers and n in self.numbers_with(other.tiers[n]) for n in self.tiers)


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
        self._facts = ObjectFile(self.facts_in(directory))
        if self._facts.machine not in ARCHITECTURES:
            raise ValueError(f"there is no model of {self._facts.machine}")
        self.architecture: Architecture = ARCHITECTURES[self._facts.machine]
        if self._facts.is_from_clang:
            self.architecture = replace(
                self.architecture, wipe_gap=_CLANG_WIPE_GAPS[self.architecture.name]
            )

        lines = self._fact("tier_table").rstrip(b"\0").decode().splitlines()
        self._rows = {name: columns for name, *columns in map(str.split, lines)}
        self.tier_names = list(self._rows)
        self._numbers = {
            name: int.from_bytes(self._fact(name), "little")
            for name in (symbol.name for symbol in self._facts.symbols)
            if name.startswith(("limit_", "size_", "offset_"))
        }
        self._facts_digest = hashlib.sha256(repr(self._numbers).encode()).hexdigest()
        self.families: dict[str, Family] = {}
        for line in self._fact("family_table").rstrip(b"\0").decode().splitlines():
            name, folder, *tiers = line.split()
            rows = {self.tier_names.index(each): self.tier(each, folder) for each in tiers}
            self.families[name] = Family(len(self.families), rows)

    @staticmethod
    def facts_in(directory: Path) -> Path:
        return directory / "module" / "generic" / "build-facts.o"

    @cached_property
    def module(self) -> ObjectFile:
        return ObjectFile(self.directory / "weft.ko")

    @cached_property
    def protocols(self) -> ObjectFile:
        return ObjectFile(self.directory / "weft_protocols.ko")

    def _fact(self, symbol: str) -> bytes:
        content = self._facts.constant(symbol)
        if not content:
            raise ValueError(f"{self._facts.path} has no {symbol}")
        return content

    def limit(self, macro: str) -> int:
        return self._numbers[f"limit_{macro}"]

    def size_of(self, structure: str) -> int:
        return self._numbers[f"size_{structure}"]

    @cache  # noqa: B019
    def layout(self, structure: str) -> dict[str, int]:
        prefix = f"offset_{structure}__"
        return {
            k.removeprefix(prefix): at for k, at in self._numbers.items() if k.startswith(prefix)
        }

    def tier_of(self, path: Path) -> Tier:
        """Of generic/FOLDER/NAME-core.TIER.o."""
        # A protocol's core is compiled once, and has no tier in its name.
        return self.tier(Path(path.stem).suffix.removeprefix(".") or "generic", path.parent.name)

    def tier(self, name: str, of_folder: str = "") -> Tier:
        """A folder may need more than the rest of its tier."""
        if name not in self._rows:
            raise ValueError(f"the build has no tier {name}")
        vec_bytes, *words = self._rows[name]
        needs = (word.rpartition(":") for word in words)
        return Tier(
            name,
            vec_bytes=int(vec_bytes),
            features=tuple(each for folder, _, each in needs if folder in ("", of_folder)),
            max_vec_bytes=self.limit("MAX_VEC_BYTES"),
            section_bytes=self.limit("SECTION_BYTES"),
            wipe_max_bytes=self.limit("WIPE_MAX_BYTES"),
            wipe_stack_bytes=self.limit("WIPE_STACK_BYTES"),
            xor_max_bytes=self.limit("XOR_MAX_BYTES"),
            poly1305_short_bytes=self.limit("POLY1305_SHORT_BYTES"),
            poly1305_max_stride=self.limit("POLY1305_MAX_STRIDE"),
            poly1305_table_bytes=self.layout("weft_poly1305_powers")["stride"],
            aes_group_bytes=self.limit("AES_GROUP_BYTES"),
            ghash_powers=self.limit("GHASH_POWERS"),
            sha256_schedule_bytes=self.limit("SHA256_SCHEDULE_BYTES"),
            sha512_schedule_bytes=self.limit("SHA512_SCHEDULE_BYTES"),
            sha2_lanes_scratch_bytes=self.limit("SHA2_LANES_SCRATCH_BYTES"),
            sha2_scratch_alignment=self.limit("SHA2_SCRATCH_ALIGNMENT"),
            sha2_native_lanes=self.limit("SHA2_NATIVE_LANES"),
            facts_digest=self._facts_digest,
            directory=self.directory,
        )

    def is_named_as_a_core(self, function: str) -> bool:
        endings = tuple(f"_{identifier(tier)}" for tier in self._rows)
        return function.startswith("weft_") and function.endswith(endings)

    @cached_property
    def cores_by_name(self) -> dict[str, Core]:
        return {core.function: core for core in self.cores()}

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
