"""A rendered belt, a virtual camera and a virtual PLC."""
