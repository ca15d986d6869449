"""`oresort`, with a detector that takes the simulator's true boxes: a stray shot is the line's."""

from oresort.cli import main
from oresort.processes.supervisor import COMMANDS

COMMANDS["detector"] = ("-m", "benchmarks.true_box_detector")
main()
