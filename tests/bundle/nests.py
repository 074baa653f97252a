"""Generate functions, classes and comprehensions inside one another, which share a few names.

Each statement notes the values that it sees, or that a name had none. So a variable that is renamed
into another, or out of its scope, changes the output.
"""

import textwrap

NAMES = ["first", "second", "third", "A", "B", "abs", "__own"]


class Nest:
    def __init__(self, random):
        self.random = random
        self.count = 0

    def name(self):
        return self.random.choice(NAMES)

    def value(self, depth=0):
        self.count += 1
        one, other = self.random.sample(NAMES, 2)
        if depth > 1 or self.random.random() < 0.5:
            return self.random.choice([one, one, str(self.count)])
        inner, outer = self.value(depth + 1), self.value(depth + 1)
        return self.random.choice(
            [
                f"({inner}, {outer})",
                f"[{inner} for {one} in [{outer}]]",
                f"[{inner} for {one} in [{self.count}] for {other} in [{outer}]]",
                f"next({inner} for {one} in [{outer}])",
                f"{{0: {inner} for {one} in [0] if [{outer}]}}",
                f"({one} := {inner})",
                f"(lambda {one}: {inner})({outer})",
                f"(lambda {one}={outer}: {inner})()",
                f"(lambda *, {one}: {inner})({one}={outer})",
                f"(lambda {one}, /, **{other}: ({one}, {other}))({outer}, {one}={inner})",
            ]
        )

    def statement(self, depth):
        one, other = self.random.sample(NAMES, 2)
        value = self.value()
        simple = [
            f"{one} = {value}",
            f"{one} = {self.count}",
            f"{one}: int = {value}",
            f"{one}, *{other} = {value}, 0",
            f"note({value})",
            f"note({value})",
            f"note({one}, {other})",
            f"del {one}",
            f"from math import pi as {one}",
            f"for {one} in [{value}]:\n    note({other})",
            f"match [{value}]:\n    case [{one}, *{other}]:\n        pass",
            f"try:\n    raise KeyError\nexcept KeyError as {one}:\n    note({other})",
        ]
        if depth > 2 or self.random.random() < 0.7:
            return self.random.choice(simple)
        body, own = textwrap.indent(self.block(depth + 1), "    "), f"inner{self.count}"
        return self.random.choice(
            [
                f"def {own}():\n{body}\n{own}()",
                f"def {own}({one}):\n{body}\n{own}({value})",
                f"def {own}({one}, {other}={value}):\n{body}\n{own}({one}=0)",
                f"class Inner:\n{body}",
                f"class Inner:\n{body}\nnote(Inner.{one})",
            ]
        )

    def block(self, depth):
        declared = self.random.choice(["global", "nonlocal", "", "", ""]) if depth else ""
        lines = [f"{declared} {self.name()}"] if declared else []
        for _ in range(self.random.randint(2, 5)):
            statement = textwrap.indent(self.statement(depth), "    ")
            handler = "except (NameError, AttributeError, TypeError):\n    note()"
            lines.append(f"try:\n{statement}\n{handler}")
        return "\n".join(lines)


def nested_scopes(random):
    """The text of a module. Draws that Python rejects, such as a stray `nonlocal`, are repeated."""
    head = "def note(*values):\n    print(values)\n"
    head += "".join(f"{name} = {-index}\n" for index, name in enumerate(random.sample(NAMES, 4)))
    blocks = []
    while len(blocks) < 3:
        nest = Nest(random)
        body = textwrap.indent(nest.block(1), "    ")
        text = random.choice([f"def outer(first, A=0):\n{body}\nouter(1)", nest.block(0)])
        try:
            compile(text, "", "exec")
        except SyntaxError:
            continue
        blocks.append(text)
    return head + "\n".join(blocks)
