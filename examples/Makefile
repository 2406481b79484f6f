# Builds the examples into the current folder, on the installed library that pkg-config finds:
#   PKG_CONFIG_PATH=PREFIX/lib/pkgconfig make -f CHECKOUT/examples/Makefile
SOURCES := $(dir $(lastword $(MAKEFILE_LIST)))
vpath %.c $(SOURCES)
vpath %.cpp $(SOURCES)

override CPPFLAGS += $(shell pkg-config --cflags wolfe)
override LDFLAGS += -Wl,-rpath,$(shell pkg-config --variable=libdir wolfe)
override LDLIBS += $(shell pkg-config --libs wolfe) -lm

ON_COMMON := iris hard_margin hard_iris inseparable two_costs rings grid_search dual_ascent
EXAMPLES := first sparse $(ON_COMMON)

.PHONY: all clean
all: $(EXAMPLES)

$(ON_COMMON): common.c iris_data.c

clean:
	$(RM) $(EXAMPLES)
