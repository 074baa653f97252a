"""The parts of the standard library that the shaker can reason about. All else has effects.

Each list names single things, never whole modules: a name that a later Python adds, or that the
program adds, is then unknown.
"""

import ast

from onesrc.bundle.base.pythons import in_standard_library
from onesrc.bundle.base.stdlib import names, prefixes, root
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program

# Importing one of these does nothing but make it and its submodules available.
_PURE_IMPORTS = names(
    "__future__ _thread abc argparse array ast atexit base64 binascii bisect builtins bz2 calendar "
    "cmath codecs collections contextlib copy csv ctypes dataclasses datetime decimal difflib enum "
    "errno fnmatch fractions functools gc glob graphlib gzip hashlib heapq importlib inspect io "
    "itertools json keyword logging lzma marshal math mmap numbers operator os pathlib pickle "
    "platform pprint queue random re reprlib secrets shlex shutil signal statistics string struct "
    "subprocess sys tempfile textwrap threading time timeit traceback types typing unicodedata "
    "uuid warnings weakref zlib"
)
# Importing the package does not load these, but importing some other module may.
_LAZY_SUBMODULES = names(
    "collections.abc ctypes.util importlib.abc importlib.machinery importlib.metadata "
    "importlib.resources importlib.util json.tool logging.config logging.handlers "
    "string.templatelib"
)
_FULLY_LOADED_PACKAGES = _PURE_IMPORTS - {root(path) for path in _LAZY_SUBMODULES}

# Calling one of these makes a new container. They are written in C, so no one can add a method.
EMPTY_CONTAINERS = names("dict frozenset list object set tuple", "builtins")  # Need no argument.
CONTAINERS = EMPTY_CONTAINERS | names(
    "array.array builtins.bytearray builtins.range builtins.sorted collections.OrderedDict "
    "collections.defaultdict collections.deque"
)
_CLASSES = CONTAINERS - {"builtins.sorted"} | names(
    "ArithmeticError AssertionError AttributeError BaseException DeprecationWarning Exception "
    "ImportError IndexError KeyError LookupError NotImplementedError OSError OverflowError "
    "RuntimeError RuntimeWarning StopIteration TimeoutError TypeError UserWarning ValueError "
    "Warning ZeroDivisionError bool bytes complex float int str type",
    "builtins",
)
# A class may derive from one of these, and nothing else learns of it.
PLAIN_BASES = frozenset[str]().union(
    _CLASSES,
    names("abc.ABC abc.ABCMeta collections.namedtuple io.IOBase"),
    names("Enum Flag IntEnum IntFlag StrEnum", "enum"),
    names("Generic NamedTuple Protocol TypedDict", "typing"),
    *(
        names(
            "Callable Collection Container Hashable ItemsView Iterable Iterator KeysView Mapping "
            "MutableMapping MutableSequence MutableSet Sequence Set Sized ValuesView",
            module,
        )
        for module in ("collections", "collections.abc", "typing")
    ),
)
PLAIN_METACLASSES = names("abc.ABCMeta builtins.type")

# These keep their arguments, and neither run, iterate over nor change them.
WRAPPERS = names("classmethod property staticmethod", "builtins") | names(
    "dataclasses.field enum.auto functools.partial functools.partialmethod operator.attrgetter "
    "operator.itemgetter typing.NewType typing.ParamSpec typing.TypeVar typing.TypeVarTuple"
)
# These make a class from their arguments, which they iterate over.
RECORD_FACTORIES = names("collections.namedtuple typing.NamedTuple")

# Comparing one of these with a constant cannot fail.
PLATFORM_FACTS = names("byteorder hexversion implementation.name platform version_info", "sys")

# These read and change nothing but their arguments and what they create.
_ARGUMENT_ONLY = frozenset[str]().union(
    PLAIN_BASES,
    PLATFORM_FACTS,
    WRAPPERS - {"operator.attrgetter"},  # Its result may read any attribute.
    names(
        "Ellipsis NotImplemented abs all any ascii bin callable chr divmod enumerate filter format "
        "hash hex isinstance issubclass iter len map max min next oct ord pow repr reversed round "
        "slice sorted sum super zip",
        "builtins",
    ),
    names("bisect bisect_left bisect_right insort insort_left insort_right", "bisect"),
    names("heapify heappop heappush heappushpop heapreplace merge nlargest nsmallest", "heapq"),
    names(
        "accumulate chain chain.from_iterable combinations combinations_with_replacement compress "
        "count cycle dropwhile groupby islice pairwise permutations product repeat starmap "
        "takewhile zip_longest",
        "itertools",
    ),
    names(
        "acos asin atan atan2 ceil comb cos dist e exp factorial floor gcd hypot inf isqrt lcm log "
        "log10 log1p log2 nan perm pi prod sin sqrt tan tanh tau",
        "math",
    ),
    names("add and_ eq ge getitem gt le lt mul ne neg or_ sub xor", "operator"),
    names("ascii_letters ascii_lowercase ascii_uppercase digits", "string"),
    names("_thread.get_ident contextlib.suppress textwrap.dedent threading.get_ident"),
    names("base64.b64decode base64.b85decode functools.reduce sys.maxsize zlib.decompress"),
)


def is_patched(program: Program, path: str) -> bool:
    """Whether the program may have replaced this external thing, or something inside it."""
    return any(
        f"{path}.".startswith(f"{patched}.") or patched.startswith(f"{path}.")
        for patched in program.stores.patched
    )


def trusted_path(program: Program, module: Module, node: ast.AST) -> str:
    """The dotted path of an expression that names something external and unpatched, else ""."""
    path = program.path_of(module, node)
    return "" if is_patched(program, path) else path


def touches_only_arguments(program: Program, path: str) -> bool:
    is_method = path.rpartition(".")[0] in _CLASSES  # As `dict.fromkeys` is.
    return (is_method or path in _ARGUMENT_ONLY) and not is_patched(program, path)


def is_pure_import(module: str) -> bool:
    return root(module) in _PURE_IMPORTS or module == "numpy.typing"


def may_be_loaded_by_others(imported: list[str], path: str) -> bool:
    """Whether reading `path`, after only these imports, may depend on some other import."""
    if "sys.modules" in prefixes(path):
        return True
    if root(path) in _FULLY_LOADED_PACKAGES:
        return False
    loaded = {prefix for each in imported for prefix in prefixes(each)}
    if root(path) not in _PURE_IMPORTS:
        return in_standard_library(path) and path not in loaded
    # A whole package, used as a value, may be asked for any of its submodules.
    return path == root(path) or not _LAZY_SUBMODULES.isdisjoint(set(prefixes(path)) - loaded)
