"""Generate multi-module programs that are hard to shake and to rename.

A program is a few *scenes*, spread over its modules. In most, a value that changes is kept in some
place, changed by statements that look unused, and printed. fixtures/scenes/ holds the pieces:

- `$name` is a global of the module that the piece is put in. Other modules import it somehow.
- `$$name` is that global's own name, for use in a string or as an attribute.
- `?name` is a local, a parameter or an attribute. It may collide with globals of other pieces.
- `!name` is a name that occurs nowhere else in the program.
- `$IT`, `$VALUE` and `$DO` are holes for the expressions of other pieces.
"""

import random
import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from nests import nested_scopes

WORDS = [
    "size",
    "table",
    "node",
    "step",
    "solve",
    "grid",
    "left",
    "total",
    "cost",
    "item",
    *"ABCabcn",
]
MODULES = ["alpha", "beta", "pkg.left", "pkg.right", "ns.leaf"]
PLACEHOLDER = re.compile(r"(\$\$|[$?!])([A-Za-z]\w*)")
# Unused statements that end the program, whichever module they are in.
FAILURES = [
    "$u = 1 / 0",
    "$z = 0\n$u = 1 / $z",
    "$z = 3\n$u = [7 % ($z - 3)]",
    "$u = float('abc')",
    "$u = {}['k']",
    "$u = $later\n$later = 1",
    "$u, $v = 1, 2, 3",
    "def $u(?a=1 << -1):\n    pass",
    "class $U:\n    slot = 'a' + 1",
]
# These do so in the entry, and where the error is caught.
FAILED_COMPUTATIONS = ["$t = [1]\n$u = $t[5]", "def $f(?a):\n    return 1 // ?a\n$u = $f(0)"]


def pieces(name):
    """The sections of each piece in a file, by its title."""
    text = (Path(__file__).parent / "fixtures" / "scenes" / f"{name}.txt").read_text("utf-8")
    entries = (entry.partition("\n") for entry in text.split("\n=== ")[1:])
    return {
        title: [section.strip("\n") for section in re.split(r"(?m)^---$", body)]
        for title, _, body in entries
    }


PIECES = {kind: pieces(kind) for kind in ["states", "holders", "disguises", "features", "dead"]}


@dataclass(eq=False)
class Module:
    name: str
    lines: list = field(default_factory=list)
    taken: set = field(default_factory=set)

    @property
    def file(self):
        return self.name.replace(".", "/") + ".py"


@dataclass(eq=False)
class Piece:
    """One use of a piece: its module, and the names that its placeholders got."""

    home: Module
    names: dict = field(default_factory=dict)
    locals: set = field(default_factory=set)


class Generator:
    def __init__(self, seed, **only):
        """`only` limits a kind of piece to one title, as in `holders="alias"`.

        Such a scene stays in one library, where the most may be dropped, and is always printed.
        """
        self.only = only
        self.random = random.Random(seed)
        self.libraries = [Module(name) for name in self.random.sample(MODULES, self.between(1, 3))]
        self.main = Module("main")
        self.modules = [*self.libraries, self.main]  # Each imports only from those before it.
        self.extras = {}  # Further files, by path.
        self.unique = 0
        self.scene_locals = set()  # No name that is imported for a scene may hide behind these.
        self.scene_globals = set()

    def between(self, low, high):
        return self.random.randint(low, high)

    def pick(self, items):
        return self.random.choice(items)

    def draw(self, kind):
        return PIECES[kind][self.only.get(kind) or self.pick(list(PIECES[kind]))]

    def program(self):
        scenes = [self.state_scene] * 3 + [self.feature_scene] * 2 + [self.dead_scene] * 2
        for _ in range(self.between(2, 6)):
            self.start_scene()
            self.pick(scenes)()
        for scene in self.lazy_scene, self.nest_scene, self.nest_scene, self.failure_scene:
            if self.random.random() < 0.15:
                self.start_scene()
                scene()
        return self.files()

    def files(self):
        # Those that no scene has imported yet still run.
        self.main.lines[:0] = [f"import {each.name}" for each in self.libraries]
        files = {module.file: "\n".join(module.lines) + "\n" for module in self.modules}
        return files | self.extras | {"pkg/__init__.py": ""}

    def start_scene(self):
        self.scene_locals, self.scene_globals = set(), set()

    def new_name(self, avoid, stem=""):
        while True:
            name = stem + self.pick(WORDS) + self.pick(["", "", "", "2", "_of", "s_"])
            if name not in avoid:
                return name

    def new_global(self, module, stem=""):
        crowded = len(module.taken | self.scene_locals) > 2 * len(WORDS)
        stem += f"v{len(module.taken)}" * crowded
        name = self.new_name(module.taken | self.scene_locals, stem)
        module.taken.add(name)
        self.scene_globals.add(name)
        return name

    def fill(self, text, piece, module, **holes):
        """The text of a section, as `module` has to write it."""

        def replace(match):
            mark, word = match.groups()
            if word in holes:
                return holes[word]
            key = mark[0] + word
            if key not in piece.names:
                piece.names[key] = self.name_for(mark[0], word, piece)
            name = piece.names[key]
            return self.reach(piece.home, name, module) if mark == "$" else name

        return PLACEHOLDER.sub(replace, text)

    def name_for(self, mark, word, piece):
        if mark == "$":
            return self.new_global(piece.home, "dead_" * word.startswith("dead"))
        if mark == "!":
            self.unique += 1
            return f"{word}{self.unique}"
        name = self.new_name(
            self.scene_globals | piece.locals, "w" * (len(self.scene_globals) > 40)
        )
        piece.locals.add(name)
        self.scene_locals.add(name)
        return name

    def reach(self, home, name, module):
        """An expression for a global of `home`, after adding the import that it needs."""
        if home is module:
            return name
        alias, relay = self.new_global(module), f"relay{len(self.extras)}"
        renaming = f"from {home.name} import {name} as {alias}"
        usual = [
            (f"import {home.name}", f"{home.name}.{name}"),
            (f"import {home.name} as {alias}", f"{alias}.{name}"),
            (renaming, alias),
        ]
        rare = [
            (f"try:\n    {renaming}\nexcept ImportError:\n    {alias} = 0", alias),
            (
                f"def {alias}():\n    from {home.name} import {name}\n    return {name}",
                f"{alias}()",
            ),
            (f"import {home.name}\n{alias} = {home.name}.{name}", alias),
            (f"from {relay} import *", alias),
            (f"import {relay}", f"{relay}.{alias}"),
        ]
        if name not in module.taken | self.scene_locals:
            module.taken.add(name)
            usual += [(f"from {home.name} import {name}", name)] * 2
        statement, expression = self.pick(rare if self.random.random() < 0.25 else usual)
        if relay in statement:
            self.extras[f"{relay}.py"] = renaming + "\n"
        module.lines.append(statement)
        return expression

    def put(self, text, module, piece=None, **holes):
        piece = piece or Piece(module)
        module.lines.append(self.fill(text, piece, module, **holes))
        return piece

    def pick_home(self):
        """Mostly a library, since less may be dropped from the entry."""
        return self.pick([*self.libraries * 2, *([] if self.only else [self.main])])

    def at_or_after(self, module):
        return self.pick(self.modules[self.modules.index(module) :])

    def show(self, expression, module):
        forms = ["print($IT)", "def $show():\n    print($IT)\n$show()"]
        self.put(self.pick(forms), module, IT=expression)

    def keep_state(self):
        """Put a value that changes in a holder, and sometimes that in a holder of a later module.

        Returns the last such module, and a function that writes the change or the look for any
        module from there on.
        """
        setup, value, change, look = self.draw("states")
        holder = state = self.put(setup, self.pick_home())
        for _ in range(self.pick([1, 1, 2])):
            home = holder.home if self.only else self.at_or_after(holder.home)
            store, place = self.draw("holders")
            holder = self.put(store, home, VALUE=self.fill(value, holder, home))
            value = place

        def write(module, changing):
            kept = self.fill(place, holder, module)
            return self.fill(change if changing else look, state, module, IT=kept)

        return holder.home, write

    def state_scene(self):
        home, write = self.keep_state()
        for _ in range(self.between(1, 2)):
            module = home if self.only else self.pick([home, self.at_or_after(home)])
            self.put(self.draw("disguises")[0], module, DO=write(module, changing=True))
        if self.only or self.random.random() < 0.8:  # Otherwise, all of it may be dead.
            self.show(write(self.main, changing=False), self.main)

    def feature_scene(self):
        definitions, use = self.draw("features")
        piece = self.put(definitions, self.pick_home())
        module = self.at_or_after(piece.home)
        self.show(self.fill(use, piece, module), module)

    def nest_scene(self):
        name = f"nest{len(self.extras)}"
        self.extras[f"{name}.py"] = nested_scopes(self.random)
        self.pick([*self.libraries, self.main]).lines.append(f"import {name}")

    def dead_scene(self):
        self.put(self.draw("dead")[0], self.pick(self.libraries))

    def lazy_scene(self):
        """A module that is imported late or never, and that reads changing state or fails."""
        lazy = Module("lazy")
        home, write = self.keep_state()
        if home is self.main:
            return
        if self.random.random() < 0.4:
            self.put(self.pick(FAILURES + FAILED_COMPUTATIONS), lazy)
        self.put("RESULT = $IT", lazy, IT=self.pick([write(lazy, changing=False), "1"]))
        self.modules.append(lazy)
        body = [
            write(self.main, changing=True),
            f"if int(input()) % {self.between(1, 2)} == 0:",
            "    from lazy import RESULT",
            "    print(RESULT)",
        ]
        caller = "try:\n    $load()\nexcept (ArithmeticError, LookupError):\n    print('caught')"
        text = "def $load():\n$DO\n" + self.pick([caller, "$load()"])
        self.put(text, self.main, DO=textwrap.indent("\n".join(body), "    "))

    def failure_scene(self):
        module = self.pick([*self.libraries, self.main])
        self.put(self.pick(FAILURES + FAILED_COMPUTATIONS * (module is self.main)), module)


def scene_program(seed):
    """The files of a program, by path. It reads numbers from its input, and may end in an error."""
    return Generator(seed).program()
