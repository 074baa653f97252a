"""TRON Battle: outlive one, two or three other light cycles on a 30 x 20 board.

Each turn narrows the *possible* moves to the *legal* ones (`board`), and those to the *best* one
(`bot`). The best move comes from minimax in numpy batches, judged by a network that learnt by
self-play who inherits whose space (`arrays`), or from filling once the last two are apart
(`filling`). Importing numpy takes longer than a turn, so it loads in the background after the first
answer, and alpha-beta on big integers plays meanwhile (`alphabeta`).
"""

import gc
import os
from threading import Thread

from gridbits.clock import process_age
from solutions.tron.board import Bits, Position
from solutions.tron.bot import FIRST_TURN, FULL_TURN, LOADING_TURN, Bot
from solutions.tron.protocol import play

SHORTEST_TURN = 0.003


def load_arrays(bot: Bot) -> None:
    # The matrices are too small to share out, and idle BLAS threads spin on our one core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        from solutions.tron.arrays.engine import search
    except ImportError:
        bot.integer_turn = FULL_TURN
    else:
        bot.array_search = search


def main() -> None:
    # A collection can take milliseconds, and no search leaves cycles behind.
    gc.disable()
    bot = Bot()
    loader = Thread(target=load_arrays, args=(bot,))

    def best_move(position: Position) -> Bits:
        if loader.ident:
            return bot.best_move(position)
        bot.integer_turn = max(SHORTEST_TURN, min(LOADING_TURN, FIRST_TURN - process_age()))
        move = bot.best_move(position)
        bot.integer_turn = LOADING_TURN
        loader.start()
        return move

    play(best_move)


if __name__ == "__main__":
    main()
