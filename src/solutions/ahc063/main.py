"""Read a case, solve it within the time limit, and print the moves."""

import sys
from random import Random

from gridbits.clock import Deadline
from solutions.ahc063.greedy import finish
from solutions.ahc063.problem import Problem, write_answer
from solutions.ahc063.snake import Snake
from solutions.ahc063.sweep import sweep

problem = Problem(sys.stdin.read())
snake = Snake(problem)
done = finish(snake, Deadline.from_process_start(1.8), Random(0))
write_answer(snake.moves() if done else sweep(problem.size))
