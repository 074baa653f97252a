"""The kinds of option that the trainers share, each checked before any work is done."""

import argparse
import math
from pathlib import Path
from zipfile import BadZipFile

# What reading a file of weights or a checkpoint raises if it is missing, or is something else.
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, BadZipFile, KeyError, TypeError)


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {number}")
    return number


def rate(text: str) -> float:
    if not 0 < (number := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"must be above 0 and finite, not {text}")
    return number


def file_to_write(text: str) -> Path:
    if (path := Path(text)).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a folder; name a file")
    return path
