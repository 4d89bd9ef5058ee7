"""The survey of a Python library."""
