from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onesrc.cli.shared import complete_target, note, warn
from onesrc.errors import OnesrcError
from onesrc.workspace.text import shown, terminal_safe

if TYPE_CHECKING:
    from onesrc.scaffold.companion import PostedProblem

DEFAULT_PORT = 10043  # One of those that the extension posts to without being configured.


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The port, on loopback only. 0 picks a free one.",
)
@click.option(
    "--target",
    metavar="NAME",
    shell_complete=complete_target,
    help="The judge to submit to, if not the one that the page's address suggests.",
)
@click.option("--once", is_flag=True, help="Stop after one problem, or one whole contest.")
def command(port: int, target: str | None, once: bool) -> None:
    """Receive problems from the Competitive Companion browser extension.

    Each becomes a contest with its samples and limits, your template as its solution, and the
    target that [sites] in onesrc.toml gives its site. Nothing of yours is overwritten: a problem
    sent again, from any of its addresses, only gains the samples that it lacks.

    \b
    Examples:
      onesrc listen
      onesrc listen --once --target atcoder-pypy
    """
    from onesrc.scaffold.receive import check_ready
    from onesrc.scaffold.server import LOOPBACK, Inbox

    check_ready(Path.cwd(), target)
    arrived: Counter[str] = Counter()
    all_saved = True
    with Inbox(port) as inbox:
        note(f"Listening on {LOOPBACK}:{inbox.port}. Click the extension's button; Ctrl-C stops.")
        for delivery in inbox:
            problem = delivery.problem
            if problem is None:
                warn(f"ignored a request: {delivery.refusal}")
                continue
            saved = _save(problem, target)
            delivery.answer(saved)
            all_saved &= saved
            arrived[problem.batch] += 1
            if once and arrived[problem.batch] >= problem.batch_size:
                raise SystemExit(0 if all_saved else 1)


def _save(problem: "PostedProblem", target: str | None) -> bool:
    from onesrc.scaffold.receive import receive

    try:
        received = receive(Path.cwd(), problem, target)
    except (OnesrcError, OSError) as error:
        warn(f"could not save {problem.title!r}: {error}")
        return False
    contest, count = received.contest, received.samples_added
    samples = f"{count} {'' if received.is_new else 'new '}sample{'s' * (count != 1)}"
    limits = f"{contest.time_ms} ms, {contest.memory_mb} MB, {contest.target.name}"
    click.echo(terminal_safe(f"{contest.name}: {samples}, {limits}; edit {shown(contest.entry)}"))
    if contest.target.name != received.target.name:
        change = f'set target = "{received.target.name}" in its contest.toml to change it'
        warn(f"{contest.name} keeps its target, {contest.target.name}; {change}")
    page = {"time_ms": problem.time_ms, "memory_mb": problem.memory_mb}
    for key, limit in page.items():
        if limit and limit != getattr(contest, key):
            warn(f"{contest.name} keeps its own limit; the page's is {key} = {limit}")
    if problem.interactive and not contest.interactor:
        warn(f"{contest.name} is interactive: name an interactor in its contest.toml to test it")
    if problem.uses_files:
        warn(f"{contest.name} reads or writes named files; onesrc judges on stdin and stdout")
    return True
