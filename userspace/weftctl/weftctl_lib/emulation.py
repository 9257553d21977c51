# SPDX-License-Identifier: GPL-2.0 OR MIT
"""Whether the CPU is emulated, so that time on it says nothing about speed."""

import re

from .machine import Machine


def sign_of_emulation(machine: Machine) -> str | None:
    """QEMU looks much the same with KVM and without, so it counts unless a hypervisor shows."""
    clocks = machine.read("/sys/devices/system/clocksource/clocksource0/available_clocksource")
    if re.search("kvm-clock|xen|hyperv", clocks) or machine.read("/sys/hypervisor/type"):
        return None
    if "QEMU TCG" in machine.read("/proc/cpuinfo"):
        return "the CPU is QEMU's emulated one"

    firmware = " ".join(
        machine.read(f"/sys/class/dmi/id/{name}")
        for name in ("sys_vendor", "bios_vendor", "product_name")
    )
    board = machine.read("/sys/firmware/devicetree/base/compatible")
    maker = re.search("QEMU|Bochs", firmware)
    if "KVM" in firmware or not (maker or "linux,dummy-virt" in board):
        return None
    # On arm64, and on x86 without kvm-clock, only the log tells.
    if re.search(
        "KVM: hypervisor services detected|Hypervisor detected: ",
        "\n".join(machine.kernel_log() or []),
    ):
        return None
    return f"this is a {maker[0] if maker else 'QEMU'} machine with no sign of a hypervisor"
