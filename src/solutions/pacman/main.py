"""Spring Challenge 2020 (Pac-Man): eat over half of the pellets in a maze that is mostly unseen.

Each turn the bot

1. deduces where the enemies can be (`tracker`), guesses where they have been (`swarm`), and from
   that gives every unseen pellet a chance (`pellets`);
2. forecasts where they will go (`forecast`), which prices every cell by the turn of our arrival
   (`prizes`, `supers`) and every option by the fights that it invites (`fights`, `pursuit`);
3. searches routes for every option of every pac (`routes`), and picks the best set (`team`).

`bot` joins these. Every worth is in pellets eaten now.
"""

import os

# The arrays are small: further threads would only add start-up time and pauses.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from solutions.pacman.bot import Bot
from solutions.pacman.protocol import play

if __name__ == "__main__":
    play(Bot)
