"""A record as one self-contained HTML page. The viewer knows shapes, and no game."""

from onesrc.viewer.film import Film, film_record, trusted_referee
from onesrc.viewer.official import add_official_picture
from onesrc.viewer.page import render_page
from onesrc.viewer.tracebacks import with_decoded_tracebacks

__all__ = [
    "Film",
    "add_official_picture",
    "film_record",
    "render_page",
    "trusted_referee",
    "with_decoded_tracebacks",
]
