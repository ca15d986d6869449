"""Each kind of alarm: what it says, and how long its cause must last."""

from dataclasses import dataclass
from functools import partial

from oresort.wording import say


@dataclass(frozen=True)
class Kind:
    title: str
    remedy: str
    delay_s: float = 5.0
    is_about_a_camera: bool = False


_CameraKind = partial(Kind, is_about_a_camera=True)


KINDS = {
    "camera_silent": _CameraKind(
        say("Camera silent"), say("Check the camera's power, its Wi-Fi and its token.")
    ),
    "dark": _CameraKind(
        say("Picture dark"), say("Check the lamps, and that nothing covers the lens.")
    ),
    "frozen": _CameraKind(say("Picture frozen"), say("Switch the camera off and on again.")),
    "blurred": _CameraKind(
        say("Picture blurred"), say("Wipe the camera's window dry, then check the focus.")
    ),
    "dirty": _CameraKind(
        say("Picture dirty"),
        say("Clean the camera's window. If that part of the picture is not belt, mask it."),
    ),
    "unusable": _CameraKind(
        say("Pictures cannot be sorted on"), say("Restart the camera, and check its settings.")
    ),
    "plc_silent": Kind(
        say("PLC silent"), say("No valve can fire. Check the PLC's power and its cable.")
    ),
    "not_sorting": Kind(
        say("Clods are passing"), say("Mend the cause, or stop the feed until it is mended.")
    ),
    "disarmed": Kind(
        say("The line disarmed itself"), say("Check that the line is safe, then arm it again."), 0
    ),
    "late": Kind(
        say("Shots late"), say("Slow the belt, and check the Wi-Fi and the server's load.")
    ),
    "mud_high": Kind(
        say("Mud share unusually high"),
        say("Look at the feed and the washing water, and check that the boxes are on real mud."),
    ),
    "air_low": Kind(say("Air pressure low"), say("Check the compressor, and look for leaks.")),
    "disk_low": Kind(
        say("Disk low"),
        say(
            "Pictures are deleted early to make room. Have the server's disk cleared, or enlarged."
        ),
    ),
    "not_recording": Kind(
        say("Nothing is being recorded"),
        say("Sorting goes on. Have the server's disk and log checked."),
    ),
    "service_down": Kind(
        say("Part of the service is down"),
        say("It restarts by itself. If this lasts, call the admin."),
        30,
    ),
}
