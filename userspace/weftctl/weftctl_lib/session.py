# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Loads what a measurement needs, and afterwards removes it.

While any Weft is loaded, "modprobe weft" does nothing and leaves no trace. So a
machine on which that command would have loaded Weft must have it afterwards.
"""

import contextlib
import fcntl
import os
import re
import signal
import struct
import time
from collections.abc import Iterator, Sequence

from . import idle_load
from .absence import is_installed, why_not_loaded
from .algorithms import ALGORITHMS, Algorithm
from .configuration import read_configuration
from .machine import Machine, Result
from .output import Exit, Failure, warn
from .registry import Driver, read_drivers, winner
from .templates import ingredients

BENCH_MODULE = "weft_bench"
LOCK = "/run/weftctl.lock"
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
CRYPTO_MSG_DELALG, CRYPTO_MSG_DELRNG = 0x11, 0x14
# struct crypto_user_alg, with only the driver's name set.
USER_ALG = struct.Struct("=64x63sx64x16x")
# The kernel frees some transforms a moment after their user is gone.
UNLOAD_TRIES, PAUSE_SECONDS = 10, 0.1
SELF_TEST_SECONDS = 60


def _loaded_modules(machine: Machine) -> list[str]:
    """The newest first, so that each comes before those that it needs."""
    return [line.split()[0] for line in machine.read("/proc/modules").splitlines()]


def _generator_exists(drivers: list[Driver]) -> bool:
    return any(driver.algorithm == "stdrng" and driver.users for driver in drivers)


def _await_self_tests(machine: Machine) -> None:
    deadline = time.monotonic() + SELF_TEST_SECONDS
    while re.search(r"^type +: larval", machine.read("/proc/crypto"), re.MULTILINE):
        if time.monotonic() > deadline:
            raise Failure("the kernel's self-tests of its drivers did not end")
        time.sleep(PAUSE_SECONDS)


class Session:
    def __init__(
        self, machine: Machine, module_directory: str | None, algorithms: Sequence[Algorithm]
    ) -> None:
        self.machine = machine
        self.module_directory = module_directory
        self.algorithms = algorithms
        self.related = ingredients([*ALGORITHMS, *algorithms])
        # What could not be put back, and what the administrator can do.
        self.left_behind: list[str] = []
        self.loaded_weft = False
        had_weft = machine.weft_is_loaded() and not idle_load.is_loaded(machine)
        configuration = read_configuration(machine)
        allowed = not configuration.bans and not configuration.error
        self.owes_weft = not had_weft and allowed and is_installed(machine, machine.release())

        if self.owes_weft and module_directory is None and not machine.weft_is_loaded():
            self._load_for_good()
            _await_self_tests(machine)
        # Only a measurement that died can have left its module.
        self.modules_before = set(_loaded_modules(machine)) - {BENCH_MODULE}
        self.drivers_before = read_drivers(machine)

    def _load(self, module: str, *parameters: str) -> Result:
        if self.module_directory is None:
            return self.machine.run("modprobe", module, *parameters)
        file = os.path.join(os.path.abspath(self.module_directory), f"{module}.ko")
        return self.machine.run("insmod", file, *parameters)

    def _load_for_good(self) -> Result:
        result = self.machine.run("modprobe", "weft")
        if self.machine.weft_is_loaded():
            self.loaded_weft = True
            warn('Weft was not loaded. It now is, as by "modprobe weft", and stays so')
        return result

    def _expect_weft(self, result: Result) -> None:
        if self.machine.weft_is_loaded():
            return
        reasons = [
            why.message
            for why in why_not_loaded(self.machine, read_configuration(self.machine))
            if why.code not in ("not-tried", "unloaded", "unknown")
            and not (self.module_directory and why.code == "not-installed")
        ]
        raise Failure("\n".join([f"cannot load Weft: {result.error}", *reasons]), Exit.NOT_LOADED)

    def _load_weft(self) -> None:
        if not self.machine.weft_is_loaded():
            idle_load.record(self.machine)
            # These come after modprobe.d's, and so count.
            idle = (f"{name}={value}" for name, value in idle_load.PARAMETERS.items())
            self._expect_weft(self._load("weft", *idle))
            if idle_load.is_loaded(self.machine):
                idle_load.record(self.machine)
        if BENCH_MODULE not in _loaded_modules(self.machine):
            result = self._load(BENCH_MODULE)
            if not result.ok:
                raise Failure(
                    f"cannot load {BENCH_MODULE}: {result.error}\n"
                    "It must be built with the loaded weft.ko, and signed if that had to be.\n"
                    "If it is not installed, give --module-dir."
                )

    def prepare(self) -> None:
        self._load_weft()
        # The kernel asks for these only while a name has no driver at all.
        names = ingredients(self.algorithms)
        aliases = [f"crypto-{'ecdh' if name.startswith('ecdh') else name}" for name in names]
        # Most names have no module, and some modules need other hardware.
        self.machine.run("modprobe", "--quiet", "--all", *sorted(aliases))
        _await_self_tests(self.machine)

    def _new_instances(self) -> list[Driver]:
        old = {driver.name for driver in self.drivers_before}
        return [
            driver
            for driver in read_drivers(self.machine)
            if driver.is_instance and driver.algorithm in self.related and driver.name not in old
        ]

    def _new_modules(self) -> list[str]:
        """Crypto modules only: something else may have loaded others meanwhile."""
        index = self.machine.read(f"/lib/modules/{self.machine.release()}/modules.dep")
        files = re.findall(r"^\S*crypto/(?:\S*/)?([^/\s]+)\.ko\S*:", index, re.MULTILINE)
        ours = {BENCH_MODULE, *(file.replace("-", "_") for file in files)}
        ours -= {"weft", *self.modules_before}
        if idle_load.is_loaded(self.machine):
            ours.add("weft")
        return [module for module in _loaded_modules(self.machine) if module in ours]

    def _undo(self) -> None:
        # ECDH makes the default generator, which holds a hash for good. The
        # kernel refuses this while it has users, and makes it again on demand.
        if _generator_exists(read_drivers(self.machine)) > _generator_exists(self.drivers_before):
            self.machine.tell_crypto_api(CRYPTO_MSG_DELRNG)
        # A later consumer would get an instance that is left, and not the best.
        for driver in self._new_instances():
            if not driver.users:
                self.machine.tell_crypto_api(CRYPTO_MSG_DELALG, USER_ALG.pack(driver.name.encode()))
        if modules := self._new_modules():
            self.machine.run("rmmod", *modules)

    def _settle_weft(self) -> None:
        if idle_load.is_loaded(self.machine):
            self.left_behind.append("Weft has no driver until it is removed and loaded again")
            return
        idle_load.forget(self.machine)
        if self.machine.weft_is_loaded():
            return
        if not self.owes_weft:
            warn("Weft is not loaded, as before. A load during the measurement had no effect")
            return
        result = self._load_for_good()
        if not self.machine.weft_is_loaded():
            warn(f'Weft is not loaded, as before: "modprobe weft" failed: {result.error}')

    def restore(self) -> None:
        for _ in range(UNLOAD_TRIES):
            self._undo()
            if not self._new_modules() and not self._new_instances():
                break
            time.sleep(PAUSE_SECONDS)

        if modules := " ".join(self._new_modules()):
            self.left_behind.append(
                f'modules came into use and stay loaded; once they are free, run "rmmod {modules}"'
            )
        drivers = read_drivers(self.machine)
        for name in sorted(self.related):
            before, after = winner(self.drivers_before, name), winner(drivers, name)
            if after and not after.is_wefts and (not before or before.name != after.name):
                self.left_behind.append(
                    f"{name} now gets {after.name}, and had {before.name if before else 'none'};"
                    " a reboot undoes that"
                )
        self._settle_weft()
        for problem in self.left_behind:
            warn(problem)


def _stop(number: int, _frame: object) -> None:
    raise Failure("interrupted", 128 + number)


@contextlib.contextmanager
def _watched(session: Session) -> Iterator[None]:
    """A second process restores the kernel if this one is killed. It shares the lock."""
    reader, writer = os.pipe()
    watcher = os.fork()
    if watcher == 0:
        try:
            os.close(writer)
            os.setsid()
            for number in STOP_SIGNALS:
                signal.signal(number, signal.SIG_IGN)
            os.read(reader, 1)
            session.restore()
        finally:
            os._exit(0)
    os.close(reader)
    # A load outlives this process, and the watcher must wait for it.
    session.machine.inherited = (writer,)
    try:
        yield
    finally:
        session.machine.inherited = ()
        os.kill(watcher, signal.SIGKILL)
        os.waitpid(watcher, 0)
        os.close(writer)


@contextlib.contextmanager
def measuring(
    machine: Machine, module_directory: str | None, algorithms: Sequence[Algorithm]
) -> Iterator[Session]:
    with open(os.open(machine.path(LOCK), os.O_WRONLY | os.O_CREAT, 0o600), "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure("another weftctl is measuring") from None
        session = Session(machine, module_directory, algorithms)
        with _watched(session):
            handlers = {number: signal.signal(number, _stop) for number in STOP_SIGNALS}
            try:
                yield session
            finally:
                # Nor may a second Ctrl-C cut this short, here or in rmmod.
                for number in STOP_SIGNALS:
                    signal.signal(number, signal.SIG_IGN)
                session.restore()
                for number, handler in handlers.items():
                    signal.signal(number, handler)
