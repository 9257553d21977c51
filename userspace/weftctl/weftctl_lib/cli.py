# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The command line."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Mapping, Sequence

from . import VERSION, bench, status, status_text, tune
from .algorithms import ALGORITHMS, BY_NAME, Algorithm
from .config_writer import write_prefer
from .contest import DIRECTIONS, LAYOUTS
from .emulation import sign_of_emulation
from .machine import Machine
from .output import JSON_FORMAT, Exit, Failure, Json, warn
from .registry import read_drivers
from .templates import TIMEABLE

DEFAULT_MILLISECONDS = 100
EPILOG = """\
exit status:
  0  success                 4  a volume or tunnel is still on the old driver
  1  failure                 5  root is needed
  2  bad usage               6  refused to write from emulated timings
  3  Weft is not loaded      7  the measurement left something changed

See weftctl(8), and "weftctl COMMAND --help".
"""


def _algorithm(text: str, known: Mapping[str, Algorithm]) -> Algorithm:
    if text.lower() not in known:
        names = " ".join(dict.fromkeys(algorithm.name for algorithm in known.values()))
        raise argparse.ArgumentTypeError(f"{text!r} is unknown; choose from: {names}")
    return known[text.lower()]


def _words(text: str, known: Sequence[str]) -> list[str]:
    if not set(words := text.split(",")) <= set(known):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {' and '.join(known)}")
    return list(dict.fromkeys(words))


def _bounded(text: str, limit: int) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= limit:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {limit}")
    return int(text)


def _add_measuring_options(parser: argparse.ArgumentParser, known: Mapping[str, Algorithm]) -> None:
    parser.add_argument(
        "algorithms",
        nargs="*",
        type=lambda text: _algorithm(text, known),
        metavar="ALGORITHM",
        help="default: all of Weft's own",
    )
    parser.add_argument(
        "--sizes",
        type=lambda text: [_bounded(size, bench.MAX_BYTES) for size in text.split(",")],
        metavar="BYTES,...",
        help="sizes of a request (default: those of each algorithm's usual consumers)",
    )
    parser.add_argument(
        "--directions",
        type=lambda text: _words(text, DIRECTIONS),
        metavar="LIST",
        help="encrypt (the default), decrypt, or both with a comma",
    )
    parser.add_argument(
        "--layouts",
        type=lambda text: _words(text, LAYOUTS),
        metavar="LIST",
        help="flat (the default), pages, or both with a comma",
    )
    parser.add_argument(
        "--time",
        type=lambda text: _bounded(text, bench.MAX_MILLISECONDS),
        metavar="MS",
        help=f"milliseconds for each driver and size (default: {DEFAULT_MILLISECONDS})",
    )
    parser.add_argument(
        "--module-dir", metavar="DIR", help="take weft.ko and weft_bench.ko from a build there"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="weftctl",
        description="Inspect, time and tune Weft, the kernel module of cryptography.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--version", action="version", version=f"weftctl {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add_command(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_argument(
            "--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object"
        )
        return command

    command = add_command("status", "show what runs on Weft, or why it is not loaded")
    command.add_argument(
        "--probe", action="store_true", help="settle unknown dm-crypt volumes by reading from them"
    )
    _add_measuring_options(add_command("bench", "time Weft beside the kernel's drivers"), TIMEABLE)
    command = add_command("tune", "turn a measurement into a prefer= line for modprobe.d")
    _add_measuring_options(command, BY_NAME)
    command.add_argument(
        "--from", dest="saved", metavar="FILE", help='use the output of "bench --json"; - is stdin'
    )
    command.add_argument("--write", action="store_true", help="write the line")
    command.add_argument("--file", help=f"where to write it (default: {tune.DEFAULT_FILE})")
    command.add_argument("--force", action="store_true", help="write even from emulated timings")
    return parser


def _measure(machine: Machine, options: argparse.Namespace) -> Json:
    plan = bench.Plan(
        list(dict.fromkeys(options.algorithms)) or ALGORITHMS,
        options.sizes,
        options.directions or DIRECTIONS[:1],
        options.layouts or LAYOUTS[:1],
        options.time or DEFAULT_MILLISECONDS,
        options.module_dir,
        options.quiet,
    )
    return bench.measure(machine, plan)


def _status(machine: Machine, options: argparse.Namespace) -> tuple[Json, Exit]:
    if options.probe and not machine.is_root():
        raise Failure("--probe reads from volumes, and so needs root", Exit.NEEDS_ROOT)
    report = status.report(machine, options.probe)
    return report, status.exit_code(report)


def _bench(machine: Machine, options: argparse.Namespace) -> tuple[Json, Exit]:
    measurement = _measure(machine, options)
    return measurement, bench.exit_code(measurement)


def _tune(machine: Machine, options: argparse.Namespace) -> tuple[Json, Exit]:
    if (options.file or options.force) and not options.write:
        raise Failure("--file and --force go with --write", Exit.USAGE)
    requests = options.algorithms or options.sizes or options.directions or options.layouts
    if options.saved and (requests or options.time or options.module_dir):
        raise Failure("--from measures nothing, so it takes no options for that", Exit.USAGE)

    current = tune.current_setting(machine)
    saved = tune.load_measurement(machine, options.saved) if options.saved else None
    emulated = saved["emulated"] if saved else sign_of_emulation(machine)
    # Before the measurement, which would be wasted.
    if emulated and options.write and not options.force:
        message = "refusing to write from emulated timings; --force overrules that"
        raise Failure(message, Exit.EMULATED)
    if saved and emulated:
        bench.warn_of_emulation("they were taken under emulation")

    measurement = saved or _measure(machine, options)
    proposal = tune.propose(measurement, current, read_drivers(machine))
    if options.write:
        proposal["written"] = os.path.abspath(options.file or tune.DEFAULT_FILE)
        write_prefer(machine, proposal["written"], proposal["prefer"])
    return proposal, bench.exit_code(measurement)


COMMANDS = {
    "status": (_status, status_text.print_report),
    "bench": (_bench, bench.print_report),
    "tune": (_tune, tune.print_report),
}


def _run(machine: Machine, options: argparse.Namespace) -> int:
    command, print_report = COMMANDS[options.command]
    code: int
    try:
        report, code = command(machine, options)
    except (Failure, OSError) as error:
        code = error.code if isinstance(error, Failure) else Exit.FAILED
        if isinstance(error, PermissionError) and not machine.is_root():
            code = Exit.NEEDS_ROOT
        warn(str(error))
        report = {"error": str(error)}
    if options.json:
        print(json.dumps({"format": JSON_FORMAT} | report, indent=2))
    elif "error" not in report:
        print_report(report)
    sys.stdout.flush()
    return int(code)


def main(arguments: list[str], machine: Machine) -> int:
    try:
        return _run(machine, make_parser().parse_args(arguments))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Or Python would complain as it flushes again, on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
