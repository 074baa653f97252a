"""What a program may do that rules a rewrite out, and the names that give each such hazard away.

Whatever is not known to be harmless counts as a hazard: an unlisted module, an unlisted part of
`sys`, an unlisted special attribute.
"""

import ast
import enum
from collections.abc import Iterator

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.base.stdlib import names


class Hazard(enum.Enum):
    """Each value completes the sentence "The program ..."."""

    COMPILER = "uses a compiler"
    UNKNOWN_MODULE = "uses a module that may look into the program"
    REFLECTION = "looks at its own code or variables"
    OPEN_CLASSES = "may reach into classes or objects"
    FINALISERS = "has objects that act when they are freed"
    VIEWS = "makes views of buffers"
    BUFFERS = "has buffers that can change size"
    PATHS = "makes path objects"
    FILE_METHODS = "may open a file by a method"
    DEPTH = "may notice how deep its calls go"
    IDENTITY = "compares values with `is`"
    QUALIFIED_NAMES = "reads `__qualname__`"
    THREADS = "starts threads"
    AT_EXIT = "runs code at exit"
    COLLECTOR = "controls the garbage collector"
    OTHER_WRITERS = "writes other than through `sys.stdout`"
    OTHER_READERS = "reads other than by `input` and `sys.stdin.readline`"
    OWN_TEXT = "defines `__str__` or `__repr__`"
    CATCHES_VALUE_ERROR = "catches ValueError"
    HIDDEN_CALLS = "may run its own code for an operator, an index or an attribute"
    STOPS_ITERATION = "may raise StopIteration"


Hazards = dict[Hazard, ast.AST]  # Each with the first place that shows it.
STOP_EVERYTHING = Hazard.COMPILER, Hazard.UNKNOWN_MODULE, Hazard.REFLECTION
CATCH_ALL = "Exception", "BaseException"

COMPILERS = names("Cython cython cppyy jax numba pyximport taichi torch")
# These never look at frames, compile a function, or change the program's variables or classes.
_HARMLESS_MODULES = names(
    "__future__ __pypy__ abc array base64 binascii bisect builtins bz2 cmath collections "
    "contextlib copy dataclasses datetime decimal enum fractions functools graphlib hashlib heapq "
    "itertools json keyword lzma math numbers operator pypyjit queue random re reprlib resource "
    "statistics string struct textwrap time types typing typing_extensions unicodedata warnings "
    "zlib"
)
# The same holds for these, but their objects may do anything with an operator.
_HARMLESS_PACKAGES = names(
    "acl_cpp atcoder bitarray gmpy2 more_itertools networkx numpy scipy sortedcontainers"
)
_HIDE_CALLS = names(
    "builtins.property abc.abstractproperty enum.property functools.cached_property "
    "functools.cmp_to_key types.DynamicClassAttribute collections.defaultdict"
)
_PACKAGE = Hazard.HIDDEN_CALLS, Hazard.STOPS_ITERATION
FILES = Hazard.OTHER_READERS, Hazard.OTHER_WRITERS, Hazard.FINALISERS

# The longest prefix of a dotted path decides.
BY_PATH: dict[str, tuple[Hazard, ...]] = {
    path: hazards
    for paths, hazards in (
        (_HARMLESS_MODULES, ()),
        (_HARMLESS_PACKAGES, _PACKAGE),
        (_HIDE_CALLS, (Hazard.HIDDEN_CALLS,)),
        (names("next StopIteration", "builtins"), (Hazard.STOPS_ITERATION,)),
        (COMPILERS, (Hazard.COMPILER,)),
        (names("sys gc traceback numpy.bmat"), (Hazard.REFLECTION,)),
        (names("__import__ breakpoint compile delattr dir eval", "builtins"), (Hazard.REFLECTION,)),
        (names("exec globals help locals setattr vars", "builtins"), (Hazard.REFLECTION,)),
        (names("argv byteorder exit float_info hash_info implementation intern", "sys"), ()),
        (names("maxsize path platform set_int_max_str_digits setswitchinterval", "sys"), ()),
        (names("setrecursionlimit stderr stdin.readline version version_info", "sys"), ()),
        (names("flush write writelines", "sys.stdout"), ()),
        (names("traceback.print_exc io.StringIO"), ()),
        (names("builtins.bytearray array io.BytesIO"), (Hazard.BUFFERS,)),
        (names("builtins.memoryview struct.iter_unpack"), (Hazard.VIEWS,)),
        (names("frombuffer asarray", "numpy"), (Hazard.VIEWS, *_PACKAGE)),
        (names("cpu_count environ fstat getenv getpid path sysconf times urandom", "os"), ()),
        (names("sys.getrecursionlimit builtins.RecursionError"), (Hazard.DEPTH,)),
        (names("sys.stdin sys.__stdin__ os.read select"), (Hazard.OTHER_READERS,)),
        (names("sys.stdout sys.__stdout__ contextlib.redirect_stdout"), (Hazard.OTHER_WRITERS,)),
        (names("os.write os._exit contextlib.redirect_stderr"), (Hazard.OTHER_WRITERS,)),
        (names("builtins.open io os pathlib bz2.open lzma.open"), FILES),
        (names("Path PurePath", "pathlib"), (Hazard.PATHS,)),
        (names("attrgetter methodcaller", "operator"), (Hazard.FILE_METHODS,)),
        (names("weakref"), (Hazard.FINALISERS,)),
        (names("threading _thread"), (Hazard.THREADS,)),
        (names("atexit"), (Hazard.AT_EXIT,)),
        (names("collect disable enable freeze isenabled set_threshold", "gc"), (Hazard.COLLECTOR,)),
    )
    for path in paths
}
_OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor"
_HARMLESS_SPECIAL_NAMES = frozenset(
    f"__{word}__"
    for word in names(
        "name main doc file slots all version author abs bool call contains delitem enter eq exit "
        "float format ge getitem gt hash index int invert iter le len lt missing ne neg next pos "
        "repr reversed setitem str debug"
    )
    | {side + word for word in _OPERATORS.split() for side in ("", "r", "i")}
)
_BY_SPECIAL_NAME = {"__qualname__": Hazard.QUALIFIED_NAMES} | dict.fromkeys(
    ("__class__", "__init__", "__new__", "__module__", "__copy__", "__deepcopy__"),
    Hazard.OPEN_CLASSES,
)
FRAME_ATTRIBUTES = names("ag_frame cr_frame gi_code gi_frame tb_frame sys _sys os _os builtins")
BY_DEFINED_NAME = {
    "__del__": Hazard.FINALISERS,
    "__set_name__": Hazard.OPEN_CLASSES,
    "__str__": Hazard.OWN_TEXT,
    "__repr__": Hazard.OWN_TEXT,
}
_NOT_OPERATORS = names("__init__ __slots__ __all__ __name__ __main__ __version__ __author__")
FILE_METHODS = names("open read_bytes read_text write_bytes write_text")
RESUME = names("__next__ send throw")


def may_do_by_defining(name: str) -> Iterator[Hazard]:
    if name in BY_DEFINED_NAME:
        yield BY_DEFINED_NAME[name]
    if name == "default_factory" or (syntax.is_dunder(name) and name not in _NOT_OPERATORS):
        yield Hazard.HIDDEN_CALLS


def may_do_with_special(name: str) -> Iterator[Hazard]:
    if syntax.is_dunder(name) and name not in _HARMLESS_SPECIAL_NAMES and name != "__import__":
        yield _BY_SPECIAL_NAME.get(name, Hazard.REFLECTION)


def hazards_by_prefix(path: str) -> list[tuple[Hazard, ...]]:
    return [BY_PATH[prefix] for prefix in stdlib.prefixes(path) if prefix in BY_PATH]
