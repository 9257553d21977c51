# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Proves cores side by side, and remembers each proof by the hash of all that went into it."""

import gc
import hashlib
import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict
from pathlib import Path

from .build import Core
from .prove import prove_core
from .report import STATUSES, Row


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def verifier_digest() -> bytes:
    package = Path(__file__).resolve().parent
    sources = [package.parent / "requirements.txt", *sorted(package.rglob("*.py"))]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()


def cache_entry(core: Core, directory: Path) -> Path:
    inputs = verifier_digest() + repr((core.function, core.tier)).encode() + core.path.read_bytes()
    return directory / hashlib.sha256(inputs).hexdigest()


def prove_and_keep(core: Core, entry: Path) -> tuple[list[Row], float]:
    """Only proofs are kept. A failure is found afresh."""
    # Terms live until the process ends, and chains of them are thousands deep.
    gc.disable()
    sys.setrecursionlimit(100_000)

    began = time.process_time()
    rows = prove_core(core)
    # The object or the verifier may have changed since the run began.
    if all(row.status != "failed" for row in rows) and entry == cache_entry(core, entry.parent):
        partial = entry.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps([asdict(row) for row in rows]))
        partial.rename(entry)
    return rows, time.process_time() - began


def prove_cores(cores: Sequence[Core], directory: Path, jobs: int) -> Iterator[Row]:
    directory.mkdir(parents=True, exist_ok=True)
    entries = {core: cache_entry(core, directory) for core in cores}
    results = {
        core: [Row(**row) for row in json.loads(entry.read_text())]
        for core, entry in entries.items()
        if entry.exists()
    }
    note(f"{len(cores)} cores, of which {len(results)} are proved already")

    # The seals take longest, so they start first.
    left = sorted(entries.keys() - results.keys(), key=lambda core: "seal" not in core.function)
    with ProcessPoolExecutor(jobs, max_tasks_per_child=1) as pool:
        futures = {pool.submit(prove_and_keep, core, entries[core]): core for core in left}
        for future in as_completed(futures):
            core = futures[future]
            rows, seconds = future.result()
            results[core] = rows
            status = min((row.status for row in rows), key=STATUSES.index).replace(
                "failed", "FAILED"
            )
            progress = f"[{len(results)}/{len(cores)}]"
            note(f"{progress} {rows[0].arch} {core.function}: {status} in {seconds:.0f} s")
    for core in cores:
        yield from results[core]
