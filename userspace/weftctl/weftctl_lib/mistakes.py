# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Lines of modprobe.d that fail the load or lose a setting, and their cures."""

import difflib
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .algorithms import split_list, unknown_names, valid_names
from .kmod import CONCERNS_WEFT, Directive, Line, Place
from .machine import Machine
from .parameters import DEFAULTS, END, Argument, arguments, settings

# The kernel takes these for every module.
COMMON_PARAMETERS = ("async_probe", "dyndbg")
MAX_VALUE_BYTES = 1024
OPTIONS_LINE = re.compile(r"^options[ \t]+weft[ \t]", re.MULTILINE)
# Any other ending is taken for a backup, or a file that was put aside.
MEANT_AS_CONFIG = re.compile(r"/[^./]+(\.(cfg|config|txt|conf\.txt))?$")
OWN_LINE = "Put the comment on a line of its own."


class Mistake(NamedTuple):
    place: Place
    problem: str
    cure: str
    # The one whose value is in doubt.
    parameter: str | None = None
    fails_load: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {self.problem} {self.cure}"


def _closest(word: str, names: Iterable[str]) -> str | None:
    bare = {name.replace("-", ""): name for name in names}
    matches = difflib.get_close_matches(re.sub("[-_]", "", word.lower()), bare, 1)
    return bare[matches[0]] if matches else None


def _in_comment(argument: Argument) -> Iterator[Mistake]:
    if argument.name in DEFAULTS:
        fails = argument.value is None
        effect = "fails the load" if fails else "takes effect"
        problem = f'A comment cannot follow options, so its "{argument.word}" {effect}.'
        yield Mistake(argument.place, problem, OWN_LINE, argument.name, fails)


def _split_setting(first: Argument, strays: list[Argument]) -> Mistake:
    """A parameter whose value a space has cut off, in whole or in part."""
    typed = " ".join(argument.word for argument in (first, *strays))
    names = split_list(re.sub("[\"'=]", " ", typed.partition(first.name)[2]))
    joined = ",".join(names) or DEFAULTS[first.name]
    cure = f'Write "{first.name}={joined}", with no space.'
    # That would fail the load, which may work as it is.
    if unknown_names(first.name, joined):
        cure = f"Write only names, with commas between them and no space. {OWN_LINE}"
    if first.value is None:
        problem = f'"{typed}" fails the load, since "=" must follow the name at once.'
        return Mistake(first.place, problem, cure, first.name, True)
    lost = " ".join(stray.word for stray in strays)
    problem = f'A space ends the value in "{typed}", so "{lost}" is lost.'
    fails = bool(unknown_names(first.name, first.value))
    return Mistake(first.place, problem, cure, first.name, fails)


def _unknown_parameter(argument: Argument) -> Mistake:
    meant = _closest(argument.name, DEFAULTS)
    cure = f'Write "{meant}=".' if meant else "Its parameters are tiers=, prefer= and algs=."
    problem = f'Weft has no parameter "{argument.name}", so "{argument.word}" is ignored.'
    return Mistake(argument.place, problem, cure, meant)


def _bad_value(argument: Argument) -> Iterator[Mistake]:
    name, value = argument.name, argument.value or ""
    if len(value) > MAX_VALUE_BYTES:
        problem = f"{name}= is over {MAX_VALUE_BYTES} bytes long, which fails the load."
        yield Mistake(argument.place, problem, "Shorten it.", name, True)
    for word in unknown_names(name, value):
        meant = _closest(word, valid_names(name))
        if re.search(r"[^\w(),-]", word, re.ASCII):
            cure = "Write only names, with commas between them."
        elif meant:
            cure = f'Perhaps "{"-" * word.startswith("-")}{meant}" was meant.'
        else:
            cure = f"The names are: {' '.join(valid_names(name))}."
        problem = f"{name}= has the unknown name {word!a}, which fails the load."
        yield Mistake(argument.place, problem, cure, name, True)


def _is_stray(argument: Argument) -> bool:
    return (
        argument.value is None
        and not argument.in_comment
        and argument.name not in (*DEFAULTS, *COMMON_PARAMETERS, END)
    )


def _in_options(directives: list[Directive]) -> Iterator[Mistake]:
    counting = settings(directives)
    pending = arguments(directives)
    while pending:
        argument = pending.pop(0)
        place, name = argument.place, argument.name
        if argument.swallows:
            problem = f"A quote is left open, and swallows the options at {argument.swallows}."
            cure = OWN_LINE if argument.in_comment else "Close the quote."
            yield Mistake(place, problem, cure, name if name in DEFAULTS else None)
        elif argument.word == END:
            if lost := [other.word for other in pending if other.name in DEFAULTS]:
                problem = f'The kernel ignores all after "{END}", and so "{" ".join(lost)}".'
                yield Mistake(place, problem, OWN_LINE if argument.in_comment else "Remove it.")
            return
        elif argument.in_comment:
            yield from _in_comment(argument)
        elif name in DEFAULTS:
            strays = [a for a in itertools.takewhile(_is_stray, pending) if a.place == place]
            del pending[: len(strays)]
            last = counting.get(name)
            if strays or argument.value is None:
                yield _split_setting(argument, strays)
            elif last == argument:
                yield from _bad_value(argument)
            elif last and last.value != argument.value and not last.in_comment:
                problem = f'"{argument.word}" is lost, since "{last.word}" at {last.place} follows.'
                yield Mistake(place, problem, "Join the two lists, or remove one.")
        elif name not in COMMON_PARAMETERS:
            yield _unknown_parameter(argument)


def _in_line(line: Line) -> Iterator[Mistake]:
    """Of one that looks like Weft's, but gives it nothing."""
    text, directive = line.text.strip(), line.directive
    if re.search(r"\r[ \t]*options[ \t]+weft[ \t]", text):
        problem = "A carriage return alone ends no line, so the options after it are lost."
        yield Mistake(line.place, problem, "Save the file with Unix line endings.")
    elif text.startswith("#"):
        if OPTIONS_LINE.search(text):
            problem = "A backslash ends this comment, and so draws the options below into it."
            yield Mistake(line.place, problem, "Remove the backslash.")
    elif not directive:
        if CONCERNS_WEFT.search(text):
            cure = 'Write "options weft NAME=VALUE" on one line, in plain ASCII.'
            yield Mistake(line.place, f"modprobe ignores the line {text!a}.", cure)
    elif directive.module != "weft" and re.fullmatch(r"(?i)weft(\.ko.*|\W+)?", directive.module):
        problem = f"No module is called {directive.module!a}, so the line does nothing."
        yield Mistake(line.place, problem, 'Write "weft".')


def _wrapped_lists(lines: list[Line]) -> Iterator[Mistake]:
    for above, line in itertools.pairwise(lines):
        names = ",".join(split_list(line.text))
        if not (above.directive and above.directive.sets_weft and names):
            continue
        given = list(settings([above.directive]))
        if given and above.place.file == line.place.file and not unknown_names(given[-1], names):
            problem = f"modprobe ignores the line {line.text.strip()!a}, so its names are lost."
            yield Mistake(line.place, problem, "Move them to the list above.", given[-1])


def _in_unread_files(machine: Machine) -> Iterator[Mistake]:
    for file in filter(MEANT_AS_CONFIG.search, machine.glob("/etc/modprobe.d/*")):
        text = machine.read_exactly(file)
        if match := OPTIONS_LINE.search(text):
            place = Place(file, text.count("\n", 0, match.start()) + 1)
            yield Mistake(place, "modprobe does not read this file.", 'End its name in ".conf".')


def find_mistakes(
    machine: Machine, directives: list[Directive], lines: list[Line]
) -> list[Mistake]:
    return [
        *_in_options(directives),
        *(mistake for line in lines for mistake in _in_line(line)),
        *_wrapped_lists(lines),
        *_in_unread_files(machine),
    ]
