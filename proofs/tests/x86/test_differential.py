# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Every encoding that has a model does what a processor does."""

from dataclasses import dataclass, replace
from itertools import islice

import iced_x86 as iced
import pytest
from tests import differential
from weft_verify.failure import Undecided
from weft_verify.objects import Function, ObjectFile
from weft_verify.x86.decode import MODELS, decode, disassemble, model_name
from weft_verify.x86.flags import CONDITIONS
from weft_verify.x86.operands import RSP

from . import by_hand, forms, processor

# The condition that reads each flag alone.
FLAGS = {
    "b": iced.RflagsBits.CF,
    "p": iced.RflagsBits.PF,
    "e": iced.RflagsBits.ZF,
    "s": iced.RflagsBits.SF,
    "o": iced.RflagsBits.OF,
}
# The model may refuse to give a flag that these define.
PARTLY_MODELLED_FLAGS = {"imul", "bzhi", "shl", "shr", "sar", "rol", "ror", "shld", "shrd"}


@dataclass
class Case:
    snippet: forms.Snippet
    function: Function

    def __post_init__(self):
        self.code = decode(self.function)
        self.operands = disassemble(self.function)
        self.features = set().union(*(instruction.features for instruction in self.code))
        self.uses_vectors = any(instruction.uses_vectors for instruction in self.code)
        self.needs_avx512 = any(name.startswith("AVX512") for name in self.features)


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("x86")


@pytest.fixture(scope="module")
def cases(directory):
    snippets = [*forms.generated(), *by_hand.written()]
    functions = processor.assemble([snippet.source for snippet in snippets], directory)
    return [Case(*pair) for pair in zip(snippets, functions, strict=True)]


def prepare(machine):
    """The runner does not set the masks, so a snippet writes one before it reads it."""
    machine.registers += [None] * 8
    machine.store(machine.registers[RSP], 8, machine.return_address)


def check_defined_flags(case, defined):
    """Of a generated snippet, whose second instruction is the one under test."""
    o = case.operands[1]
    for condition, flag in FLAGS.items():
        if o.instruction.rflags_undefined & flag:
            assert condition not in defined, f"condition {condition} should be undefined"
        elif o.mnemonic not in PARTLY_MODELLED_FLAGS:
            assert condition in defined, f"condition {condition} should be defined"


def corrected_for_bochs(case, end):
    """Bochs 2.7 gives the four words of sha1rnds4's result in reverse."""
    for o in case.operands:
        if o.mnemonic == "sha1rnds4" and isinstance(end, differential.State):
            n, vectors = iced.RegisterExt.number(o.register(0)), list(end.vectors)
            vectors[n] = vectors[n][3::-1] + vectors[n][4:]
            end = replace(end, vectors=tuple(vectors))
    return end


def compare(cases, counts, shape, directory):
    """Runs counts[n] trials of cases[n], on this CPU if it can."""
    in_bochs = not processor.cpu_has(set().union(*(cases[n].features for n in counts)))
    trials = {
        n: differential.trials(shape, cases[n].snippet.setup, cases[n].snippet.name, count)
        for n, count in counts.items()
    }
    starts = [(n, trial.start) for n in trials for trial in trials[n]]
    ends = processor.run(shape, starts, directory, in_bochs)
    wrong = {}
    for n in trials:
        case = cases[n]
        # Reading the flags takes time, and once shows that a vector instruction leaves them.
        conditions = CONDITIONS
        for trial, end in zip(trials[n], islice(ends, len(trials[n])), strict=True):
            end = corrected_for_bochs(case, end) if in_bochs else end
            try:
                assert end is not processor.ILLEGAL, "the processor does not have it"
                defined = differential.check(trial, case.code, end, conditions, prepare)
                if conditions and case.snippet.generated:
                    check_defined_flags(case, defined)
            except (AssertionError, Undecided) as error:
                wrong.setdefault(case.snippet.name, str(error).splitlines()[0])
            conditions = {} if case.uses_vectors else CONDITIONS
    print(f"{len(trials)} snippets, {len(starts)} trials")
    report = "\n".join(f"{name}: {error}" for name, error in islice(wrong.items(), 40))
    if wrong:
        pytest.fail(f"{len(wrong)} snippets differ:\n{report}")


def test_up_to_avx2(cases, directory):
    counts = {
        n: 4 if case.uses_vectors else 8 for n, case in enumerate(cases) if not case.needs_avx512
    }
    compare(cases, counts, processor.AVX2, directory)


@pytest.mark.bochs
def test_avx512(cases, directory):
    """The older encodings run again, for what they do to the lanes that only AVX-512 can see."""
    first_of_form = {}
    for n, case in enumerate(cases):
        if case.uses_vectors:
            first_of_form.setdefault(forms.form_of(case.operands[1]), n)
    counts = dict.fromkeys(first_of_form.values(), 1)
    counts |= {n: 2 for n, case in enumerate(cases) if case.needs_avx512}
    compare(cases, counts, processor.AVX512, directory)


def test_every_model_has_a_case(cases):
    tested = {model_name(o) for case in cases for o in case.operands}
    assert set(MODELS) - tested == set()


def test_every_form_in_the_cores_has_a_case(cases):
    """In each build that is there, whatever its kernel and compiler."""
    paths = list(processor.ROOT.glob("build/*-amd64/module/generic/**/*-core.*.o"))
    assert paths, "run scripts/build first"
    in_cores = {}
    for path in paths:
        for function in ObjectFile(path).functions:
            in_cores |= {forms.form_of(o): o.instruction for o in disassemble(function)}
    tested = {forms.form_of(o) for case in cases for o in case.operands}
    # The compiler puts a trap after each return.
    untested = {str(in_cores[form]) for form in in_cores.keys() - tested} - {"int3"}
    assert untested == set()
