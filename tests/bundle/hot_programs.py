"""Seeded programs whose loops call small functions, in the shapes that `--optimize` rewrites and in
those that it must refuse. Every effect is logged, so a change of order shows in the output."""

import random

PRELUDE = """\
import sys
LOG = []
def note(*values):
    LOG.append(values[0])
    return values[0]
LIMIT = 7
STEPS = [(0, 1), (2, -1), (1, 1)]
WEIGHTS = [3, 1, 2]
state = 1
def bump(by):
    global state
    state = (state * 3 + by) % 11
    return state
"""
# Each makes some rewrite wrong. They run in the middle of the main loop.
SPOILERS = [
    "LIMIT = 3",
    "WEIGHTS[1] = 5",
    "STEPS.append((1, 0))",
    "f0 = lambda a, b=2: a - b",
    "min = max",
    "max = lambda *values: values[0]",
    "box.size = 4",
    "box.cells = [4, 5, 6]",
    "box.op = lambda a, b: 9",
    "box.get = lambda a: -a",
    "Box.get = lambda self, a: 8",
    "box = Box(min, 1)",
    "box = type('Sub', (Box,), {'get': lambda self, a: 6})(f0, 2)",
    "class Sub(Box):\n    def get(self, a): return 5\nbox = Sub(f0, 2)",
    "box.__init__(max, 5)",
    "setattr(box, 'size', 1)",
    "f0.__defaults__ = (5,)",
    "del LIMIT",
    "del box.size",
    "globals()['LIMIT'] = 2",
]


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.functions = []
        self.has_box = self.in_method = False
        self.may_bind = True

    def pick(self, *choices):
        return self.random.choice(choices)

    def expression(self, names, depth):
        if depth <= 0:
            fields = ["self.size", "self.count"] * self.in_method + ["box.size"] * self.has_box
            return self.pick(*names, *names, *fields, "state", "LIMIT", "0", "1", "2", "-3")

        def inner():
            return self.expression(names, depth - self.pick(1, 1, 2))

        def unbound(write):
            saved, self.may_bind = self.may_bind, False
            text = write()
            self.may_bind = saved
            return text

        def looped():
            return unbound(lambda: self.expression([*names, "q"], depth - 1))

        def call():
            name = self.pick(*self.functions)
            form = self.pick("{}", "{}, {}", "{}, {}", "b={}, a={}", "{}, b={}", "*[{}]")
            return f"{name}({form.format(inner(), inner())})"

        forms = [
            lambda: f"({inner()} {self.pick('+', '-', '*', '+')} {inner()})",
            lambda: f"({inner()} % {self.pick('5', 'LIMIT')})",
            lambda: f"note({inner()})",
            lambda: f"bump({inner()})",
            lambda: f"{self.pick('min', 'max')}({inner()}, {inner()})",
            lambda: f"{self.pick('min', 'max')}({inner()}, {inner()}, {inner()})",
            lambda: f"({inner()} {self.pick('and', 'or', '<', '==')} {inner()})",
            lambda: f"({inner()} < {inner()} <= {inner()})",
            lambda: f"({inner()} if {inner()} else {inner()})",
            lambda: f"WEIGHTS[{inner()} % {self.pick(3, 3, 3, 3, 3, 3, 4)}]",
            lambda: f"[{inner()}, *[{inner()}], {inner()}][{self.pick(0, 1, 2)}]",
        ]
        if self.random.random() < 0.3:
            forms += [
                lambda: f"sum({looped()} for q in ({unbound(inner)}, 1))",
                lambda: f"[{looped()} for q in range(2) if {looped()}].__len__()",
                lambda: f"(lambda q: {looped()})({inner()})",
                lambda: f"len({{{inner()}: {inner()}, {inner()}: 0}})",
                lambda: f"len(f'{{{self.pick(*names)}}}')",
            ]
            forms += [lambda: f"({self.pick(*names[:2])} := {inner()})"] * 2 * self.may_bind
        forms += [call] * 6 * bool(self.functions)
        for owner in ["box"] * self.has_box + ["self"] * self.in_method:
            forms += [
                lambda owner=owner: f"{owner}.op({inner()}, {inner()})",
                lambda owner=owner: f"{owner}.cells[{inner()} % 3]",
                lambda owner=owner: f"{owner}.get({inner()})",
            ]
        forms += [lambda: f"box.step({inner()}, {inner()})"] * 3 * self.has_box
        return self.pick(*forms)()

    def block(self, names, depth, jumps):
        lines = []
        names = list(names)
        for _ in range(self.pick(1, 1, 2, 3)):
            lines += self.statement(names, depth, jumps)
        if jumps and self.random.random() < 0.35:
            lines.append(self.pick(*jumps).format(self.expression(names, 1)))
        return ["    " + line for line in lines]

    def statement(self, names, depth, jumps):
        value, name = self.expression(names, self.pick(1, 2, 2)), self.pick(*names[:2], "c", "d")
        in_loop = [*jumps, "continue", "continue", "break"]
        match self.random.randrange(13 if depth else 6):
            case 0 | 1:
                names.append(name)
                return [f"{name} = {value} % 13"]
            case 2:
                target = self.pick(*names[:2], *["self.count"] * self.in_method)
                return [f"{target} += {value} % 13"]
            case 3:
                return [self.pick(value, f"LOG.append({value})")]
            case 4:
                return [f"print({value}, {self.expression(names, 1)})"]
            case 5:
                return [f"a, b = {value} % 13, {self.pick(*names * 9, 'c')}"]
            case 6 | 7 | 8:
                lines = [f"if {value}:", *self.block(names, depth - 1, jumps)]
                return lines + self.pick([], ["else:", *self.block(names, depth - 1, jumps)])
            case 9:
                items = self.pick("range(2)", "WEIGHTS", f"({value}, a, b)", f"range({value} % 3)")
                return [f"for {name} in {items}:", *self.block([*names, name], depth - 1, in_loop)]
            case 10:
                items = self.pick("STEPS", "enumerate(WEIGHTS)", f"((a, {value}), (b, a))")
                body = self.block([*names, "c", "d"], depth - 1, in_loop)
                return [
                    f"for c, d in {items}:",
                    *body,
                    *self.pick([], [], ["else:", "    note(4)"]),
                ]
            case 11:
                body = self.block(names, depth - 1, in_loop)
                counter = f"left{depth}"
                head = [f"{counter} = 2", f"while {counter} and {value}:", f"    {counter} -= 1"]
                return head + body
        body = self.block(names, depth - 1, jumps)
        return ["try:", *body, "except (IndexError, NameError):", "    note('caught')"]

    def function(self, header):
        names = ["a", "b"]
        body = self.block(names, self.pick(1, 2), ["return {}"]) * self.pick(0, 1, 1)
        return [header, *body, f"    return {self.expression(names, self.pick(0, 1, 2))} % 17"]

    def program(self):
        lines = PRELUDE.splitlines()
        for number in range(3):
            lines += self.function(f"def f{number}(a, b=2):")
            self.functions.append(f"f{number}")
        lines += ["class Box:", "    def __init__(self, op, size):"]
        fields = ["self.op = op", "self.size = size", "self.cells = [1, size, 3]", "self.count = 0"]
        lines += [f"        {each}" for each in self.random.sample(fields, 4)]
        lines += ["    def get(self, a):", "        return self.cells[a % 3] + self.size"]
        self.in_method = True
        lines += ["    " + line for line in self.function("def step(self, a, b):")]
        self.in_method, self.has_box = False, True
        lines.append(f"box = Box({self.pick('f0', 'min', 'lambda a, b: a - note(b)')}, 2)")
        main = ["a = b = 1", "for turn in range(4):"]
        for _ in range(2):
            main += self.block(["a", "b", "turn"], 2, [])
        main.append("    print(a, b, state, LOG[-30:], box.step(a, turn), max(a, LIMIT))")
        if self.random.random() < 0.4:
            spoiler = self.pick(*SPOILERS).split("\n")
            main += ["    if turn == 1:", *(f"        {line}" for line in spoiler)]
        elif self.random.random() < 0.5:
            main = ["def main():", *(f"    {line}" for line in main), "main()"]
        return "\n".join(lines + main) + "\n"


def hot_program(seed):
    return Writer(seed).program()
