"""Optional dependencies: installs them on demand under `scripts/polargc`, and elsewhere names the exact command."""

from __future__ import annotations

import importlib.util
import os
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar

from napari_polargc.errors import PolarError

Result = TypeVar("Result")

DISTRIBUTION_NAME = "napari-polargc"
ON_DEMAND_VARIABLE = "POLARGC_INSTALL_ON_DEMAND"
INSTALL_MESSAGE = "Installing the missing libraries. This happens once, and torch can take several GB."
EXTRA_MODULES = {
    "train": ("torch", "torchvision", "timm", "nncf", "huggingface_hub", "skimage"),
    "transformers": ("transformers",),
    "desktop": ("napari", "magicgui", "psygnal", "qtpy", "superqt"),
    "cluster": ("distributed",),
    "kfb": ("kfbslide",),
}


def has_extra(extra: str) -> bool:
    """Return whether all modules of `extra`, a key of `EXTRA_MODULES`, are installed. None of them is imported."""
    return all(importlib.util.find_spec(module_name) for module_name in EXTRA_MODULES[extra])


def can_install_on_demand() -> bool:
    """Return whether this environment was created by `scripts/polargc`, and may therefore be modified."""
    return os.environ.get(ON_DEMAND_VARIABLE) == "1"


def get_requirements(extra: str) -> list[str]:
    """Return the requirements that `extra` adds, with those of the extras that it includes."""
    from importlib.metadata import requires

    from packaging.requirements import Requirement

    requirements = []
    for requirement in map(Requirement, requires(DISTRIBUTION_NAME) or ()):
        marker, requirement.marker = requirement.marker, None
        if marker and marker.evaluate({"extra": extra}) and not marker.evaluate({"extra": ""}):
            if requirement.name == DISTRIBUTION_NAME:
                requirements += [item for name in sorted(requirement.extras) for item in get_requirements(name)]
            else:
                requirements.append(str(requirement))
    return requirements


def build_install_arguments(extra: str) -> list[str]:
    """Return the command that adds `extra` to this environment.

    It names the libraries, not this package, which is on no index and whose wheel or clone may be gone.
    """
    from importlib.metadata import distribution

    if (distribution(DISTRIBUTION_NAME).read_text("INSTALLER") or "").strip() == "uv":  # Its environments have no pip.
        return ["uv", "pip", "install", "--python", sys.executable, *get_requirements(extra)]
    return [sys.executable, "-m", "pip", "install", *get_requirements(extra)]


def format_install_command(extra: str) -> str:
    """Return `build_install_arguments(extra)` quoted for a POSIX shell or, on Windows, for PowerShell."""
    import shlex

    arguments = build_install_arguments(extra)
    if sys.platform == "win32":
        return "& " + " ".join("'{}'".format(argument.replace("'", "''")) for argument in arguments)
    return shlex.join(arguments)


def format_missing_module(error: ModuleNotFoundError) -> str:
    """Return a message that names the module of `error` and the command that installs it."""
    if extra := _find_extra(error):
        return _format_missing_extra(extra)
    return f"The module {error.name} is not installed. Reinstall {DISTRIBUTION_NAME}."


def install_extra(extra: str) -> None:
    """Install `extra` if `can_install_on_demand()`. Otherwise raise a `PolarError` that contains the command."""
    if not can_install_on_demand():
        raise PolarError(_format_missing_extra(extra))
    print(INSTALL_MESSAGE, file=sys.stderr, flush=True)
    # stdout is reserved for the command's result.
    if subprocess.run(build_install_arguments(extra), stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        raise PolarError(f"The installation failed. Check the network, then run: {format_install_command(extra)}")
    importlib.invalidate_caches()


def call_with_extras(function: Callable[[], Result]) -> Result:
    """Call `function`. If it fails to import a module of an extra, call `install_extra` and repeat the call."""
    installed_extras = set()
    while True:
        try:
            return function()
        except ModuleNotFoundError as error:
            extra = _find_extra(error)
            if not extra or extra in installed_extras:
                raise PolarError(format_missing_module(error)) from error
        install_extra(extra)
        installed_extras.add(extra)


def _find_extra(error: ModuleNotFoundError) -> str | None:
    package_name = (error.name or "").partition(".")[0]
    return next((extra for extra, module_names in EXTRA_MODULES.items() if package_name in module_names), None)


def _format_missing_extra(extra: str) -> str:
    module_name = EXTRA_MODULES[extra][0]
    return f"This needs {module_name}, from the extra `{extra}`. Install it with: {format_install_command(extra)}"
