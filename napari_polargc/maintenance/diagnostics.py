"""The state of an installation, for a support request. It contains no slide name, reviewer name or home directory."""

from __future__ import annotations

import importlib
import os
import platform
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

import psutil

from napari_polargc.errors import PolarError
from napari_polargc.extras import DISTRIBUTION_NAME, format_install_command, has_extra
from napari_polargc.model_registry import find_model_directories, load_model
from napari_polargc.storage.case_file import CaseFile, find_case_paths
from napari_polargc.workspace import get_workspace_directory

REPORTED_DISTRIBUTIONS = (DISTRIBUTION_NAME, "napari", "numpy", "openvino", "torch", "torchvision", "distributed")
READER_DISTRIBUTIONS = {
    "tifffile": "tifffile",
    "imagecodecs": "imagecodecs",
    "openslide": "openslide-python",
    "pydicom": "pydicom",
    "zarr": "zarr",
    "PIL.Image": "pillow",
    "fastslide": "fastslide",
    "kfbslide": "kfbslide",
}
"""Maps each reader's module to the distribution that provides it."""
OPENGL_TIMEOUT_S = 60
NOT_INSTALLED = "not installed"
BYTES_PER_GB = 1e9


def collect_diagnostics() -> dict[str, dict[str, str]]:
    """Return the result of each check, by section and name. A check that fails gives its error as the result."""
    return {
        "system": {
            "platform": platform.platform(),
            "python": platform.python_version(),
            "memory": f"{psutil.virtual_memory().total / BYTES_PER_GB:.0f} GB",
        },
        "versions": {name: _get_version(name) for name in REPORTED_DISTRIBUTIONS},
        "devices": {"cpu": _run_check(_describe_cpu), "gpu": _run_check(_describe_gpu)},
        "readers": {name: _run_check(_describe_reader, module) for module, name in READER_DISTRIBUTIONS.items()},
        "display": {"opengl": _run_check(_describe_opengl)},
        "workspace": {
            "directory": _run_check(_describe_workspace),
            "cases": _run_check(_describe_cases),
            "models": _run_check(_describe_models),
        },
    }


def _run_check(describe: Callable[..., str], *arguments: str) -> str:
    try:
        text = describe(*arguments)
    except Exception as error:  # A broken library may raise anything, and the other checks must still run.
        text = f"FAILED: {type(error).__name__}: {error}"
    return " ".join(text.replace(str(Path.home()), "~").split())


def _get_version(distribution_name: str) -> str:
    try:
        return metadata.version(distribution_name)
    except metadata.PackageNotFoundError:
        return NOT_INSTALLED


def _describe_reader(module_name: str) -> str:
    if (version := _get_version(READER_DISTRIBUTIONS[module_name])) != NOT_INSTALLED:
        importlib.import_module(module_name)  # Loads its native libraries.
    return version


def _describe_cpu() -> str:
    from napari_polargc.inference.cpu import get_core_count
    from napari_polargc.inference.openvino_backend import import_openvino

    core = import_openvino().Core()
    name, capabilities = (core.get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES"))
    return f"{name}, {get_core_count()} cores in use ({', '.join(capabilities)})"


def _describe_gpu() -> str:
    if not has_extra("train"):
        return f"not used without torch: {format_install_command('train')}"
    import torch

    if torch.cuda.is_available():
        return f"{torch.cuda.get_device_name()}, CUDA {torch.version.cuda}"
    return "mps" if torch.backends.mps.is_available() else "none that torch can use"


def _describe_opengl() -> str:
    if _get_version("napari") == NOT_INSTALLED:
        return f"not used without napari: {format_install_command('desktop')}"
    command = [sys.executable, "-P", "-m", "napari_polargc.ui.opengl_probe"]
    result = subprocess.run(command, capture_output=True, errors="replace", timeout=OPENGL_TIMEOUT_S, check=False)
    if result.returncode:
        last_line = result.stderr.strip().rpartition("\n")[2]
        return f"FAILED: no window with OpenGL could be opened (exit code {result.returncode}). {last_line}"
    return result.stdout


def _describe_workspace() -> str:
    directory = get_workspace_directory().absolute()
    existing_directory = next(path for path in (directory, *directory.parents) if path.exists())
    access = "writable" if os.access(existing_directory, os.W_OK) else "NOT WRITABLE"
    return f"{directory}, {access}, {shutil.disk_usage(existing_directory).free / BYTES_PER_GB:.0f} GB free"


def _describe_cases() -> str:
    """Name the unreadable cases by their files, whose names are fingerprints."""
    paths, unreadable_names = find_case_paths(), []
    for path in paths:
        try:
            with CaseFile(path, writable=False) as case_file:
                case_file.read_entries()
        except PolarError:
            unreadable_names.append(path.name)
    text = f"{len(paths)}, {sum(path.stat().st_size for path in paths) / 1e6:.0f} MB"
    return f"{text}; UNREADABLE: {', '.join(unreadable_names)}" if unreadable_names else text


def _describe_models() -> str:
    """Count the models instead of naming them: a user's model may be named after a slide."""
    counts: Counter[str] = Counter()
    for directory in find_model_directories().values():
        try:
            counts[f"for {load_model(directory).card.task}"] += 1
        except PolarError:
            counts["UNREADABLE (see `polargc models list`)"] += 1
    return ", ".join(f"{count} {description}" for description, count in sorted(counts.items()))
