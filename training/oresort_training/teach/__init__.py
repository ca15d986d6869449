"""Teaching by example. Only `task.py` needs torch: lumps are found and cut out without it."""
