"""The survey of a C library."""
