"""Describe the public surface of the onesrc that is installed. As a script, print it as JSON.

Only `onesrc.cli.main` and public names are imported, so this runs on every release.
"""

import inspect
import json
import pkgutil
import typing

import click

from onesrc import rules
from onesrc.cli import main

# The names that docs/api.md and docs/gridbits.md list. `rules` is public as a whole.
RULES = """Value Settings Form Colour Mark Line Shape Frame Setting Referee Invalid Problem Silence
    Reply Outcome State Game rank"""
PUBLIC_NAMES = {
    "onesrc": "__version__",
    "onesrc.rules": RULES,
    "onesrc.errors": "OnesrcError InputError",
    "gridbits": "DEBUG tunable",
    "gridbits.clock": "Budget Deadline WorkBudget process_age",
    "gridbits.bitboard": "Bits cells_with shift",
    "gridbits.paths": "Path STEPS pack unpack prepend truncate opposite",
    "gridbits.stacks": "Stack rise sink neighbours occupied where count race flood_pair "
    "checkerboard",
    "gridbits.beam": "best distinct crowding History",
    "gridbits.hashing": "scramble zobrist_keys",
    "gridbits.heap": "keep_heap",
    "gridbits.pacing": "Pacer",
}
REFEREES = ("snake:Snake", "ahc063:Ahc063", "tron:Tron", "pacman:Pacman")
PLAIN = (bool, int, float, str, tuple, range, type(None))


def surface():
    """Return {name: facts}. A method or an option has its own entry."""
    entries = dict(_command("onesrc", main))
    context = click.Context(main)
    for name in main.list_commands(context):
        entries.update(_command(f"onesrc {name}", main.get_command(context, name)))
    entries["targets"] = {"choices": _completions("bundle", "--target")}
    entries["starters"] = {"choices": _completions("new", "--like")}
    for module, names in PUBLIC_NAMES.items():
        for name in names.split():
            entries.update(_python(f"{module}:{name}"))
    for name in REFEREES:
        entries.update(_referee(f"onesrc.games.{name}"))
    return json.loads(json.dumps(entries))


def _command(title, command):
    context = click.Context(command, **{**main.context_settings, **command.context_settings})
    required, position = [], 0
    for parameter in command.get_params(context):
        facts = _parameter(parameter)
        if isinstance(parameter, click.Argument):  # Its name is never typed; its place is.
            position += 1
            names = [f"argument {position}"]
        else:
            names = sorted([*parameter.opts, *parameter.secondary_opts], key=len, reverse=True)
        required += names[:1] * parameter.required
        yield f"{title} {names[0]}", facts
        for short in names[1:]:
            yield f"{title} {short}", {"means": names[0]}
    yield title, {"required": required}


def _parameter(parameter):
    info = parameter.to_info_dict()
    kind = info["type"]
    facts = {"takes": "nothing" if info.get("is_flag") else "a value"}
    if parameter.multiple or parameter.nargs == -1:
        facts["repeatable"] = True
    if not info.get("is_flag"):
        if info.get("flag_value") is not None:
            facts["without a value"] = str(info["flag_value"])
        if info["default"] not in (None, ()):
            facts["default"] = str(info["default"])
    if "choices" in kind:
        facts["choices"] = list(kind["choices"])
    if "min" in kind:
        facts["range"] = [kind["min"], kind["max"]]
    return facts


def _completions(name, option):
    command = main.get_command(click.Context(main), name)
    (parameter,) = (each for each in command.params if option in each.opts)
    return sorted(item.value for item in parameter.shell_complete(click.Context(command), ""))


def _resolve(path):
    """The object, or `inspect.Parameter.empty` if it is gone."""
    try:
        return pkgutil.resolve_name(path)
    except (ImportError, AttributeError):
        return inspect.Parameter.empty


def _python(path):
    thing = _resolve(path)
    if thing is inspect.Parameter.empty:
        return
    if typing.get_origin(thing) is typing.Literal:
        yield path, {"choices": list(typing.get_args(thing))}
    elif inspect.isclass(thing) and _is_ours(thing):
        yield from _class(path, thing)
    elif inspect.isfunction(thing):
        yield path, {"parameters": _parameters(thing)}
    elif isinstance(thing, tuple):
        yield path, {"value": repr(thing)}
    else:  # A type alias, or a value that varies.
        yield path, {}


def _is_ours(thing):
    return thing.__module__.partition(".")[0] in ("onesrc", "gridbits")


def _class(path, cls):
    bases = [base.__name__ for base in cls.__mro__[1:] if base.__name__ not in ("object", "ABC")]
    facts = {"bases": bases, "required": sorted(getattr(cls, "__abstractmethods__", ()))}
    if not issubclass(cls, BaseException):
        facts["parameters"] = _parameters(cls)
    yield path, facts
    ours = list(filter(_is_ours, cls.__mro__))
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(cls, name, inspect.Parameter.empty)
        if inspect.isroutine(member):
            yield f"{path}.{name}", {"parameters": _parameters(member)}
        else:  # A field's default is already among the parameters.
            is_field = name in {each.partition("=")[0] for each in facts.get("parameters", ())}
            is_constant = isinstance(member, PLAIN) and not is_field
            yield f"{path}.{name}", {"value": repr(member)} if is_constant else {}


def _parameters(function):
    """As they would be written, without annotations: ["a", "b=1", "*", "c=2"]."""
    words = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        word = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "") + each.name
        word += "/" * (each.kind is each.POSITIONAL_ONLY)
        if each.default is not each.empty:
            word += "=" + (repr(each.default) if isinstance(each.default, PLAIN) else "...")
        words.append(word)
    return words


def _referee(path):
    cls = _resolve(path)
    if cls is inspect.Parameter.empty:
        return
    referee = cls()
    if isinstance(referee, rules.Game):
        facts = {"kind": "game", "choices": list(referee.players), "fog": referee.fog}
        yield path, {**facts, "first_ms": referee.first_ms, "turn_ms": referee.turn_ms}
    else:
        yield path, {"kind": "problem", "objective": referee.objective}
    for setting in referee.settings:
        choices = setting.choices
        if isinstance(choices, range):
            allowed = {"range": [choices[0], choices[-1]]}
        else:
            allowed = {"choices": list(choices)}
        yield f"{path} --set {setting.name}", {"default": setting.default, **allowed}


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
