"""Fingerprints, which identify a slide's pixels whatever its path. They name case files, so none may ever change.

Version 1 digests the size, every tile's byte count and a sample of the tiles. It is kept wherever that tells slides
apart. Version 2 covers the rest.
"""

from __future__ import annotations

import hashlib
import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from napari_polargc.geometry import Box
from napari_polargc.slides.level import SCATTER_MULTIPLIER, sample_indices

COMPRESSED_SAMPLE_COUNT = 32
UNCOMPRESSED_SAMPLE_COUNT = 512
MAX_UNIFORM_SIZE_COUNT = 4
"""Tiles with so few distinct byte counts (inner, right, bottom, corner) cannot be told apart by size."""
MAX_DISTINCT_BYTES = 128 * 2**20
FILE_BLOCK_BYTES = 2**18

Shape = tuple[int, int, int]
"""The width, height and focal plane count that a fingerprint digests."""


@dataclass(frozen=True)
class LegacyIdentity:
    """The version 1 fingerprint under which an earlier release stored this slide's case."""

    fingerprint: str
    is_ambiguous: bool = False
    """Whether other slides can have the same `fingerprint`."""
    has_same_geometry: bool = True
    """If false, the slide's size, orientation or pixels were read differently, and its stored runs are invalid."""
    transform_box: Callable[[Box], Box] = lambda box: box
    """Maps a level-0 box of that release to the current coordinates."""


@dataclass(frozen=True)
class Identity:
    fingerprint: str
    legacy: LegacyIdentity | None = None

    @property
    def version_1(self) -> LegacyIdentity:
        return self.legacy or LegacyIdentity(self.fingerprint)

    def invalidate_legacy_runs(self, shape: Shape) -> Identity:
        """Return the identity of a slide that earlier releases misread: its case keeps its verdicts, not its runs."""
        fingerprint = compute_fingerprint(2, shape, [self.fingerprint.encode()])
        return Identity(fingerprint, replace(self.version_1, has_same_geometry=False))


@dataclass(frozen=True)
class Blocks:
    """Stored bytes that can be read in any order."""

    count: int
    read: Callable[[int], bytes]


@dataclass(frozen=True)
class StoredTiles:
    """What version 1 digests of one level: `byte_counts`, and `sample_count` of the `blocks`."""

    byte_counts: Sequence[int]
    blocks: Blocks
    sample_count: int

    def iterate_samples(self) -> Iterator[bytes]:
        yield np.asarray(self.byte_counts, "<u8").tobytes()
        yield from map(self.blocks.read, sample_indices(self.blocks.count, self.sample_count))


def compute_fingerprint(version: int, shape: Shape, parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256("x".join(map(str, shape)).encode())
    for part in parts:
        digest.update(part)
    return f"v{version}-{digest.hexdigest()[:32]}"


def identify_pyramid(
    shape: Shape, finest: StoredTiles, coarsest: StoredTiles, whole_tiles: Blocks | None = None
) -> Identity:
    """Identify a tiled slide. Pass `whole_tiles` if the blocks of `finest` hold only the start of each tile."""
    fingerprint = compute_fingerprint(1, shape, chain(finest.iterate_samples(), coarsest.iterate_samples()))
    is_sampled = whole_tiles is not None or finest.blocks.count > finest.sample_count
    if not is_sampled or len(set(finest.byte_counts)) > MAX_UNIFORM_SIZE_COUNT:
        return Identity(fingerprint)
    digests = digest_distinct_blocks(whole_tiles or finest.blocks, MAX_DISTINCT_BYTES)
    return Identity(compute_fingerprint(2, shape, digests), LegacyIdentity(fingerprint, is_ambiguous=True))


def digest_distinct_blocks(blocks: Blocks, max_distinct_bytes: int) -> Iterator[bytes]:
    """Yield each block's digest, in scattered order, until the distinct blocks total `max_distinct_bytes`.

    Repeated blocks do not count, so a few cells on a uniform background are always reached.
    """
    seen_digests: set[bytes] = set()
    distinct_bytes, previous_block, digest = 0, None, b""
    for step in range(blocks.count):
        block = blocks.read(step * SCATTER_MULTIPLIER % blocks.count)
        if block != previous_block:
            previous_block, digest = block, hashlib.sha256(block).digest()
        yield digest
        if digest not in seen_digests:
            seen_digests.add(digest)
            distinct_bytes += len(block)
        if distinct_bytes >= max_distinct_bytes:
            return


def split_files(paths: Sequence[Path], block_bytes: int = FILE_BLOCK_BYTES) -> Blocks:
    """Return the files at `paths` as consecutive blocks of up to `block_bytes`."""
    first_indices = [0, *accumulate(math.ceil(path.stat().st_size / block_bytes) for path in paths)]

    def read_block(index: int) -> bytes:
        file_index = bisect_right(first_indices, index) - 1
        return read_range(paths[file_index], (index - first_indices[file_index]) * block_bytes, block_bytes)

    return Blocks(first_indices[-1], read_block)


def read_range(path: Path, offset: int, max_byte_count: int) -> bytes:
    with path.open("rb") as file:
        file.seek(offset)
        return file.read(max_byte_count)


def identify_files(shape: Shape, paths: Sequence[Path]) -> Identity:
    """Identify a slide whose tiles only a library can locate, by the bytes of its files."""
    # An eighth of the usual amount is hundreds of compressed tiles, and is read quickly from a network drive.
    return Identity(compute_fingerprint(2, shape, digest_distinct_blocks(split_files(paths), MAX_DISTINCT_BYTES // 8)))
