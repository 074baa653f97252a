"""Generate multi-module programs that are hard to link.

Every module draws its names from one small pool, so they collide with each other, with locals and
with builtins. Statements are drawn blindly; those that raise are then weeded out by running the
program, which leaves a valid one with whatever cycles and rebindings happened to work.
"""

import contextlib
import importlib
import io
import random
import sys
import traceback
import types

MODULES = [
    "alpha",
    "beta",
    "gamma",
    "pkg",
    "pkg.left",
    "pkg.right",
    "pkg.sub",
    "pkg.sub.deep",
    "ns.leaf",
]
PACKAGES = {"pkg", "pkg.sub"}
NUMBERS = ["n", "size", "MOD", "_hidden", "max", "A"]
FUNCTIONS = ["f", "solve", "step", "pow", "B"]
LISTS = ["table", "log"]
CLASSES = ["Node", "Grid"]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.modules = self.random.sample(MODULES, self.random.randint(2, 6))
        for name in list(self.modules):
            self.modules += [each for each in PACKAGES if name.startswith(each + ".")]
        self.modules = sorted(set(self.modules))
        self.wild = self.random.random() < 0.35  # Whether to use what forces module objects.
        self.calm = (
            self.random.random() < 0.4
        )  # Whether libraries keep quiet, so that more is dead.

    def pick(self, items):
        return self.random.choice(items)

    def program(self):
        return {name: self.module(name) for name in ["__main__", *self.modules]}

    def module(self, name):
        self.name, self.handles = name, []
        makers = [self.number_statement, self.function, self.list_statement, self.klass]
        statements = [
            f"{each} = {self.random.randint(1, 99)}" for each in self.random.sample(NUMBERS[:4], 2)
        ]
        statements += [self.function(), f"{self.pick(LISTS)} = [{self.random.randint(1, 9)}]"]
        self.random.shuffle(statements)
        statements = statements[: self.random.randint(2, 4)]
        if self.random.random() < 0.6:  # A module that defines everything, so that more uses work.
            statements += [f"{each} = {self.random.randint(1, 99)}" for each in NUMBERS[:4]]
            statements += [
                f"def {each}(n):\n    return n + {self.pick(NUMBERS[:4])}" for each in FUNCTIONS[:3]
            ]
        is_main = name == "__main__"
        for _ in range(self.random.randint(14, 24) if is_main else self.random.randint(3, 10)):
            noisy = [self.show] * (6 if is_main else 0 if self.calm else 2)
            maker = self.pick([*makers, *noisy, *[self.import_statement] * 4, self.oddity])
            statements.append(maker())
        return statements + [self.show() for _ in range(12 * is_main)]

    def ref(self, pool):
        name = self.pick(pool)
        return (
            f"{self.pick(self.handles)}.{name}"
            if self.handles and self.random.random() < 0.5
            else name
        )

    def number(self, depth=0):
        forms = [
            lambda: str(self.random.randint(0, 9)),
            lambda: self.ref(NUMBERS),
            lambda: self.ref(NUMBERS),
            lambda: f"{self.ref(FUNCTIONS)}({self.number(depth + 1)})",
            lambda: f"sum({self.ref(LISTS)})",
            lambda: f"({self.number(depth + 1)} + {self.number(depth + 1)})",
            lambda: f"{self.ref(CLASSES)}({self.number(depth + 1)}).get()",
            lambda: f"sum([n + {self.ref(NUMBERS)} for n in range(2)])",
            lambda: f"len([0 for {self.pick(NUMBERS)} in range(2) if {self.ref(NUMBERS)}])",
            lambda: f"max(1, {self.number(depth + 1)})",
            lambda: f"{self.ref(FUNCTIONS)}({self.pick(NUMBERS[:2])}=3)",
        ]
        return self.pick(forms[: 3 if depth > 1 else None])()

    def show(self):
        forms = [
            self.number,
            self.number,
            self.number,
            lambda: self.ref(LISTS),
            lambda: f"{self.ref(FUNCTIONS + CLASSES)}.__name__",
            lambda: f'f"{{{self.ref(NUMBERS)}=}}"',
        ]
        if self.wild:
            forms.append(
                lambda: f"hasattr({self.pick(self.handles or ['0'])}, {self.pick(NUMBERS)!r})"
            )
            forms.append(lambda: self.ref(CLASSES))
        return f"print({self.name!r}, {self.pick(forms)()})"

    def number_statement(self):
        target = self.ref(NUMBERS) if self.random.random() < 0.3 else self.pick(NUMBERS)
        return f"{target} {self.pick(['=', '=', '+='])} 0 + {self.number()}"

    def list_statement(self):
        return self.pick(
            [
                f"{self.pick(LISTS)} = [0 + {self.number()}]",
                f"{self.pick(LISTS)} = {self.ref(LISTS)}",
                f"{self.ref(LISTS)}.append(0 + {self.number()})",
                f"for {self.pick(NUMBERS)} in range(2):\n    {self.ref(LISTS)}[0] += 1",
                f"{self.pick(NUMBERS)} = {self.ref(LISTS)}.pop()",
            ]
        )

    def function(self):
        handles = list(self.handles)
        parameter, local, shared = (
            self.random.sample(NUMBERS[:2], 1)[0],
            *self.random.sample(NUMBERS[2:], 2),
        )
        extras = [
            lambda: f"global {shared}\n{shared} += 1",
            lambda: f"{local} = {parameter} * 2",
            lambda: f"{self.ref(LISTS)}.append({parameter})",
            lambda: f"{self.pick(self.handles or ['object'])}.{shared} = {parameter}",
            lambda: (
                f"def inner({local}):\n    return {local} + {parameter}\n{parameter} = inner(1)"
            ),
            lambda: self.import_statement(in_function=True),
        ]
        lines = [self.pick(extras)() for _ in range(self.pick([0, 0, 1, 1]))]
        lines.append(f"return ({parameter} + {self.number(1)}) % 1000")
        self.handles = handles
        body = "\n".join(lines).replace("\n", "\n    ")
        return f"def {self.pick(FUNCTIONS)}({parameter}):\n    {body}"

    def klass(self):
        base = f"({self.ref(CLASSES)})" if self.random.random() < 0.3 else ""
        field = self.pick(NUMBERS)
        return (
            f"class {self.pick(CLASSES)}{base}:\n    {field} = 0 + {self.number(2)}\n"
            f"    def __init__(self, n):\n        self.kept = n\n"
            f"    def get(self):\n        return self.kept + self.{field} + {self.number(2)}"
        )

    def import_statement(self, in_function=False):
        later = [each for each in self.modules if each > self.name]
        anywhere = self.wild or not later or self.random.random() < 0.15  # This makes cycles.
        if not later and not self.wild and self.random.random() < 0.7:
            return self.pick(["import math", "from math import gcd as B", "from math import *"])
        target = self.pick([*self.modules, "__main__"] if anywhere else later)
        parent, _, last = target.rpartition(".")
        pool = self.pick([NUMBERS, FUNCTIONS, FUNCTIONS, LISTS, CLASSES])
        member, alias = self.pick(pool), self.pick(["m", "mod", "alpha"])
        source = self.relative(target) if self.random.random() < 0.6 else target
        forms = [
            (f"import {target}", target),
            (f"import {target}", target),
            (f"import {target} as {alias}", alias),
            (f"from {source} import {member}", None),
            (f"from {source} import {member} as {self.pick(pool)}", None),
        ]
        if parent:
            forms.append((f"from {self.relative(parent)} import {last}", last))
        if not in_function and (self.wild or not anywhere):
            forms.append((f"from {source} import *", None))
        if self.wild:
            forms.append(
                (f"import importlib; {alias} = importlib.import_module({target!r})", alias)
            )
            fallback = f"except ImportError:\n    {member} = 7"
            forms.append((f"try:\n    from {source} import {member}\n{fallback}", None))
        text, handle = self.pick(forms)
        if handle and (self.wild or handle not in self.handles or handle == target):
            self.handles.append(handle)
        return text

    def relative(self, target):
        package = self.name if self.name in PACKAGES else self.name.rpartition(".")[0]
        dots = "."
        while package:
            if (target + ".").startswith(package + "."):
                return dots + target[len(package) + 1 :]
            package, dots = package.rpartition(".")[0], dots + "."
        return target

    def oddity(self):
        name = self.pick(NUMBERS)
        forms = [
            f"del {name}",
            f"__all__ = {self.random.sample(NUMBERS + FUNCTIONS, 2)}",
            f"if {self.number(2)} > 50:\n    {name} = 1",
            f"if __name__ == '__main__':\n    print('guard')\nelse:\n    {name} = 5",
            f"{self.pick(FUNCTIONS)} = {self.ref(FUNCTIONS)}",
            f"{self.pick(FUNCTIONS)} = lambda n: n + {self.number(2)}",
            f"try:\n    print({name} + 0)\nexcept NameError:\n    print('unbound')",
            f"[{name} := each for each in range(3)]",
        ]
        if self.wild:
            forms += [f"print(eval({name!r}) + 0)", f"globals()[{name!r}] = 11"]
            forms.append(f"if {self.number(2)} > 20:\n    import {self.pick(self.modules)}")
        return self.pick(forms)


def file_of(name):
    if name == "__main__":
        return "main.py"
    return name.replace(".", "/") + ("/__init__.py" if name in PACKAGES else ".py")


def write_valid_program(seed, folder):
    """Write a program that runs to its end. Returns its files, by path."""
    program = Generator(seed).program()
    folder.mkdir(parents=True, exist_ok=True)
    written = {}
    while True:
        files = {file_of(name): "\n".join(lines) + "\n" for name, lines in program.items()}
        for name, text in files.items() - written.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        written = files
        failure = _first_failure(folder, program)
        if failure is None:
            return files
        name = next(name for name in program if str(folder / file_of(name)) == failure.filename)
        line = failure.lineno
        for index, statement in enumerate(program[name]):
            line -= statement.count("\n") + 1
            if line <= 0:
                del program[name][index]
                break


def _first_failure(folder, names):
    """The innermost top-level statement that raises, from a run inside this process."""
    modules, path, writes = dict(sys.modules), list(sys.path), sys.dont_write_bytecode
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(
                compile((folder / "main.py").read_text(), str(folder / "main.py"), "exec"),
                vars(main),
            )
            for name in names:  # One that never runs has to be sound too, or the build is refused.
                importlib.import_module(name)
    except SyntaxError as error:
        return error
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        return [
            each for each in frames if each.name == "<module>" and str(folder) in each.filename
        ][-1]
    finally:
        for name in sys.modules.keys() - modules.keys():
            del sys.modules[name]
        sys.modules["__main__"] = modules["__main__"]
        sys.path[:], sys.dont_write_bytecode = path, writes
    return None
