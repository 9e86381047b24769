"""Partial labels. A label is a likelihood for each class, background first: how compatible that class is with it.

The loss is `-log(Σ likelihood · probability)`, so 0 excludes a class, and a small value tolerates it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from napari_polargc.geometry import Array

HIGH_GRADE = ("ASC-H", "HSIL", "SCC")
LOW_GRADE = ("ASC-US", "LSIL")
ORGANISMS = ("Candida", "Trichomonas", "Actinomyces", "herpes", "shift in flora")
CLASSES = ("background", "glandular", *HIGH_GRADE, *LOW_GRADE, *ORGANISMS)
GLANDULAR_INDEX = CLASSES.index("glandular")
CATEGORY_CLASSES = {
    "glandular": ("glandular",),
    "high-grade": HIGH_GRADE,
    "low-grade": LOW_GRADE,
    "organisms": ORGANISMS,
}
CATEGORY_MASKS = {category: np.isin(CLASSES, names).astype(np.float32) for category, names in CATEGORY_CLASSES.items()}
UNSCORED = np.zeros(len(CLASSES), np.float32)


class ObjectTarget(NamedTuple):
    """An object's label, and the probabilities that the later stages give it, or `UNSCORED`."""

    likelihoods: Array
    probabilities: Array = UNSCORED


def make_likelihoods(*groups: tuple[tuple[str, ...], float], background: float = 1.0) -> Array:
    """Return the `(len(CLASSES),)` likelihoods that give each group of class names its value."""
    values = {"background": background} | {name: value for names, value in groups for name in names}
    return np.array([values.get(name, 0.0) for name in CLASSES], np.float32)


def _allow_only(*names: str) -> Array:
    return make_likelihoods((names, 1.0), background=0.0)


NEGATIVE = make_likelihoods()
LABEL_LIKELIHOODS = {name: _allow_only(name) for name in CLASSES[1:]} | {
    # Comparison Detector
    "agc": _allow_only("glandular"),
    "asch": _allow_only("ASC-H"),
    "hsil": _allow_only("HSIL"),
    "scc": _allow_only("SCC"),
    "ascus": _allow_only("ASC-US"),
    "lsil": _allow_only("LSIL"),
    "candida": _allow_only("Candida"),
    "trichomonas": _allow_only("Trichomonas"),
    "actinomyces": _allow_only("Actinomyces"),
    "flora": _allow_only("shift in flora"),
    # Herlev
    "normal_columnar": _allow_only("glandular"),
    "normal_intermediate": NEGATIVE,
    "normal_superficiel": NEGATIVE,
    "light_dysplastic": _allow_only("LSIL"),
    "moderate_dysplastic": _allow_only("HSIL"),
    "severe_dysplastic": _allow_only("HSIL"),
    "carcinoma_in_situ": _allow_only("HSIL", "SCC"),
    # CRIC and the real slides
    "negative": NEGATIVE,
    "debris": NEGATIVE,
    "tumor": _allow_only("HSIL", "SCC"),
    "unsure": make_likelihoods((("glandular", "Candida"), 0.7)),
}
"""By the label that a table gives an object."""

UNLABELLED_LIKELIHOODS = {
    "smear": make_likelihoods(((*HIGH_GRADE, *LOW_GRADE, *ORGANISMS), 0.1), (("glandular",), 0.05)),
    "field": make_likelihoods(((*HIGH_GRADE, *LOW_GRADE, *ORGANISMS), 0.3), (("glandular",), 0.02)),
    "unlabelled": make_likelihoods((CLASSES[1:], 0.4)),
    "cervical-left": make_likelihoods((("glandular",), 0.05), (("Candida",), 0.4)),
    "csf-debris": make_likelihoods((HIGH_GRADE, 0.2)),
}
"""By source: what an object without a label may be. The cervical slide is presumed to have no lesion."""
