# SPDX-License-Identifier: GPL-2.0 OR MIT
# The user-space library, and the version.

TESTS += library version

library version:
	$(test) scripts/tests/$@ 6.12-amd64
