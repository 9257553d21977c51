# SPDX-License-Identifier: GPL-2.0 OR MIT
"""The commands of weftctl. weftctl.8 states what they promise."""

VERSION = "0.2"
