"""A cascade whose frozen networks run once for each input, so that many refitted models can screen the same slides."""

import atexit
import hashlib
import pickle
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import softmax

from napari_polargc import open_slide
from napari_polargc.detections import Detections
from napari_polargc.inference.backends import load_session
from napari_polargc.inference.nms import apply_nms
from napari_polargc.inference.pipeline import InferencePipeline
from napari_polargc.model_card import ModelCard
from napari_polargc.training.refit.head import MIN_PROBABILITY
from napari_polargc.workspace import write_atomically


class CachedSession:
    """Memoizes `session` by input row. The outputs are saved to `cache_path` at exit."""

    def __init__(self, session, cache_path):
        self._session, self._cache_path = session, cache_path
        self._outputs = pickle.loads(cache_path.read_bytes()) if cache_path.exists() else {}
        self._loaded_count = len(self._outputs)
        atexit.register(self._save_outputs)

    def __call__(self, *inputs):
        keys = [hashlib.sha1(b"".join(part.tobytes() for part in row)).digest() for row in zip(*inputs, strict=True)]
        if rows := [row for row, key in enumerate(keys) if key not in self._outputs]:
            outputs = self._session(*(values[rows] for values in inputs))
            for index, row in enumerate(rows):
                self._outputs[keys[row]] = {name: values[index] for name, values in outputs.items()}
        return {name: np.stack([self._outputs[key][name] for key in keys]) for name in self._outputs[keys[0]]}

    def _save_outputs(self):
        if len(self._outputs) > self._loaded_count:
            with write_atomically(self._cache_path, overwrite=True) as staging_path:
                staging_path.write_bytes(pickle.dumps(self._outputs))


@dataclass(frozen=True)
class CachedModel:
    card: ModelCard
    sessions: dict

    @classmethod
    def from_model(cls, model, cache_directory):
        sessions = {
            name: CachedSession(load_session(model, name, "cpu"), cache_directory / f"{model.hash}-{name}.pickle")
            for name in model.card.file_stems
        }
        return cls(model.card, sessions)

    def apply_corrections(self, card, corrections):
        """Return the model that `training.refit.head_writer` would write."""
        sessions = {name: partial(run_corrected, self.sessions[name], value) for name, value in corrections.items()}
        return CachedModel(card, self.sessions | sessions)

    def copy_with_rescorer(self, **changes):
        return replace(self, card=self.card.copy_with(rescorer=self.card.rescorer.copy_with(**changes)))

    def screen_slide(self, slide_path):
        with open_slide(slide_path) as slide:
            pipeline = InferencePipeline(slide, self.card, self.sessions)
            updates = pipeline.run(pipeline.grid.get_tile_indices(slide.extent))
            return apply_nms(Detections.concatenate([update.detections for update in updates]), self.card)

    def screen_category(self, slide_path, category):
        """Return the list of `category` by descending score. Only that category's candidates are rescored."""
        rescorer = self.card.rescorer
        thresholds = {category: rescorer.score_thresholds.get(category, rescorer.score_threshold)}
        detections = self.copy_with_rescorer(score_thresholds=thresholds, score_threshold=1).screen_slide(slide_path)
        detections = self.card.project_to_category(detections, category)
        detections = detections[self.card.get_list_mask(detections)]
        return detections[np.argsort(-detections.score(), kind="stable")]


def run_corrected(session, correction, *inputs):
    outputs = session(*inputs)
    logits = np.log(np.maximum(outputs["classes"], MIN_PROBABILITY)) @ correction.mixing + correction.bias
    return outputs | {"classes": softmax(logits + outputs.get("embedding", inputs[0]) @ correction.weight, 1)}
