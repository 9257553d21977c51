# SPDX-License-Identifier: GPL-2.0 OR MIT
# Has the preprocessor read the table in $(weft-arch)/tiers.h, and sets:
#
#	weft-tiers		the names of the tiers, in the table's order
#	weft-scalar-tiers	those that use no vector register
#	weft-SET-tiers		those of each set
#	weft-flags-TIER		the compiler flags of each
#	weft-tier-sets		the names of the sets

weft-arch-directory := $(dir $(lastword $(MAKEFILE_LIST)))
weft-comma := ,
weft-open := (
weft-close := )

# The table of architecture $(1), with each row replaced by $(2), which may name
# the columns NAME, BYTES, SETS and FLAGS.
weft-read-tiers = $(shell echo 'WEFT_TIER_TABLE(row, f, f_in)' | \
	$(CC) -E -P -undef -imacros $(weft-arch-directory)$(1)/tiers.h \
	-D'row(ID, NAME, BYTES, BASE, SETS, FLAGS, ...)=$(2)' -x c -)

# From (narrow, sha2_schedule) to narrow sha2-schedule.
weft-set-names = $(subst _,-,$(subst $(weft-comma), , \
	$(subst $(weft-open),,$(subst $(weft-close),,$(1)))))

# $(1) is the tier's name, $(2) its bytes, $(3) its sets and $(4) its flags.
define weft-add-tier
$(if $(word 5,$(3)),$(error tier $(1) is in more than four sets))
$(eval weft-tiers += $(1))
$(eval weft-scalar-tiers += $(if $(filter 4,$(2)),$(1)))
$(foreach set,$(3),$(eval weft-$(set)-tiers += $(1)))
$(eval weft-named-sets += $(3))
$(eval weft-flags-$(1) := $(strip $(4)))
endef

weft-row := $$(strip $$(call weft-add-tier,NAME,BYTES,$$(call weft-set-names,SETS),FLAGS))
$(eval $(subst ",,$(call weft-read-tiers,$(weft-arch),$(weft-row))))

weft-hashing-tiers := $(weft-narrow-tiers) $(weft-wide-tiers)
weft-vector-tiers := $(weft-hashing-tiers) $(weft-stream-tiers)
weft-tier-sets := generic bitwise curve narrow wide hashing stream vector fused \
	mul52 ternary aes sha2-schedule sha1-native sha256-native sha512-native

$(foreach set,$(filter-out $(filter-out hashing vector,$(weft-tier-sets)),$(weft-named-sets)), \
	$(error $(weft-arch)/tiers.h names a set that does not exist: $(set)))
