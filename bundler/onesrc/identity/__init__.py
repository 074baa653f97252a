"""What a stored result depends on. This is the only place that decides it.

A result may be used again while its players, its judge and its input have the same identities.
"""

from onesrc.identity.fingerprint import Identity, Portable
from onesrc.identity.judges import of_input, of_judge
from onesrc.identity.players import of_player

__all__ = ["Identity", "Portable", "of_input", "of_judge", "of_player"]
