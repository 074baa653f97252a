"""Bundle a Python project into one judge-ready file, and judge it locally."""

__version__ = "0.1.0"
