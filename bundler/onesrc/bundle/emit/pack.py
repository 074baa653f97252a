"""The `packed` level: compress the minified program, and have it unpack itself in memory."""

import base64
import zlib

from onesrc.bundle.maps.sourcemap import PACKED_FILE


def pack(code: str, may_import_base64: bool) -> str:
    """Base 85 is shorter, but importing `base64` loads `re`, `enum` and more.

    Those would then hide bundled modules of the same names, so such a program uses `binascii`.
    """
    data = zlib.compress(code.encode(), level=9, wbits=-15)
    if may_import_base64:
        decoded = f"__import__('base64').b85decode('{base64.b85encode(data).decode()}')"
    else:
        decoded = f"__import__('binascii').a2b_base64('{base64.b64encode(data).decode()}')"
    return f"exec(compile(__import__('zlib').decompress({decoded},-15),{PACKED_FILE!r},'exec'))"
