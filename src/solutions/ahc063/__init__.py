"""AtCoder Heuristic Contest 063, "Colorful Ouroboros": eat colours in order, in few moves.

Vocabulary, shared by every module here:

    cell      row * size + column
    heading   0 to 3, clockwise from up; a move is the heading it takes
    fits      the length of the snake's correct prefix
    dirty     holding wrong food behind that prefix; otherwise clean
    stamp     the turn on which the head last stood on a cell, and `age` the turns since. Entering
              a cell of age a is a bite if a <= length - 2, and leaves a + 1 segments.
    trail     the correct segments that a bite dropped. They lie in order, starting next to the
              head, so retracing them restores the prefix at one move each.
"""
