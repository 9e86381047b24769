"""The settings of each stage of the cascade. The keys of the stored `card.json` appear only as aliases."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, model_validator

FEATURE_EXTRACTOR = "feature_extractor"
"""The name of the rescorer's transformer. It is frozen, so a model holds only its compiled graph."""
SYMMETRY_COUNT = 8

StageName = str
NmsRule = Literal["containment", "category", "iou"]
Probability = Annotated[float, Field(ge=0, le=1)]


class FrozenConfig(BaseModel):
    """Immutable, validated settings. Constructors take field names; serialized forms use the stored keys."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, populate_by_name=True, serialize_by_alias=True
    )

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        """Deserialize a mapping with stored keys. Raises `ValueError` if it is invalid."""
        return cls.model_validate(stored)

    def to_dict(self, exclude_defaults: bool = False) -> dict[str, Any]:
        """Serialize to stored keys and JSON types."""
        return self.model_dump(mode="json", exclude_defaults=exclude_defaults)

    def copy_with(self, **changes: Any) -> Self:
        """Return a validated copy in which the fields named in `changes` are replaced."""
        return self.model_validate(dict(self) | changes)


class StageConfig(FrozenConfig):
    """The settings of one stage of the cascade, and all that other modules need to know about the stage."""

    name: ClassVar[StageName]
    """Also the name of the stage's trained network."""
    file_stem: ClassVar[str]
    frozen_networks: ClassVar[dict[str, str]] = {}
    """The name and file stem of each further network that the stage runs and that is never trained."""
    implementation: ClassVar[str]
    """The `module:class` that implements `inference.stage.Stage`."""


class DetectorConfig(StageConfig):
    """The dense detector that runs on every tile."""

    name = "detector"
    file_stem = "sweep"
    implementation = "napari_polargc.inference.detector:TileDetector"

    architecture: str = "dense"
    backbone: str = "tiny"
    has_polarnet: bool = Field(True, alias="polar")
    mpp: PositiveFloat = 1.0
    stride_px: PositiveInt = 8
    """Stride of the feature map of PolarNet and the head."""
    tile_px: PositiveInt = 1024
    overlap_px: int = Field(48, ge=0, alias="halo_px")
    """Context on each side of a tile."""
    channels: PositiveInt = 32
    """Width of the neck."""
    nms_rule: NmsRule = Field("containment", alias="merge")
    """How duplicate boxes are recognized; see `inference.nms`."""
    score_threshold: float = Field(0.05, gt=0, lt=1, alias="floor")
    """Detections with a lower `p_obj` are dropped; all others go on to the next stage."""
    counts_cells: bool = False
    """Whether the network also outputs `density`: squamous cells per map cell."""

    @property
    def window_px(self) -> int:
        """The side of the network's input: a tile and its overlap."""
        return self.tile_px + 2 * self.overlap_px


class CropConfig(FrozenConfig):
    """How an object is cropped for a network: centered in a square window that grows with it."""

    mpp: PositiveFloat = 0.5
    """The finest resolution that is read; a large group is read coarser, so that it fits."""
    side_px: PositiveInt = 96
    min_window_um: PositiveFloat = 40
    margin: PositiveFloat = 1.4
    """The window's side as a multiple of the object's long side."""

    def compute_window_um(self, long_side_um: float) -> float:
        """Return the side, in µm, of the window for an object of `long_side_um`."""
        return max(self.min_window_um, self.margin * long_side_um)

    def compute_read_px(self, window_um: float) -> int:
        """Return the side, in pixels, at which a window of `window_um` is read before it is resized to `side_px`."""
        return min(self.side_px, round(window_um / self.mpp))


class RefinerConfig(CropConfig, StageConfig):
    """The network that classifies each of the detector's proposals from its crop, and corrects its box."""

    name = "refiner"
    file_stem = "look"
    implementation = "napari_polargc.inference.refiner:ProposalRefiner"

    backbone: str = "resnet18.a1_in1k"
    activation: Literal["hard_swish"] | None = None
    """Replaces the activation of a timm backbone. On a CPU, an EfficientNet is a third faster with `hard_swish`."""
    has_polarnet: bool = Field(True, alias="polar")
    rounds: tuple[tuple[Probability, Annotated[int, Field(ge=1, le=SYMMETRY_COUNT)]], ...] = ((0.3, 2), (0.55, 8))
    """After the first pass: the score from which a cell is centered and read again, and with how many symmetries."""
    max_count: PositiveInt | None = Field(None, alias="candidates")
    """How many of a slide's proposals a `detector` refines. Stored runs of card formats 1 and 2 have one too."""
    detector: DetectorConfig | None = None
    """Set where another model's detector is the refiner; it then runs on a tile centered on each proposal."""


class RescorerConfig(CropConfig, StageConfig):
    """A frozen vision transformer and a small classifier on its features, for the highest-scoring detections."""

    name = "rescorer"
    file_stem = "arbiter"
    frozen_networks: ClassVar[dict[str, str]] = {FEATURE_EXTRACTOR: "describer"}
    implementation = "napari_polargc.inference.rescorer:Rescorer"

    backbone: str = "vit_small_patch14_dinov2.lvd142m"
    blocks: tuple[int, ...] = Field((5, 6, 8, 11), min_length=1)
    side_px: PositiveInt = 168
    grid_size: PositiveInt = Field(12, alias="grid")
    """Patch tokens along a side, for `box` pooling."""
    min_window_um: PositiveFloat = 20
    margin: PositiveFloat = 1.0
    pooling: Literal["box", "center"] = "box"
    """`box`: the transformer takes token weights. `center`: it takes the window's size, and also outputs polarity."""
    feature_count: PositiveInt | None = None
    """The length of a feature vector; by default, derived from `backbone` and `blocks`."""
    blend_weight: Probability = 0.75
    """The rescorer's weight in the log-probabilities. The rest is the refiner's, whose errors are on other cells."""
    score_thresholds: dict[str, Probability] = {}
    """By category: a cell is rescored if it reaches the threshold of any category at any α."""
    score_threshold: Probability = 0.4
    """The threshold of the categories that `score_thresholds` does not name."""
    skipped_categories: tuple[str, ...] = ()
    """Categories that keep the refiner's scores, such as organisms, of which a slide can have thousands."""

    @model_validator(mode="before")
    @classmethod
    def _drop_budget(cls, stored: Any) -> Any:
        """Card format 2 and its recipes give a count for each slide, which the thresholds replace."""
        if isinstance(stored, dict):
            return {key: value for key, value in stored.items() if key != "candidates"}
        return stored


class GraderConfig(CropConfig, StageConfig):
    """The last stage of a grading model. It rejects proposals that are no cells, corrects boxes, and grades."""

    name = "grader"
    file_stem = "grader"
    implementation = "napari_polargc.inference.grader:CellGrader"

    mpp: PositiveFloat = 1.0
    side_px: int = Field(40, gt=0, multiple_of=8)
    margin: PositiveFloat = 1.3
    blend_weight: Probability = 0.5
    """The grader's weight in the box, the grade and the log-probability. The rest is the detector's."""
    score_threshold: Probability = 0.5
    """Detections with a lower blended `p_obj` are dropped, so they do not count toward the slide's score."""
