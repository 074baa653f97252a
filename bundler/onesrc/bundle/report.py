"""Explain a bundle: what each module costs, and why each definition is still there."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from onesrc.bundle.base import syntax
from onesrc.bundle.maps.sourcemap import SourceMap
from onesrc.bundle.shake.parts import Part

if TYPE_CHECKING:
    from onesrc.bundle.build import Bundle

_ADDED_BY_ONESRC = "(onesrc)"  # The first line, comments and helper code.


def bytes_per_module(source_map: SourceMap) -> dict[str, int]:
    """Largest first. They add up to the code's size, before any packing."""
    lines = source_map.code.encode().splitlines(keepends=True)
    owners = [_ADDED_BY_ONESRC] * len(lines)
    for span in source_map.spans:  # A span inside another comes later, and so overrules it.
        if span.file >= 0:
            count = span.end_line - span.line + 1
            owners[span.line - 1 : span.end_line] = [source_map.files[span.file].module] * count
    sizes = Counter[str]()
    for owner, line in zip(owners, lines, strict=True):
        sizes[owner] += len(line)
    return dict(sizes.most_common())


def _first_user(needed_by: Mapping[Part, Part | None], part: Part) -> Part | None:
    """Look through imports to the code that needs them. Imports may need each other in a circle."""
    user, seen = needed_by[part], {part}
    while user and user.alias and user not in seen and needed_by.get(user):
        seen.add(user)
        user = needed_by[user]
    return user


def kept_definitions(bundle: "Bundle") -> Iterator[tuple[str, str, str]]:
    """The module, the name and the reason, for each top-level definition that was kept."""
    shaken = bundle.shaken

    def names(part: Part) -> str:
        return ", ".join(symbol.name for symbol in shaken.parts.binds(part)[:3])

    for module in shaken.reachable:
        for part in shaken.live_parts(module):
            if (
                part.alias
                or not isinstance(part.statement, syntax.Definition | ast.Assign)
                or not names(part)
            ):
                continue
            user = _first_user(shaken.live, part)
            if user is None:
                reason = "running it has an effect"
            else:
                named = isinstance(user.statement, syntax.Definition)
                who = f"{names(user)} at " if named else ""
                how = "reachable by reflection from" if module in shaken.exposed else "used by"
                reason = f"{how} {who}{shaken.program.sources.place(user.node)}"
            yield module.name, names(part), reason


def report_lines(bundle: "Bundle") -> list[str]:
    sizes = bytes_per_module(bundle.source_map)
    objects = {module.name: reason for module, reason in bundle.layout.objects.items()}
    kept: dict[str, list[str]] = {}
    for module, name, reason in kept_definitions(bundle):
        kept.setdefault(module, []).append(f"{'':12}{name}: {reason}")
    lines = [f"{'bytes':>8}  module"]
    for module, size in sizes.items():
        title = bundle.options.entry.name if module == "__main__" else module
        lines.append(
            f"{size:8,}  {title}"
            + (f"  (a module object: {objects[module]})" if module in objects else "")
        )
        lines += kept.get(module, ())
    return lines + (bundle.optimized.lines() if bundle.optimized else [])


def summary(bundle: "Bundle", path: Path, with_report: bool) -> dict[str, Any]:
    target = bundle.options.target
    fields: dict[str, Any] = {
        **bundle.source_map.settings,
        "path": str(path),
        "hash": bundle.source_map.digest,
        "size": target.measure(bundle.text),
        "limit": target.size_limit,
        "unit": target.size_unit,
        "inlined": bundle.credits,
        "warnings": list(map(str, bundle.warnings)),
    }
    if with_report:
        fields["bytes"] = bytes_per_module(bundle.source_map)
        fields["module_objects"] = {
            module.name: why for module, why in bundle.layout.objects.items()
        }
        fields["kept"] = [
            dict(zip(("module", "name", "reason"), row, strict=True))
            for row in kept_definitions(bundle)
        ]
        if bundle.optimized:
            fields["optimized"] = bundle.optimized.summary()
    return fields
