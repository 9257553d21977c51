# SPDX-License-Identifier: GPL-2.0 OR MIT
# To call the exported functions too, include this after harness.mk, and link
# $(EXPORT_SOURCES) and $(EXPORT_OBJECTS) as well. For weft_protocols.ko's, add
# $(PROTOCOL_OBJECTS).

include $(WEFT_MODULE)/protocols/objects.mk

EXPORT_SOURCES := $(addprefix $(HARNESS)/,exports.c ranking.c scatterlist.c slab.c strings.c)

EXPORT_OBJECTS := $(patsubst %,$(WEFT_BUILD)/module/glue/%.o,$(weft-exports) $(weft-scatter))

PROTOCOL_OBJECTS := $(weft-protocols:%=$(WEFT_BUILD)/module/protocols/%.o)
