"""What the bundler knows about the standard library. Names are dotted paths: `builtins.len`."""


def names(text: str, module: str = "") -> frozenset[str]:
    return frozenset(f"{module}.{name}" if module else name for name in text.split())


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


def is_generic(path: str) -> bool:
    """Whether subscripting this only makes a type, as `list[int]` does."""
    return path in _GENERICS or path.startswith(("typing.", "collections.", "numpy.typing."))


def prefixes(path: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`, for `a.b.c`."""
    words = path.split(".")
    return [".".join(words[: count + 1]) for count in range(len(words))]
