"""Which column of a table holds what."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from foveal.errors import InputError
from foveal.io.geometry import Box

# By role, the other names in use: first the sure ones, then those that count only without them.
_NAMES = {
    role: [{role}, *(set(names.split()) for names in tiers)]
    for role, *tiers in (
        (
            "path",
            "filepath imagepath imgpath fullpath relativepath relpath scanpath",
            "filename file imagefile imagefilename imagename imgname fname",
            "image img imageid scan directory",
        ),
        ("label", "diagnosis disease class classname dx", "category choice target groundtruth"),
        (
            "patient",
            "patientid patid subjectid subject participantid participant",
            "patientno patientnumber patientcode subjectno subjectnumber pid mrn eid",
        ),
        ("volume", "volumeid volumename"),
        ("eye", "laterality eyeside odos", "side"),
        ("visit", "visitid visitname visitno visitnumber timepoint"),
        ("split", "subset partition", "set"),
        ("date", "examdate", "scandate", "acquisitiondate", "visitdate", "studydate"),
        ("depth_um", "depthum depthμm"),
        ("width_mm", "widthmm"),
        ("slice_um", "sliceum sliceμm"),
        ("first_slice", "firstslice"),
        *((side,) for side in Box._fields),
    )
}
_PERSONAL = re.compile(r"birth|dob|(?:first|last|sur|fore|full|given|family|patient|^)name")
_LISTED = 30


def column_key(name: str) -> str:
    """
    >>> column_key(" Patient_ID"), column_key("Path (Trial/Arm)")
    ('patientid', 'path')
    >>> column_key("Width (mm)")
    'widthmm'
    """
    return re.sub(
        r"\((?![uμm]m\))[^()]*\)\s*\Z|[\W_]", "", unicodedata.normalize("NFKC", name).casefold()
    )


def is_personal(name: str) -> bool:
    """Say whether a column holds names or birth dates, which are never stored."""
    return bool(_PERSONAL.search(column_key(name)))


class Columns:
    """Finds the columns by their usual names, and by the user's `ROLE=NAME` choices."""

    def __init__(self, choices: Iterable[str] = ()) -> None:
        self.chosen: dict[str, str] = {}
        """An empty name says that no column has the role."""
        for choice in choices:
            role, equals, name = (part.strip() for part in choice.partition("="))
            if not equals or role.lower() not in _NAMES:
                raise InputError(
                    f"--column {choice}: expected ROLE=NAME, with one of {', '.join(_NAMES)}"
                )
            if self.chosen.setdefault(role.lower(), name) != name:
                raise InputError(f"--column gives two names for '{role}'")

    def merit(self, cells: Sequence[str]) -> int:
        """Say how much a line looks like the header. 0 if it has no column of paths."""
        found = self._candidates(cells)
        return len(found) if "path" in found else 0

    def roles(self, header: Sequence[str]) -> dict[str, int]:
        """Return each role's place. The `InputError` says all that is wrong with the header."""
        found, problems = self._candidates(header), []
        for role in _NAMES:
            if len(places := found.get(role, [])) > 1:
                names = " and ".join(f"'{header[at]}'" for at in places[:2])
                problems.append(f"two '{role}' columns, {names}: choose with --column {role}=NAME")
            elif not places and self.chosen.get(role):
                problems.append(f"no column '{self.chosen[role]}', which --column names")
            elif not places and role == "path":
                problems.append("no 'path' column: name one with --column path=NAME")
        # Passing over `patient_hash` would quietly split by image.
        alike = [name for name in header if column_key(name).startswith(("patient", "subject"))]
        if alike and "patient" not in found | self.chosen:
            problems.append(
                f"a column '{alike[0]}' but none called 'patient': name the one that tells "
                "patients apart with --column patient=NAME, or none with --column patient="
            )
        if len(absent := [side for side in Box._fields if side not in found]) == 1:
            problems.append(f"no '{absent[0]}' column, which a box needs")
        if problems:
            names = ", ".join(f"'{name[:40]}'" for name in header[:_LISTED] if name) or "none"
            raise InputError(f"has {'; and '.join(problems)}. Its columns are {names}")
        # Width and height alone are those of the image.
        return {role: at for role, (at,) in found.items() if not (absent and role in Box._fields)}

    def _candidates(self, header: Sequence[str]) -> dict[str, list[int]]:
        keys, found = list(map(column_key, header)), {}
        for role, name in self.chosen.items():
            exact = [at for at, cell in enumerate(header) if cell == name]
            alike = [at for at, key in enumerate(keys) if key and key == column_key(name)]
            found[role] = (exact or alike) if name else []
        taken = {at for places in found.values() for at in places}
        for role in _NAMES.keys() - self.chosen.keys():
            exact = [at for at, cell in enumerate(header) if cell.lower() == role]
            tiers = ([at for at, key in enumerate(keys) if key in names] for names in _NAMES[role])
            free = ([at for at in places if at not in taken] for places in (exact, *tiers))
            found[role] = next(filter(None, free), [])
        return {role: found[role] for role in _NAMES if found.get(role)}
