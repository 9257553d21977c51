# SPDX-License-Identifier: GPL-2.0 OR MIT
"""What the kernel makes of the options that modprobe hands it.

modprobe joins the text of all "options weft" lines, comments included, and the
kernel splits that as its next_arg() does.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .kmod import Directive, Place

DEFAULTS = {"tiers": "all", "prefer": "auto", "algs": "none"}
# Quotes keep spaces inside a word.
WORD = re.compile(r'(?:"[^"]*"?|[^\s"])+', re.ASCII)
# The kernel ignores all that follows it.
END = "--"


class Argument(NamedTuple):
    word: str
    name: str
    value: str | None
    # Where it starts.
    place: Place
    # Its writer took it for part of a comment.
    in_comment: bool
    # The later line that an open quote draws into it.
    swallows: Place | None


def split_comment(text: str) -> tuple[str, str]:
    """The options of a line, and what was meant as a comment after them."""
    start = next((word.start() for word in WORD.finditer(text) if word[0][0] == "#"), len(text))
    return text[:start], text[start:]


def name_and_value(word: str) -> tuple[str, str | None]:
    name, equals, value = word.removeprefix('"').partition("=")
    if word.startswith('"') or value.startswith('"'):
        value = value.removeprefix('"').removesuffix('"')
    return (name, value) if equals and name else (word.strip('"'), None)


def arguments(directives: Iterable[Directive]) -> list[Argument]:
    lines = [directive for directive in directives if directive.sets_weft]
    # For each character: its line, and whether it is in that line's comment.
    origins: list[tuple[Place, bool]] = []
    for line in lines:
        options, comment = split_comment(line.text)
        origins += [(line.place, False)] * len(options) + [(line.place, True)] * (len(comment) + 1)

    found = []
    for word in WORD.finditer(" ".join(line.text for line in lines)):
        place, in_comment = origins[word.start()]
        later = (other for other, _ in origins[word.start() : word.end()] if other != place)
        name, value = name_and_value(word[0])
        found.append(Argument(word[0], name, value, place, in_comment, next(later, None)))
    return found


def settings(directives: Iterable[Directive]) -> dict[str, Argument]:
    """The argument that counts for each parameter: the last."""
    found = {}
    for argument in arguments(directives):
        if argument.word == END:
            break
        if argument.name in DEFAULTS and argument.value is not None:
            found[argument.name] = argument
    return found
