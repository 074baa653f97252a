"""The judge's one interface to the operating system."""
