"""The debug flag.

The bundler replaces `DEBUG` with a constant, true only under `--debug`, so `if DEBUG:` blocks and
what only they use leave a submission. Unbundled source reads it from the environment.
"""

import os

DEBUG: bool = os.environ.get("ONESRC_DEBUG") == "1"
