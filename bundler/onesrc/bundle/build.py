"""One build, from an entry script to the text of its bundle. Nothing here writes a file."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from onesrc.bundle.base import ruff, stdlib, syntax
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic, Place
from onesrc.bundle.base.limits import with_deep_stack
from onesrc.bundle.base.options import Options
from onesrc.bundle.emit.minify import join_imports, minify, tidy
from onesrc.bundle.emit.notices import CODING_LINE, Notices
from onesrc.bundle.link.layout import Layout, lay_out
from onesrc.bundle.link.link import link
from onesrc.bundle.link.rename import rename
from onesrc.bundle.load.annotations import KeptAnnotations
from onesrc.bundle.load.prepare import prepare
from onesrc.bundle.load.program import Program
from onesrc.bundle.maps.digest import build_digest, checksum, settings_of
from onesrc.bundle.maps.sourcemap import MappedFile, SourceMap, header
from onesrc.bundle.maps.spans import MisprintError, trace_spans
from onesrc.bundle.shake.reflection import Reads
from onesrc.bundle.shake.shake import Shaken, shake
from onesrc.bundle.shake.unbundled import library_warnings
from onesrc.bundle.verify import check_size, check_syntax, does_not_compile, users_sources

Lint = Literal["stop", "warn", "skip"]  # What to do about ruff's findings.


@dataclass(frozen=True)
class Bundle:
    options: Options
    text: str
    source_map: SourceMap
    warnings: list[Diagnostic]
    credits: list[str]  # One line for each library that was inlined.
    shaken: Shaken
    layout: Layout


def build(options: Options, lint: Lint = "skip") -> Bundle:
    """Raises BuildError for anything but the size, which `verify.check_size` judges."""
    return with_deep_stack(partial(_build, options, lint))


def problems(options: Options) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Everything that would stop a contest's build, and its warnings."""
    errors: list[Diagnostic] = []
    try:
        try:
            bundle = build(options, "stop")
        except LintError as refusal:
            errors += refusal.diagnostics
            bundle = build(options)
        check_size(options, bundle.text)
    except BuildError as refusal:
        return errors + refusal.diagnostics, []
    return errors, bundle.warnings


def _build(options: Options, lint: Lint) -> Bundle:
    shaken = analyse(options)
    program = shaken.program
    warnings = _findings(program, lint) + _warnings(shaken)
    layout = lay_out(shaken)
    original_names = _names_of_definitions(shaken)
    tree = link(shaken, layout)
    renamed = rename(tree, shaken, layout, shorten=options.level in ("min", "packed"))

    files = mapped_files(program)
    digest = build_digest(options, files)
    credits = _credits(shaken)
    preamble = [header(options.name, digest), *(f"# Includes {credit}" for credit in credits)]
    code, text = _print(tree, program, layout, preamble)
    try:
        spans = trace_spans(tree, code, program.sources, original_names)
    except (MisprintError, SyntaxError) as error:
        place = program.sources.place(getattr(error, "node", tree))
        raise does_not_compile(place, getattr(error, "msg", "it was misprinted")) from error
    check_syntax(program, code, spans)
    source_map = SourceMap(
        digest, settings_of(options), files, code, spans, renamed, checksum(text)
    )
    return Bundle(options, text, source_map, warnings, credits, shaken, layout)


def analyse(options: Options) -> Shaken:
    """Load and shake. Annotations go early, so a program that reads them is loaded again."""
    keep: KeptAnnotations = "written" if options.level == "readable" else "fields"
    shaken = shake(Program(options, partial(prepare, keep=keep)))
    if Reads.ANNOTATIONS in shaken.reflection.reads:
        shaken = shake(Program(options, partial(prepare, keep="all")))
    if shaken.unbundled.errors:
        raise BuildError(shaken.unbundled.errors)
    return shaken


def _print(
    tree: ast.Module, program: Program, layout: Layout, preamble: list[str]
) -> tuple[str, str]:
    """The code that will run, and the text to submit. They differ only when packed."""
    level, version = program.options.level, program.options.target.version
    if level == "readable":
        from onesrc.bundle.emit.readable import readable

        join_imports(tree, only_from_one_statement=True)
        return (_lines(*preamble, readable(tree, program)),) * 2
    tidy(tree)
    join_imports(tree, only_from_one_statement=False)
    notices = Notices(program)
    preamble += notices.opening(program.entry)
    if level != "packed":
        return (_lines(*preamble, minify(tree, version, notices)),) * 2
    from onesrc.bundle.emit.pack import pack

    preamble += [
        line for statement in syntax.statements(tree) for line in notices.before(statement)
    ]
    code = minify(tree, version, None)
    shadows = any(stdlib.in_standard_library(module.name) for module in layout.objects)
    return code, _lines(*preamble, pack(code, may_import_base64=not shadows))


def _lines(*pieces: str) -> str:
    first, _, rest = "".join(f"{piece}\n" for piece in pieces if piece).partition("\n")
    # Python would take a second line such as "# Huffman coding: ..." for the name of an encoding.
    gap = "\n" if CODING_LINE.match(rest) else ""
    return f"{first}\n{gap}{rest}"


def _findings(program: Program, lint: Lint) -> list[Diagnostic]:
    if lint == "skip":
        return []
    options = program.options
    folder = options.workspace.root if options.workspace else options.entry.parent
    findings = ruff.findings(
        {source.path: source.text for source in users_sources(program)}, folder
    )
    if findings and lint == "stop":
        raise LintError(findings)
    return findings


class LintError(BuildError):
    def __str__(self) -> str:
        return (
            f"{super().__str__()}\nruff's findings stop the build; correct them, or use --no-lint"
        )


def _warnings(shaken: Shaken) -> list[Diagnostic]:
    options = shaken.program.options
    warnings = sorted(
        {*shaken.unbundled.warnings, *library_warnings(shaken.program, shaken.unbundled)}
    )
    if options.target.forbids_obfuscation and options.level in ("min", "packed"):
        cause = f"{options.target.name} forbids obfuscation, and `{options.level}` may count as it"
        warnings.append(
            Diagnostic(Place(options.entry), "obfuscation", cause, "use --level compact")
        )
    return warnings


def _names_of_definitions(shaken: Shaken) -> Mapping[ast.AST, str]:
    nodes = (node for part in shaken.live for node in part.nodes)
    return {node: node.name for node in nodes if isinstance(node, syntax.Definition)}


def _credits(shaken: Shaken) -> list[str]:
    libraries = (
        module.location.library for module in shaken.reachable if shaken.live_parts(module)
    )
    return sorted({library.credit for library in libraries if library})


def mapped_files(program: Program) -> list[MappedFile]:
    names = {module.source: module.name for module in program.modules.values()}
    return [
        MappedFile(str(source.path), names[source], source.text) for source in program.sources.files
    ]
