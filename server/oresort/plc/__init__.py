"""The link to the PLC, as docs/plc.md describes it."""
