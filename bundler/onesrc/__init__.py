"""Bundle a Python project into one judge-ready file, and judge it locally."""

__version__ = "0.2.0"
