# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Every form of instruction that has a model does what QEMU does."""

import struct
from itertools import islice

import pytest
from tests import differential
from weft_verify.arm64.decode import MODELS, decode
from weft_verify.arm64.flags import CONDITIONS, condition
from weft_verify.arm64.operands import LINK
from weft_verify.failure import Undecided
from weft_verify.objects import ObjectFile

from . import processor, snippets

# It has nothing beyond ARMv8.0, so a later instruction that does not name its feature faults.
BASELINE_CPU = "cortex-a53"
READERS = {name: condition(name) for name in CONDITIONS}


def adopt_return_address(machine):
    machine.return_address = machine.registers[LINK]


def compare(cases, count, directory, cpu=BASELINE_CPU):
    functions = processor.assemble([case.source for case in cases], directory)
    trials = [differential.trials(processor.SHAPE, case.setup, case.name, count) for case in cases]
    starts = [(n, trial.start) for n, own in enumerate(trials) for trial in own]
    ends = processor.run(starts, directory, cpu)
    wrong = {}
    for case, function, own in zip(cases, functions, trials, strict=True):
        code, readers = decode(function), READERS
        for trial, end in zip(own, islice(ends, count), strict=True):
            try:
                defined = differential.check(trial, code, end, readers, adopt_return_address)
                assert defined == set(readers), "a flag is undefined"
            except (AssertionError, Undecided) as error:
                wrong.setdefault(case.name, str(error).splitlines()[0])
            # Reading the flags takes time, and once shows that a vector instruction leaves them.
            if any(instruction.uses_vectors for instruction in code):
                readers = {}
    print(f"{len(cases)} snippets, {len(starts)} trials")
    report = "\n".join(f"{name}: {error}" for name, error in islice(wrong.items(), 40))
    assert not wrong, f"{len(wrong)} snippets differ:\n{report}"


@pytest.fixture(scope="module")
def generated():
    return list(snippets.generated(draws=1500, per_form=1))


@pytest.fixture(scope="module")
def written_texts(tmp_path_factory):
    sources = [case.source for case in snippets.written()]
    functions = processor.assemble(sources, tmp_path_factory.mktemp("written"))
    return [instruction.text for function in functions for instruction in decode(function)]


def compare_by_features(cases, directory):
    compare([case for case in cases if case.features <= {"ASIMD"}], 4, directory)
    compare([case for case in cases if not case.features <= {"ASIMD"}], 4, directory, "max")


def test_generated(generated, tmp_path):
    compare_by_features(generated, tmp_path)


@pytest.mark.parametrize("cpu", [BASELINE_CPU, "max"])
def test_written(cpu, tmp_path):
    """Only the second CPU signs return addresses."""
    compare(snippets.written(), 16, tmp_path, cpu)


def test_every_model_has_a_case(generated, written_texts):
    tested = [snippets.model_of(text) for text in [case.name for case in generated] + written_texts]
    untested = [m for models in MODELS.values() for m in models if m not in tested]
    # It has a model only with its relocation, which the text lacks.
    assert any(text.startswith("adrp") for text in written_texts)
    assert [(model.mnemonic, model.form) for model in untested] == [("adrp", "ra")]


def test_every_form_in_the_cores(generated, written_texts, tmp_path):
    paths = sorted(processor.ROOT.glob("build/*-arm64/module/generic/**/*-core.*.o"))
    assert paths, "run scripts/build 6.12-arm64 first"
    texts = {}
    for function in (function for path in paths for function in ObjectFile(path).functions):
        words = struct.iter_unpack("<I", function.code)
        texts |= {word: i.text for (word,), i in zip(words, decode(function), strict=True)}

    # The others cannot run out of their place.
    movable = [
        word
        for word, text in texts.items()
        if not snippets.BRANCH.match(text) and not text.startswith(("ret", "paciasp", "autiasp"))
    ]
    own = list(snippets.of_each_form(movable, per_form=1))
    compare_by_features(own, tmp_path)
    tested = {snippets.form_of(text) for text in [c.name for c in own + generated] + written_texts}
    assert {text for text in texts.values() if snippets.form_of(text) not in tested} == set()
