"""Why a file is not read as a scan, and what its owner can do."""

from foveal.errors import ScanError
from foveal.io.files import File
from foveal.io.formats import HEAD_BYTES, format_of

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp")
SUFFIXES = (
    *(*IMAGE_SUFFIXES, ".heic", ".heif", ".dcm", ".npy", ".npz", ".mat", ".nii", ".nii.gz"),
    *(".mha", ".mhd", ".vol", ".e2e", ".fda"),
)

CLUTTER = "hidden, or left by the system"
FUNDUS = "a fundus image that goes with B-scans"
TABLE = "a table: to use its labels, give it as DATA"
SECOND_COPY = "in a second copy of the dataset"
VOXELS = "read with its MetaImage header"
_INDEX, _DOCUMENT = "the index of a DICOM folder", "a document or a program"
HARMLESS = {CLUTTER, FUNDUS, SECOND_COPY, TABLE, VOXELS, _INDEX, _DOCUMENT}
"""Reasons to skip a file that cannot mean a lost scan."""

_DOCUMENTS = (
    ".txt .md .rst .doc .docx .odt .rtf .htm .html .json .yaml .yml .toml .ini .cfg .inf .log .bib "
    ".cff .md5 .sha256 .url .py .ipynb .m .r .sh .bat .exe .dll readme license licence citation"
)
_ADVICE = {
    ending: advice
    for endings, advice in (
        (".csv .tsv .xlsx .xlsm .xls .ods", TABLE),
        (".zip", "an archive within the data: unpack it, or give it as DATA"),
        (".7z .rar .tar .tgz .gz .bz2 .xz", "an archive of a kind that is not read: unpack it"),
        (".fds .img .oct .sdb .opt", "a vendor's format that is not read: export images or DICOM"),
        (".avi .mp4 .mov .mkv .wmv", "a video: export its frames as images, or as one TIFF"),
        (".pdf", "a PDF, which may show scans: export them as images"),
        (".xml", "XML that is no Heidelberg export: if it orders scans, list them in a manifest"),
        (".raw", "voxels that no MetaImage header describes: add its .mhd file"),
    )
    for ending in endings.split()
}


def advice_on(file: File) -> str | None:
    """Say what to do with a file whose content is of no known format, going by its suffix."""
    return None if file.name.lower().endswith(SUFFIXES) else _ADVICE.get(file.path.suffix.lower())


def why_skipped(file: File) -> str | None:
    """Return why a file in a folder is not read as an image or a volume, if it is not."""
    name, suffix = file.path.name.lower(), file.path.suffix.lower()
    if name.endswith(SUFFIXES):
        return None
    if name == "dicomdir":
        return _INDEX
    try:
        head = file.head(HEAD_BYTES)
    except ScanError as error:
        return str(error)
    known, _ = format_of(head) or (None, None)
    # DICOM files are often named after their UID, dots and all.
    if known and (not suffix or known == "DICOM"):
        return None
    if known and suffix not in (".gz", ".zip"):
        return f"{known} under another suffix: rename it, or list it in a manifest"
    if (suffix or name) in _DOCUMENTS.split():
        return _DOCUMENT
    if not head:
        return "the file is empty"
    return advice_on(file) or "of no format that is read: if it holds scans, save them as PNG"
