"""From pixels to shots. Pure: no sockets, files or clocks, so any run replays exactly."""
