"""What a program may read of itself, and which attributes and packages let it."""

import enum
import functools
import re

from onesrc.bundle.base import stdlib


class Reads(enum.Flag):
    """What the program may read of any of its functions or classes."""

    NOTHING = 0
    DOCSTRINGS = enum.auto()
    ANNOTATIONS = enum.auto()
    NAMES = enum.auto()  # `__name__` and `__qualname__` of the definitions that escape.
    SIGNATURES = enum.auto()  # Names of functions and parameters, from frames or error messages.
    UNBOUND_NAMES = enum.auto()  # The name of a variable that has no value, from its NameError.
    VARIABLES = enum.auto()  # Names of any variables.
    TYPES = enum.auto()  # The class of an instance, as a value that may be printed.
    DEFINING_MODULES = enum.auto()  # The module that a class or function is from, as pickle needs.
    SUBCLASSES = enum.auto()
    MODULES = enum.auto()  # Any module, and any of its globals.
    BUILTINS = enum.auto()  # The table of builtins, to which it may add any name.
    FOREIGN = enum.auto()  # Code that we know nothing of runs. It may read frames and source files.


EVERYTHING = ~Reads.FOREIGN
OF_DEFINITIONS = Reads.DOCSTRINGS | Reads.ANNOTATIONS | Reads.NAMES | Reads.SIGNATURES | Reads.TYPES
OF_ANNOTATIONS = Reads.ANNOTATIONS | Reads.TYPES
OF_EVALUATED_TEXT = Reads.SIGNATURES | Reads.NAMES | Reads.TYPES
OF_ERRORS = Reads.SIGNATURES | Reads.UNBOUND_NAMES
# numba finds local variables by name, and pandas the variables that a query mentions. With these
# reads every definition also stays where pickle looks for it.
OF_FOREIGN_CODE = OF_DEFINITIONS | Reads.VARIABLES | Reads.FOREIGN


def _table(*rows: tuple[str, Reads]) -> dict[str, Reads]:
    return {name: reads for names, reads in rows for name in names.split()}


BY_ATTRIBUTE = _table(
    ("__doc__ co_consts", Reads.DOCSTRINGS),
    ("__annotations__ __annotate__", OF_ANNOTATIONS),
    ("__module__", Reads.DEFINING_MODULES),
    ("__subclasses__", Reads.SUBCLASSES | Reads.TYPES),
    ("__name__ __qualname__", Reads.NAMES),
    ("__base__ __bases__ __mro__ __orig_bases__ __orig_class__ mro", Reads.TYPES),
    ("__dataclass_fields__ __objclass__ __reduce__ __reduce_ex__ __self__", Reads.TYPES),
    ("__self_class__ __thisclass__", Reads.TYPES),
    ("_convert_", EVERYTHING),  # It makes an enum of the globals of a module.
    ("keywords", Reads.SIGNATURES),  # Those of a `partial`, to which any can be added.
    ("co_name co_qualname __kwdefaults__ __static_attributes__", Reads.SIGNATURES),
    ("__cause__ __context__", OF_ERRORS),
    # The cells of a closure are sorted by name.
    (
        "__closure__ co_cellvars co_freevars co_names co_varnames",
        Reads.VARIABLES | Reads.SIGNATURES,
    ),
    ("__builtins__ f_builtins", Reads.BUILTINS),
    ("__globals__ f_globals f_locals", EVERYTHING),
)

# As in `getattr(f, "__doc__")`, `"{0.__class__.__name__}"` or a text for `eval`.
_ATTRIBUTE_IN_TEXT = re.compile(rf"(?:^|(?<=\.)|\b(?=__))(?:__class__|{'|'.join(BY_ATTRIBUTE)})\b")

# The longest prefix of a path decides. What is not here is foreign code.
_BY_PATH = dict.fromkeys(stdlib.CALL_BY_POSITION, Reads.NOTHING) | _table(
    (
        "__future__ __pypy__ argparse atcoder atexit bz2 calendar codecs colorsys configparser "
        "contextvars csv ctypes datetime difflib encodings errno faulthandler fcntl fileinput "
        "fnmatch getopt glob gzip hashlib hmac html importlib ipaddress json locale lzma marshal "
        "mmap ntpath numpy pathlib platform posixpath pprint pypyjit queue resource secrets select "
        "selectors shlex shutil signal socket sortedcontainers sqlite3 stat statistics subprocess "
        "tempfile threading tomllib urllib uuid weakref xml zipfile zoneinfo",
        Reads.NOTHING,
    ),
    ("multiprocessing.cpu_count", Reads.NOTHING),
    ("traceback.print_exc", Reads.NOTHING),  # It goes to stderr, where `onesrc trace` decodes it.
    ("builtins.help", Reads.DOCSTRINGS | Reads.SIGNATURES | Reads.DEFINING_MODULES),
    ("cmd", Reads.DOCSTRINGS),
    ("reprlib.Repr", Reads.NAMES),  # It looks for a method named after the class.
    ("enum.EnumMeta enum.EnumType", Reads.SIGNATURES),  # They call a subclass's methods by keyword.
    ("types.new_class types.prepare_class", Reads.SIGNATURES),  # They take keywords in a dict.
    ("inspect", OF_DEFINITIONS | Reads.DEFINING_MODULES),
    ("annotationlib typing.get_type_hints", OF_ANNOTATIONS),
    ("functools.singledispatch functools.singledispatchmethod", Reads.ANNOTATIONS),
    ("dataclasses.fields", Reads.TYPES),
    ("dataclasses.make_dataclass", Reads.SIGNATURES),  # `replace` passes its fields as keywords.
    ("copyreg multiprocessing pickle shelve", Reads.DEFINING_MODULES),
    ("asyncio concurrent logging traceback", OF_ERRORS),
    ("concurrent.futures.ProcessPoolExecutor", OF_ERRORS | Reads.DEFINING_MODULES),
    ("concurrent.futures.process", OF_ERRORS | Reads.DEFINING_MODULES),
    ("sys.exc_info sys.excepthook sys.exception sys.unraisablehook", OF_ERRORS),
    ("contextlib.AsyncExitStack contextlib.ExitStack threading.excepthook", OF_ERRORS),
    ("numpy.bmat numpy.c_ numpy.r_ numpy.testing", OF_FOREIGN_CODE),  # They read their caller.
    ("bdb cProfile code doctest pdb profile pydoc runpy timeit trace unittest", EVERYTHING),
    ("builtins.breakpoint logging.config pkgutil.resolve_name sys.modules", EVERYTHING),
    ("gc.get_objects gc.get_referents gc.get_referrers", EVERYTHING),
    ("inspect.getargvalues inspect.getclosurevars inspect.getmodule", EVERYTHING),
    ("inspect.getcoroutinelocals inspect.getgeneratorlocals", EVERYTHING),
)
# Modules that are often handed on whole, with the members that are rarely wanted of them.
_ASSUMED_UNUSED = stdlib.names("builtins.breakpoint builtins.help")


def by_text(text: str, is_joined: bool) -> Reads:
    """What a string may read, as the name of an attribute. A joined one is a piece of another."""
    if text in ("__{}__", "__%s__") or (is_joined and text == "__"):
        return OF_DEFINITIONS | Reads.DEFINING_MODULES
    reads = Reads.NOTHING
    for name in _ATTRIBUTE_IN_TEXT.findall(text):
        reads |= BY_ATTRIBUTE.get(name, Reads.TYPES)
    return reads


def _public_path(path: str) -> str:
    """`pickle.dumps` for `_pickle.dumps`: such a module is the compiled half of the public one."""
    return path if stdlib.root(path) in _BY_PATH else path.removeprefix("_")


@functools.cache
def by_path(path: str) -> Reads:
    """What using this external function, class or module may read."""
    known = [prefix for prefix in stdlib.prefixes(_public_path(path)) if prefix in _BY_PATH]
    return _BY_PATH[known[-1]] if known else OF_FOREIGN_CODE


@functools.cache
def by_any_member(path: str) -> Reads:
    """The same, for a value of which any attribute may be used."""
    reads, start = by_path(path), f"{_public_path(path)}."
    for member in _BY_PATH.keys() - _ASSUMED_UNUSED:
        if member.startswith(start):
            reads |= _BY_PATH[member]
    return reads
