"""Cut each format short, or change its bytes, at seeded places: python -m tests.damage TRIALS."""

import random
import resource
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from pydicom import uid

from foveal.datasets.audit.summary import audit
from foveal.datasets.catalogue import read_catalogue
from foveal.errors import InputError, ScanError
from foveal.io.scans import read_picture
from tests import exports
from tests.exports import NAME, b_scans, saved, write

MAX_SECONDS, MAX_GROWTH = 5, 2**30
_VOLUME = b_scans(rows=40, columns=48)
_DEEP = _VOLUME * np.uint16(16)
_EXPORT = exports.xml_export(_VOLUME)
_TABLE = [["path", "label"], ["F1R999.tif", "AMD"], ["F1R998.tif", "DME"]]
SAMPLES = {
    "gray.jpg": saved(_VOLUME[0], "JPEG", comment=NAME),
    "colour.jpg": saved(np.dstack(_VOLUME), "JPEG", exif=exports.exif(6), progressive=True),
    "deep.png": saved(_DEEP[0], exif=exports.exif(3)),
    "gray.bmp": saved(_VOLUME[0], "BMP"),
    "lzw.tif": exports.pages(_VOLUME, compression="tiff_lzw", description=NAME),
    "deep.tif": exports.tiff(_DEEP, description=NAME),
    "stack.npy": exports.npy(_VOLUME.astype(np.float32)),
    "stack.nii": exports.nifti(_DEEP.T),
    "stack.nii.gz": exports.nifti(_VOLUME.T, packed=True),
    "plain.dcm": exports.dicom(_DEEP),
    "packed.dcm": exports.dicom(_VOLUME, jpeg_2000=True),
    "lossless.dcm": exports.dicom(_VOLUME, syntax=uid.JPEGLosslessSV1),
    "ls.dcm": exports.dicom(_VOLUME, syntax=uid.JPEGLSLossless),
    "stack.npz": exports.npz(images=_VOLUME),
    "stack.mat": exports.mat(images=_VOLUME.T),
    "hdf5.mat": exports.mat_73(images=_VOLUME.T),
    **exports.metaimage(_VOLUME, "stack.mha"),
    "E1R.xml": _EXPORT["E1R.xml"],
    "stack.vol": exports.vol(_VOLUME),
    "stack.e2e": exports.e2e([(1, "R", list(map(exports.e2e_image, _VOLUME)))]),
    "stack.fda": exports.fda(_VOLUME),
    "export.zip": exports.zipped(_EXPORT),
    "table.xlsx": exports.workbook(_TABLE),
}


def damage(name, folder, trials):
    """Count the outcomes. Any but a clear error or whole pictures raises."""
    content, chance, outcomes = SAMPLES[name], random.Random(name), Counter()
    path = write(folder, _EXPORT | {name: content}) / name
    whole = _read(path)
    for trial in range(trials):
        damaged, is_cut = bytearray(content), trial % 4 == 0
        if is_cut:
            del damaged[chance.randrange(len(content)) :]
        else:
            # Headers stand at either end.
            span = range(len(content))
            places = chance.choice([span, span[:64], span[:512], span[-512:]])
            for place in chance.sample(places, chance.randint(1, 4)):
                damaged[place] ^= chance.randrange(1, 256)
        path.write_bytes(damaged)
        start = time.process_time()
        try:
            with _memory_cap():
                found = _read(path)
        except (InputError, ScanError) as error:
            problem, found = error, None
        if found is None:
            assert NAME not in str(problem), (trial, problem)
            assert isinstance(problem, ScanError) or name in str(problem), (trial, problem)
        assert time.process_time() - start < MAX_SECONDS, trial
        assert not is_cut or found in (None, whole), f"trial {trial} was read in part"
        outcomes["refused" if found is None else "same" if found == whole else "changed"] += 1
    return outcomes


def _read(path):
    catalogue = read_catalogue(path)
    audit(catalogue)
    return [read_picture(s).pixels.tobytes() for volume in catalogue.volumes for s in volume.scans]


@contextmanager
def _memory_cap():
    limits = resource.getrlimit(resource.RLIMIT_AS)
    used = psutil.Process().memory_info().vms
    resource.setrlimit(resource.RLIMIT_AS, (used + MAX_GROWTH, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)


if __name__ == "__main__":
    for name in SAMPLES:
        with tempfile.TemporaryDirectory() as scratch:
            print(name, dict(damage(name, Path(scratch), int(sys.argv[1]))))
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")
