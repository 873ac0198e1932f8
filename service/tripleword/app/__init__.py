"""The use cases that routes and jobs share."""

import pkgutil
from importlib import import_module


def import_all() -> None:
    """Each module registers its task handlers and its kinds of personal data as it is imported."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
