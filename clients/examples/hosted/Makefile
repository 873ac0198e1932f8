# Builds the example bots. Run `npm install` here first.
# The one in C also needs Debian's clang, lld, wasi-libc and libclang-rt-dev-wasm32.
WIT := ../../../service/tripleword/sandbox/bot.wit
JCO := node_modules/.bin/jco
OUT := build

all: $(OUT)/c.wasm $(OUT)/js.wasm

$(OUT)/c.wasm: bot.c glue.c bot.h $(WIT) | $(OUT)
	clang --target=wasm32-wasi -mexec-model=reactor -O2 $(DEFINES) bot.c glue.c -o $@.core
	$(JCO) embed $@.core --wit $(WIT) -o $@.core
	$(JCO) new $@.core --wasi-reactor -o $@

$(OUT)/js.wasm: bot.js $(WIT) | $(OUT)
	$(JCO) componentize bot.js --wit $(WIT) --backend quickjs --backend-qjs-disable-async -o $@

$(OUT):
	mkdir -p $@
