"""What runs in the child processes. Only these modules import Wasmtime."""
