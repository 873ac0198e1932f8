"""Gives a program its imports. Wasmtime's own WASI is never linked, so what is not here cannot be called."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, NamedTuple, get_type_hints

from wasmtime import Engine, StoreContext
from wasmtime.component import (
    U32,
    Component,
    ComponentInstanceType,
    FuncType,
    Linker,
    ResourceAny,
    ResourceType,
    String,
)

from tripleword.rules.errors import Refusal
from tripleword.sandbox.child import host, wasi
from tripleword.sandbox.child.meter import CALL_FUEL, Forbidden, Meter, text_fuel

_MOST_IMPORTS = 2000


class Imports(NamedTuple):
    meter: Meter
    host: host.Host
    wasi: wasi.Wasi


current: ContextVar[Imports] = ContextVar("current")  # those of the turn that is being played


def link(engine: Engine, component: Component) -> Linker:
    """Raises `ValueError` for an import that is neither the host's nor WASI's."""
    linker, count = Linker(engine), 0
    with linker.root() as root:
        for name, imported in component.type.imports(engine).items():
            kind, (interface, _, version) = imported.ty, name.partition("@")
            if isinstance(kind, FuncType | ComponentInstanceType) and not _is_known(interface, version):
                raise ValueError(f"The program imports {name}, which the host does not have.")
            if not isinstance(kind, ComponentInstanceType):
                continue
            with root.add_instance(name) as instance:
                for member, export in kind.exports(engine).items():
                    if (count := count + 1) > _MOST_IMPORTS:
                        raise ValueError(f"The program has more than {_MOST_IMPORTS} imports.")
                    if isinstance(export.ty, ResourceType):
                        resource = ResourceType.host(wasi.RESOURCES.get(member, 0))
                        instance.add_resource(member, resource, lambda store, number: None)
                    elif isinstance(export.ty, FuncType):
                        instance.add_func(member, _function(interface, member, export.ty))
    return linker


def _is_known(interface: str, version: str) -> bool:
    if interface == host.INTERFACE:
        return version.startswith("1.")
    return interface.startswith("wasi:") and version.startswith("0.2.")


def _function(interface: str, name: str, declared: FuncType) -> Callable[..., Any]:
    if interface != host.INTERFACE:
        return _wasi_function(interface, name)
    if name not in host.FUNCTIONS:
        raise ValueError(f"The program imports the function {name}, which the host does not have.")
    function = host.FUNCTIONS[name]
    # Wasmtime passes whatever the program declares, such as a negative count, whose price would be a refund.
    if [kind for _, kind in declared.params] != _parameters(function):
        raise ValueError(f"The program does not import {name} as the world `bot` declares it.")

    def call(store: StoreContext, *arguments: object) -> object:
        turn = current.get()
        turn.meter.charge(CALL_FUEL + text_fuel(*arguments))
        try:
            answer = function(turn.host, *arguments)
        except Refusal as refusal:
            return wasi.record(code=refusal.code.value, detail=refusal.detail)
        except host.NoHelp as refusal:
            return wasi.record(code="assistance_off", detail=str(refusal))
        turn.meter.charge(text_fuel(answer))
        return answer

    return call


def _parameters(function: Callable[..., object]) -> list[U32 | String]:
    hints = get_type_hints(function).items()
    return [U32() if kind is int else String() for name, kind in hints if name != "return"]


def _wasi_function(interface: str, name: str) -> Callable[..., Any]:
    function = wasi.FUNCTIONS.get(interface, {}).get(name)

    def call(store: StoreContext, *arguments: object) -> object:
        if not function:
            raise Forbidden(f"It called {name} of {interface}. A hosted bot has no files and no network.")
        turn = current.get()
        turn.meter.charge(CALL_FUEL)
        return function(turn.wasi, *(_numbered(store, each) for each in arguments))

    return call


def _numbered(store: StoreContext, value: object) -> object:
    """This also gives a borrowed resource back, which must be done before the call returns."""
    if isinstance(value, list):
        return [_numbered(store, each) for each in value]
    return value.to_host(store).rep if isinstance(value, ResourceAny) else value
