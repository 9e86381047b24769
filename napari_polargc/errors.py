"""Errors that a user can act on. Each message names the file, the cause and the remedy."""


class PolarError(Exception):
    """Base class of every error that is shown as one line, without a traceback."""


class SlideError(PolarError):
    """A slide cannot be opened, read or screened."""


class UnreadableTileError(SlideError):
    """A tile is corrupt or missing; the slide's other tiles may still be readable."""


class MissingScaleError(SlideError):
    """A slide has no µm/px, or the given value is out of range."""


class ModelError(PolarError):
    """A model directory is missing, corrupt or incompatible."""


class CaseError(PolarError):
    """A case file cannot be opened or written."""


class LabelError(PolarError):
    """Labels cannot be read or written."""


class TrainingError(PolarError):
    """Training cannot start or continue."""


class WorkerError(PolarError):
    """A background process raised an error or terminated unexpectedly."""
