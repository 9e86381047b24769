"""A pytest plugin for environments without Qt or torch: it turns a failure to import an extra into a skip."""

import re

import pytest

from napari_polargc.extras import EXTRA_MODULES

MODULE_PATTERN = "|".join(["npe2", *(name for module_names in EXTRA_MODULES.values() for name in module_names)])
ERROR_PATTERN = re.compile(f"^E .*(?:No module named '|This needs )({MODULE_PATTERN})\\b", re.MULTILINE)


def convert_to_skip(report):
    if report.failed and (match := ERROR_PATTERN.search(report.longreprtext)):
        report.outcome, report.longrepr = "skipped", (report.nodeid.partition("::")[0], 0, f"needs {match[1]}")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return convert_to_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return convert_to_skip((yield))
