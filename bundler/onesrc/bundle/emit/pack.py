"""The `packed` level: compress the minified program, and have it unpack itself in memory."""

import base64
import zlib

from onesrc.bundle.maps.sourcemap import PACKED_FILE

LINES_OF_UNPACKER = 2  # At most.
_OWN_FILE = "(lambda:0).__code__.co_filename"  # A judge need not set `__file__`.
_LINE_CACHE = "__import__('linecache')"


def pack(code: str, may_import: bool) -> str:
    """`may_import` allows the unpacker to load modules such as `base64`, and so `re` and `enum`.

    Those would hide bundled modules of the same names.
    """
    return _run(_unpacked(code, may_import), repr(PACKED_FILE))


def pack_as_own_file(code: str, may_import: bool) -> str:
    """For packages that look for a function's file, as numba does with `cache=True`.

    The code takes the name of the bundle's file, and `inspect` finds its text under that name.
    """
    unpacked = _unpacked(code, may_import)
    if not may_import:
        return _run(unpacked, _OWN_FILE)
    # An entry without a time stamp is never refreshed from the disk.
    entry = f"0,None,{unpacked}.decode().splitlines(True),{_OWN_FILE}"
    source = f"''.join({_LINE_CACHE}.getlines({_OWN_FILE}))"
    return f"{_LINE_CACHE}.cache[{_OWN_FILE}]={entry}\n{_run(source, _OWN_FILE)}"


def _run(source: str, file_name: str) -> str:
    return f"exec(compile({source},{file_name},'exec'))"


def _unpacked(code: str, may_import: bool) -> str:
    """An expression for the bytes of `code`. Base 85 is shorter, and `binascii` imports nothing."""
    data = zlib.compress(code.encode(), level=9, wbits=-15)
    if may_import:
        decoded = f"__import__('base64').b85decode('{base64.b85encode(data).decode()}')"
    else:
        decoded = f"__import__('binascii').a2b_base64('{base64.b64encode(data).decode()}')"
    return f"__import__('zlib').decompress({decoded},-15)"
