"""Hosted bots: WebAssembly components of the world in `bot.wit`, run by Wasmtime in a child process."""
