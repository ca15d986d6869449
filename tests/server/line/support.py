from oresort.cli import reference
from oresort.config import Line
from oresort_sim.optics import Optics
from oresort_sim.plc import Rig

LINE = reference.line_for(Rig(), "unused")
CAMERA = reference.camera_for(Rig(), Optics())


def line_with(**tables):
    """The reference line with some keys changed: `line_with(belt={"speed_mm_s": 500})`."""
    content = LINE.model_dump()
    for table, changes in tables.items():
        content[table] = content[table] | changes
    return Line.model_validate(content)
