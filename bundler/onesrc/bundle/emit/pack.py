"""The `packed` level: compress the minified program, and have it unpack itself in memory."""

import base64
import zlib

PACKED_FILE = "<packed>"  # What tracebacks call the unpacked program.


def pack(code: str, may_import_base64: bool) -> str:
    """base64 imports `re`, `enum` and more, which would hide the user's modules of those names."""
    data = zlib.compress(code.encode(), level=9, wbits=-15)
    if may_import_base64:
        decoded = f"__import__('base64').b85decode('{base64.b85encode(data).decode()}')"
    else:
        decoded = f"__import__('binascii').a2b_base64('{base64.b64encode(data).decode()}')"
    return f"exec(compile(__import__('zlib').decompress({decoded},-15),{PACKED_FILE!r},'exec'))"
