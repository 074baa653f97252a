"""What the bundler knows about the standard library. Names are dotted paths: `builtins.len`."""

import functools
import importlib
import sys


def names(text: str, module: str = "") -> frozenset[str]:
    return frozenset(f"{module}.{name}" if module else name for name in text.split())


# Every judge has all that these modules have on the host, except the names listed after them.
_STABLE_MODULES = names(
    "__future__ abc array bisect builtins cmath collections contextlib copy dataclasses decimal "
    "enum fractions functools heapq io itertools math operator random re string sys time typing"
)
_VERSION_DEPENDENT = frozenset[str]().union(
    names("ExceptionGroup BaseExceptionGroup PythonFinalizationError aiter anext", "builtins"),
    names("collections.abc.Buffer contextlib.aclosing contextlib.chdir copy.replace"),
    names("dataclasses.KW_ONLY decimal.IEEEContext decimal.IEEE_CONTEXT_MAX_BITS"),
    names("EnumCheck EnumDict EnumType FlagBoundary ReprEnum StrEnum member nonmember", "enum"),
    names("CONFORM CONTINUOUS EJECT KEEP NAMED_FLAGS STRICT UNIQUE property verify", "enum"),
    names("functools.Placeholder functools.cache itertools.batched itertools.pairwise"),
    names("heapify_max heappop_max heappush_max heappushpop_max heapreplace_max", "heapq"),
    names("cbrt exp2 fma lcm nextafter sumprod ulp", "math"),
    names("operator.call operator.is_none operator.is_not_none io.Reader io.Writer"),
    names("random.binomialvariate random.randbytes re.NOFLAG re.PatternError string.templatelib"),
    names(
        "abiflags exception getrefcount getsizeof monitoring orig_argv stdlib_module_names", "sys"
    ),
    names("get_int_max_str_digits set_int_max_str_digits getdlopenflags setdlopenflags", "sys"),
    names("clock_gettime clock_gettime_ns clock_getres clock_settime tzset", "time"),
    names("Concatenate LiteralString Never NoDefault NotRequired ParamSpec ReadOnly", "typing"),
    names("Required Self TypeAlias TypeAliasType TypeGuard TypeIs TypeVarTuple Unpack", "typing"),
    names(
        "assert_never assert_type dataclass_transform is_typeddict override reveal_type", "typing"
    ),
)

# Python has imported these before a script starts, so no file of the user's can shadow them.
PRELOADED = names("abc codecs encodings genericpath io ntpath os posixpath site stat zipimport")
PRELOADED |= names("builtins errno gc itertools marshal sys time _thread")

# Decorators that neither run what they decorate nor show it to anything else.
PURE_DECORATORS = names("classmethod property staticmethod", "builtins") | names(
    "abc.abstractmethod functools.partial functools.partialmethod typing.final "
    "typing.no_type_check typing.overload typing.override typing.runtime_checkable "
    "contextlib.contextmanager dataclasses.dataclass enum.unique functools.cache "
    "functools.cached_property functools.lru_cache functools.singledispatch "
    "functools.singledispatchmethod functools.total_ordering functools.wraps"
)
CLASS_FACTORIES = names(
    "collections.namedtuple dataclasses.make_dataclass enum.Enum enum.Flag enum.IntEnum "
    "enum.IntFlag enum.StrEnum typing.NamedTuple typing.NewType typing.TypedDict"
)
# These never call the program's own functions or methods with keywords of their own choosing.
CALL_BY_POSITION = names(
    "_dummy_thread _thread abc array base64 binascii bisect builtins cmath collections contextlib "
    "copy dataclasses decimal enum fractions functools gc graphlib heapq io itertools keyword math "
    "numbers operator os random re reprlib string struct sys textwrap time traceback types typing "
    "unicodedata warnings zlib"
)
NAMELESS_BASES = names("abc.ABC builtins.object typing.Generic")  # Never print a subclass's name.
_GENERICS = names("dict frozenset list set tuple type", "builtins")


def root(path: str) -> str:
    return path.partition(".")[0]


def in_standard_library(path: str) -> bool:
    return root(path) in sys.stdlib_module_names


def exists_everywhere(path: str) -> bool:
    """Whether this surely exists, on any system and any version of Python that a judge runs."""
    if root(path) not in _STABLE_MODULES or not _VERSION_DEPENDENT.isdisjoint(prefixes(path)):
        return path in ("os", "os.path")
    try:
        functools.reduce(getattr, path.split(".")[1:], importlib.import_module(root(path)))
    except AttributeError:
        return False
    return True


def is_generic(path: str) -> bool:
    """Whether subscripting this only makes a type, as `list[int]` does."""
    return path in _GENERICS or path.startswith(("typing.", "collections.", "numpy.typing."))


def prefixes(path: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`, for `a.b.c`."""
    words = path.split(".")
    return [".".join(words[: count + 1]) for count in range(len(words))]
