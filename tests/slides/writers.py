"""Writers of small slides in the layouts that scanners use, and assertions on what is read back."""

import io
import re
import struct
from itertools import product
from pathlib import Path

import imagecodecs
import numpy as np
import pydicom
import tifffile
import zarr
from PIL import Image
from pydicom import encaps, uid

from napari_polargc.slides import open_slide
from tests.support import make_texture

FILES_DIRECTORY = Path(__file__).parent / "files"
PIXELS = make_texture(256, 384)
OTHER_PIXELS = make_texture(256, 384, seed=2)
TILE_PX = 64


def read_extent(slide, downsample=1, **options):
    return slide.read(slide.extent, (slide.width // downsample, slide.height // downsample), **options)


def read_slide(path, downsample=1, **options):
    with open_slide(path) as slide:
        return read_extent(slide, downsample, **options)


def get_fingerprint(path):
    with open_slide(path) as slide:
        return slide.fingerprint


def compute_mean_error(actual, expected):
    assert actual.shape == expected.shape
    return np.abs(actual.astype(int) - expected).mean()


def reduce_pixels(pixels, factor):
    return np.asarray(Image.fromarray(pixels).reduce(factor))


def split_tiles(pixels, tile_px=TILE_PX):
    """Return `(x, y, tile)` in row-major order. Edge tiles are padded with black."""
    padded = np.pad(pixels, ((0, -pixels.shape[0] % tile_px), (0, -pixels.shape[1] % tile_px), (0, 0)))
    corners = product(range(0, padded.shape[0], tile_px), range(0, padded.shape[1], tile_px))
    return [(x, y, padded[y : y + tile_px, x : x + tile_px].copy()) for y, x in corners]


def write_svs(path, pages, absent_tiles=(), header="Aperio Image Library v12", tile_px=TILE_PX):
    """`absent_tiles` holds the `(page_index, tile_index)` of each tile of length zero."""
    options = {"description": f"{header}\nJPEG/RGB|AppMag = 20|MPP = 0.5", "metadata": None, "compression": "jpeg"}
    with tifffile.TiffWriter(path) as writer:
        for page_index, pixels in enumerate(pages):
            tiles = (
                None if (page_index, tile_index) in absent_tiles else tile
                for tile_index, (_, _, tile) in enumerate(split_tiles(pixels, tile_px))
            )
            writer.write(tiles, shape=pixels.shape, dtype="uint8", tile=(tile_px, tile_px), **options)
            if page_index == 0:
                writer.write(pixels[::8, ::8], **options)
    return path


def write_ome_tiff(path, images):
    """`images` holds `(name, pixels, mpp)`."""
    with tifffile.TiffWriter(path, ome=True) as writer:
        for name, pixels, mpp in images:
            scale = {"PhysicalSizeX": mpp, "PhysicalSizeY": mpp} if mpp else {}
            writer.write(pixels, tile=(TILE_PX, TILE_PX), compression="zlib", metadata={"Name": name, **scale})
    return path


def write_ndpi(path, pages):
    """`pages` holds `(pixels, downsample, z_nm)`. Only level 0 has restart markers, and the tags assume `PIXELS`."""
    data, link_offset = bytearray(b"II*\0" + bytes(8)), 4
    for pixels, downsample, z_nm in pages:
        options = {"restart_marker_blocks": 16} if downsample == 1 else {}
        Image.fromarray(pixels).save(stream := io.BytesIO(), "JPEG", quality=95, subsampling=0, **options)
        jpeg, (height, width) = stream.getvalue(), (side // downsample for side in PIXELS.shape[:2])
        longs = {256: width, 257: height, 273: len(data), 278: height, 279: len(jpeg), 65420: 1}
        tags = {code: (4, "I", [value]) for code, value in longs.items()}
        tags |= {
            code: (3, "H", values) for code, values in {258: [8] * 3, 259: [7], 262: [6], 277: [3], 296: [3]}.items()
        }
        tags |= dict.fromkeys((282, 283), (5, "Q", [20000 // downsample + 2**32]))
        tags |= {271: (2, "B", b"Hamamatsu\0"), 305: (2, "B", b"NDP.scan\0")}
        tags |= {65421: (11, "f", [20 / downsample]), 65424: (9, "i", [z_nm])}
        if options:
            tags[65426] = (4, "I", [match.end() for match in re.finditer(rb"(?s)\xff\xda.{12}|\xff[\xd0-\xd7]", jpeg)])
        data += jpeg
        directory = struct.pack("<H", len(tags))
        for code, (tiff_type, format_code, values) in sorted(tags.items()):
            value = struct.pack(f"<{len(values)}{format_code}", *values)
            directory += struct.pack(
                "<HHI4s", code, tiff_type, len(values), value if len(value) <= 4 else struct.pack("<I", len(data))
            )
            data += value
        data[link_offset : link_offset + 8] = struct.pack("<Q", len(data))
        link_offset = len(data) + len(directory)
        data += directory + bytes(8 + 4 * len(tags))
    path.write_bytes(data)
    return path


def write_multiscale(group, levels, mpp=0.5, axis_names="cyx", **array_options):
    axes = [{"name": axis_names[0], "type": "channel"}]
    axes += [{"name": name, "type": "space", "unit": "micrometer"} for name in axis_names[1:]]
    datasets = [
        {"path": str(index), "coordinateTransformations": [{"type": "scale", "scale": [1, *[mpp * 2**index] * 2]}]}
        for index in range(len(levels))
    ]
    group.attrs["ome"] = {"version": "0.5", "multiscales": [{"axes": axes, "datasets": datasets}]}
    for index, pixels in enumerate(levels):
        group.create_array(str(index), data=pixels.transpose(2, 0, 1), **{"chunks": (3, 128, 128)} | array_options)


def write_ome_zarr(path, levels, **options):
    write_multiscale(zarr.create_group(path), levels, **options)
    return path


def make_dataset(**attributes):
    dataset = pydicom.Dataset()
    dataset.update(attributes)
    return dataset


def save_dataset(path, dataset, syntax=uid.ExplicitVRLittleEndian):
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset.SOPInstanceUID = uid.generate_uid(entropy_srcs=[path.name])
    dataset.file_meta = pydicom.FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.save_as(path, enforce_file_format=True)
    return path


def write_dicom(
    path,
    pixels=PIXELS,
    *,
    tiles=None,
    z_values=None,
    mpp=0.5,
    origin=(20, 40, 0),
    syntax=uid.JPEGBaseline8Bit,
    encapsulation=None,
    **attributes,
):
    """Write one instance: TILED_SPARSE if `z_values` has a value for each of `tiles`, else TILED_FULL."""
    tiles = tiles or split_tiles(pixels)
    offsets = {f"{axis}OffsetInSlideCoordinateSystem": value for axis, value in zip("XYZ", origin, strict=True)}
    measures = make_dataset(PixelSpacing=[mpp / 1000] * 2)
    dataset = make_dataset(
        SOPClassUID=uid.VLWholeSlideMicroscopyImageStorage,
        StudyInstanceUID="1.1",
        SeriesInstanceUID="1.2",
        ImageType=["ORIGINAL", "PRIMARY", "VOLUME", "NONE"],
        TotalPixelMatrixRows=pixels.shape[0],
        TotalPixelMatrixColumns=pixels.shape[1],
        TotalPixelMatrixFocalPlanes=1,
        TotalPixelMatrixOriginSequence=[make_dataset(**offsets)],
        SharedFunctionalGroupsSequence=[make_dataset(PixelMeasuresSequence=[measures])],
        OpticalPathSequence=[make_dataset(OpticalPathIdentifier="1")],
        DimensionOrganizationType="TILED_SPARSE" if z_values else "TILED_FULL",
        NumberOfFrames=len(tiles),
        Rows=len(tiles[0][2]),
        Columns=len(tiles[0][2]),
        SamplesPerPixel=3,
        PhotometricInterpretation="YBR_FULL_422" if syntax == uid.JPEGBaseline8Bit else "RGB",
        PlanarConfiguration=0,
        BitsAllocated=8,
        BitsStored=8,
        HighBit=7,
        PixelRepresentation=0,
    )
    if z_values:
        positions = [
            make_dataset(
                ColumnPositionInTotalImagePixelMatrix=x + 1,
                RowPositionInTotalImagePixelMatrix=y + 1,
                ZOffsetInSlideCoordinateSystem=z,
            )
            for (x, y, _), z in zip(tiles, z_values, strict=True)
        ]
        dataset.PerFrameFunctionalGroupsSequence = [
            make_dataset(PlanePositionSlideSequence=[item]) for item in positions
        ]
    dataset.update(attributes)
    if syntax.is_encapsulated:
        frames = [_encode_frame(tile, syntax) for _, _, tile in tiles]
        dataset.add_new("PixelData", "OB", encaps.encapsulate(frames, **encapsulation or {}))
    else:
        dataset.add_new("PixelData", "OB", b"".join(tile.tobytes() for _, _, tile in tiles))
    return save_dataset(path, dataset, syntax)


def _encode_frame(tile, syntax):
    if syntax == uid.JPEGBaseline8Bit:
        return imagecodecs.jpeg8_encode(tile, level=95, subsampling="422")
    return imagecodecs.jpeg2k_encode(tile, codecformat="j2k", reversible=True)


def write_kfb(path, levels, mpp=0.5):
    """Write the fields that kfbslide reads. `levels` halve in size."""
    records, jpegs = b"", b""
    for index, pixels in enumerate(levels):
        for x, y, tile in split_tiles(pixels):
            jpeg = imagecodecs.jpeg8_encode(tile, level=95)
            records += struct.pack("<4x4If8xI28x", x, y, TILE_PX, TILE_PX, 20 / 2**index, len(jpeg))
            jpegs += jpeg
    macro_section = b"\xf1\x02\xee\xee" + struct.pack("<20xI20x", 52) + b"\xff\x02\xee\xee"
    index_offset = 96 + len(macro_section) + len(jpegs)
    sizes = (len(records) // 64, *levels[0].shape[:2], 20)
    header = struct.pack("<8sf4I4s32xQf8xI", b"KFB", 1.6, *sizes, b"JPEG", index_offset, mpp, TILE_PX)
    path.write_bytes(b"\xf1\x01\xee\xee" + header + b"\xff\x01\xee\xee" + macro_section + jpegs + records)
    return path


def write_vsi(path, stacks):
    """Write a VSI file without vendor tags, and one ETS file for each of `stacks`, which are lists of levels."""
    tifffile.imwrite(path, PIXELS[::8, ::8], metadata=None)
    for stack_index, levels in enumerate(stacks):
        records, jpegs, data_offset = b"", b"", 64 + 228
        for level_index, pixels in enumerate(levels):
            for x, y, tile in split_tiles(pixels):
                jpeg = imagecodecs.jpeg8_encode(tile, level=95)
                position = (x // TILE_PX, y // TILE_PX, 0, level_index)
                records += struct.pack("<5IQI4x", 4, *position, data_offset + len(jpegs), len(jpeg))
                jpegs += jpeg
        index_offset, tile_count = data_offset + len(jpegs), len(records) // 36
        container = struct.pack("<4s3IQI4xQI20x", b"SIS", 64, 2, 4, 64, 228, index_offset, tile_count)
        image = struct.pack("<4s9I68x3B37x2I", b"ETS", 0x30003, 2, 3, 4, 2, 95, TILE_PX, TILE_PX, 1, *[255] * 3, 0, 1)
        directory = path.with_name(f"_{path.stem}_") / f"stack{10001 + stack_index}"
        directory.mkdir(parents=True)
        (directory / "frame_t.ets").write_bytes(container + image.ljust(228, b"\0") + jpegs + records)
    return path
