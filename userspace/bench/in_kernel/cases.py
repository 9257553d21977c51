# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The names, and the requests that each is timed with."""

from collections.abc import Sequence

from weftctl_lib.algorithms import Algorithm
from weftctl_lib.contest import DIRECTIONS, LAYOUTS, Request, requests_for
from weftctl_lib.templates import TIMEABLE

from .consumers import DISKS, TUNNELS

ALGORITHMS = {algorithm.kernel_name: algorithm for algorithm in TIMEABLE.values()}
CONSUMERS = (*DISKS, *TUNNELS)

# Beside the sizes of "weftctl bench". Every hash is timed on 64 bytes too.
MORE_SIZES = {
    "ctr(aes)": (64, 1420),
    "chacha20": (64, 1420),
    "gcm(aes)": (64, 65536),
    "rfc4106(gcm(aes))": (576,),
    "rfc7539(chacha20,poly1305)": (4096,),
    "rfc7539esp(chacha20,poly1305)": (576,),
}
# The network and SMB pass pages to these, and to every AEAD.
TAKE_PAGES = ("ctr(aes)", "rfc3686(ctr(aes))", "cmac(aes)", "hmac(sha256)")

# Sizes that no code was tuned to, from 19 bytes to 7.3 KiB.
SWEEP = tuple(round(19 * 1.37**step) for step in range(20))
SWEPT = (
    *("xts(aes)", "ctr(aes)", "gcm(aes)", "rfc4106(gcm(aes))", "ccm(aes)"),
    *("chacha20", "rfc7539esp(chacha20,poly1305)", "hmac(sha256)"),
    *("sha256", "sha512", "sha3-256", "blake2b-256"),
)

DISK_REQUESTS = [Request(size, direction) for direction in DIRECTIONS for size in (4096, 65536)]
# The longer fills WireGuard's MTU.
TUNNEL_REQUESTS = [Request(64), Request(1392)]


def usual_sizes(algorithm: Algorithm) -> list[int]:
    more = (64,) if algorithm.type == "hash" else MORE_SIZES.get(algorithm.kernel_name, ())
    return sorted({*algorithm.sizes, *more})


def is_in_sweep(name: str, request: Request) -> bool:
    return name in SWEPT and request.bytes in SWEEP


def requests(
    name: str, sizes: Sequence[int] | None, layouts: Sequence[str] | None, sweep: bool
) -> list[Request]:
    if name in CONSUMERS:
        return DISK_REQUESTS if name in DISKS else TUNNEL_REQUESTS
    algorithm = ALGORITHMS[name]
    takes_pages = algorithm.type == "aead" or name in TAKE_PAGES
    layouts = layouts or (LAYOUTS if takes_pages else LAYOUTS[:1])
    chosen = requests_for(algorithm, sizes or usual_sizes(algorithm), DIRECTIONS, layouts)
    if sweep and name in SWEPT:
        chosen += requests_for(algorithm, SWEEP, DIRECTIONS, LAYOUTS[:1])
    return chosen
