# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Which function builds the model of which instruction."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypeVar

from ..machine import Machine
from .operands import Operand

Execute: TypeAlias = Callable[[Machine], None]
Builder = TypeVar("Builder", bound=Callable[..., Execute])


@dataclass(frozen=True)
class Model:
    mnemonic: str
    form: str  # a regular expression for the letters of its operands
    build: Callable[..., Execute]  # takes the operands

    def accepts(self, operands: Sequence[Operand]) -> bool:
        return bool(re.fullmatch(self.form, "".join(operand.letter for operand in operands)))


class Table(list[Model]):
    def model(self, form: str, mnemonics: Iterable[str]) -> Callable[[Builder], Builder]:
        """If `mnemonics` is a mapping, the builder takes the mnemonic's value first."""

        def enter(builder: Builder) -> Builder:
            build: Callable[..., Execute] = builder
            for mnemonic in mnemonics:
                first = [mnemonics[mnemonic]] if isinstance(mnemonics, Mapping) else []
                self.append(Model(mnemonic, form, partial(build, *first)))
            return builder

        return enter
