# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Puts prefer= into a file of modprobe.d, and has modprobe confirm the result."""

import os
import stat

from .configuration import read_configuration
from .kmod import Kmod, Line, config_files
from .machine import Machine
from .output import Failure, warn
from .parameters import END, WORD, name_and_value, settings, split_comment


def _as_line(text: str) -> str:
    """modprobe takes one backslash of each two."""
    return text.replace("\\", "\\\\") + "\n"


def _edited(lines: list[Line], prefer: str) -> str:
    """A comment that would reach the kernel beside the new value gets a line of its own."""
    texts = [line.text for line in lines]
    options = {
        number: split_comment(line.directive.text)
        for number, line in enumerate(lines)
        if line.directive and line.directive.sets_weft
    }
    setters = [
        number
        for number, (text, _) in options.items()
        if any(name_and_value(word)[0] == "prefer" for word in WORD.findall(text))
    ]
    for number, (text, comment) in options.items():
        if number not in setters and comment.count('"') % 2 == 0 and END not in comment.split():
            continue
        words = [word for word in WORD.findall(text) if name_and_value(word)[0] != "prefer"]
        if [number] == setters[-1:]:
            words.append(f"prefer={prefer}")
        texts[number] = _as_line(comment.rstrip()) if comment else ""
        if words:
            texts[number] += _as_line(" ".join(["options weft", *words]))

    text = "".join(texts)
    if setters:
        return text
    # A last line that is unfinished would swallow the new one.
    while text and (not text.endswith("\n") or text.endswith("\\\n")):
        text += "\n"
    return f"{text}options weft prefer={prefer}\n"


def _replace(path: str, text: str) -> None:
    """A crash leaves the old file or the new one. modprobe reads only *.conf."""
    temporary = f"{path}.{os.getpid()}.tmp"
    with open(temporary, "xb") as file:
        try:
            os.fchmod(file.fileno(), 0o644)
            if os.path.exists(path):
                old = os.stat(path)
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
                os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            file.write(os.fsencode(text))
            file.flush()
            os.fsync(file.fileno())
            os.replace(temporary, path)
        except BaseException:
            os.unlink(temporary)
            raise
    directory = os.open(os.path.dirname(path), os.O_RDONLY)
    try:
        os.fsync(directory)
    finally:
        os.close(directory)


def _old_text(machine: Machine, file: str, path: str) -> str:
    if os.path.exists(path):
        # A link to /dev/null is how a file of modprobe.d is masked.
        if not os.path.isfile(path):
            raise Failure(f"{file} is not a regular file")
        with open(path, "rb") as stream:
            return os.fsdecode(stream.read())
    # The new file hides a package's of the same name, so it takes that over.
    for other in config_files(machine):
        if file == f"/etc/modprobe.d/{os.path.basename(other)}":
            return machine.read_exactly(other)
    return ""


def _values(kmod: Kmod, text: str) -> dict[str, str | None]:
    return {name: argument.value for name, argument in settings(kmod.meaning(text)).items()}


def _obstacle(machine: Machine, prefer: str) -> str | None:
    """Why the next load would not get the value that was just written."""
    configuration = read_configuration(machine)
    setting = configuration.settings.get("prefer")
    if setting and setting.value == prefer:
        return None
    causes = [configuration.error or "", *map(str, configuration.mistakes)]
    return "\n".join(filter(None, causes)) or "modprobe does not show the new line"


def write_prefer(machine: Machine, file: str, prefer: str) -> None:
    path = os.path.realpath(machine.path(file))
    existed, old = os.path.exists(path), _old_text(machine, file, path)
    kmod = Kmod(machine)
    new = _edited(list(kmod.lines(file, old)), prefer)
    if _values(kmod, new) != _values(kmod, old) | {"prefer": prefer}:
        raise Failure(
            f"nothing was written: a comment or a quote among Weft's options in {file} holds or"
            " hides a setting. Put each comment on a line of its own, and close each quote"
        )

    os.makedirs(os.path.dirname(path), exist_ok=True)
    _replace(path, new)
    if path not in (os.path.realpath(machine.path(name)) for name in config_files(machine)):
        warn(f"warning: modprobe does not read {file}")
    elif obstacle := _obstacle(machine, prefer):
        if existed:
            _replace(path, old)
        else:
            os.unlink(path)
        raise Failure(f"{file} is left as it was, since the line would not count:\n{obstacle}")
