"""What the bundler knows about the standard library. Names are dotted paths: `builtins.len`."""

import functools
import importlib
import sys

from onesrc.workspace.targets import Target


def names(text: str, module: str = "") -> frozenset[str]:
    return frozenset(f"{module}.{name}" if module else name for name in text.split())


_ADDED = {
    (3, 9): names("graphlib zoneinfo"),
    (3, 11): names("tomllib"),
    (3, 14): names("annotationlib compression"),
}
_REMOVED = {
    (3, 12): names("asynchat asyncore distutils imp smtpd"),
    (3, 13): names(
        "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib ossaudiodev "
        "pipes sndhdr spwd sunau telnetlib uu xdrlib"
    ),
}
_ONLY_IN_PYPY = names("__pypy__ _continuation cffi greenlet pypyjit")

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

EFFECT_ON_IMPORT = names("__hello__ __phello__ antigravity readline rlcompleter this")

# These read and change nothing but their arguments and what they create.
_ARGUMENT_ONLY_MODULES = names(
    "abc array base64 binascii bisect cmath collections copy dataclasses enum fractions functools "
    "graphlib heapq itertools keyword math numbers operator re reprlib string struct textwrap "
    "types typing unicodedata zlib"
)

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
CALL_BY_POSITION = _ARGUMENT_ONLY_MODULES | names(
    "_dummy_thread _thread builtins contextlib decimal gc io os random sys time traceback warnings"
)
NAMELESS_BASES = names("abc.ABC builtins.object typing.Generic")  # Never print a subclass's name.
_GENERICS = names("dict frozenset list set tuple type", "builtins")


def is_standard(name: str, target: Target) -> bool:
    """Whether the target's Python comes with this top-level module."""
    if name in target.missing_modules:
        return False
    if name in _ONLY_IN_PYPY:
        return target.implementation == "pypy"
    for version, modules in _ADDED.items():
        if name in modules:
            return target.version >= version
    for version, modules in _REMOVED.items():
        if name in modules:
            return target.version < version
    return name in sys.stdlib_module_names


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


def is_pure_import(module: str) -> bool:
    """Whether importing this module does nothing but make it available."""
    standard = in_standard_library(module) and root(module) not in EFFECT_ON_IMPORT
    return standard or module == "numpy.typing"


def is_generic(path: str) -> bool:
    """Whether subscripting this only makes a type, as `list[int]` does."""
    return path in _GENERICS or path.startswith(("typing.", "collections.", "numpy.typing."))


def prefixes(path: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`, for `a.b.c`."""
    words = path.split(".")
    return [".".join(words[: count + 1]) for count in range(len(words))]


def star_names(module: str) -> list[str] | None:
    """What `from module import *` binds, if that can be learnt by running no third-party code."""
    if not in_standard_library(module) or not is_pure_import(module) or module.endswith("__main__"):
        return None
    try:
        namespace = vars(importlib.import_module(module))
    except ImportError:
        return None
    public = (name for name in namespace if not name.startswith("_"))
    return sorted(set(namespace.get("__all__", public)))
