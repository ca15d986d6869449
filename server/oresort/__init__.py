"""The sorting service: web, store, line and PLC link."""
