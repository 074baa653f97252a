import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from onesrc.cli.judging import json_option, load_judge, prints_to_stderr
from onesrc.cli.shared import complete_contest
from onesrc.errors import InputError
from onesrc.workspace import find_workspace
from onesrc.workspace.encoding import decode_text
from onesrc.workspace.text import terminal_safe

_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


@click.command()
@click.argument("contest", shell_complete=complete_contest)
@click.argument("input_file", metavar="IN", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("output_file", metavar="OUT", type=_FILE)
@json_option
def command(contest: str, input_file: Path, output_file: Path, as_json: bool) -> None:
    """Print `Score = N` for an output. An invalid one prints the reason and exits with 1.

    OUT may be - for stdin. Where outputs are only right or wrong, a right one scores 1.

    \b
    Example:
      onesrc score ahc063 in.txt out.txt
    """
    from onesrc.judge import StoredCase
    from onesrc.rules import Invalid

    judge = load_judge(find_workspace().contest(contest))
    stored = StoredCase(input_file.stem, input_file, judge.contest.comparison == "exact")
    case = stored.read()
    answer = stored.answer_path
    if judge.referee or (answer and answer.resolve() == output_file.resolve()):
        case = replace(case, expected=None)  # An output beside its input must not vouch for itself.
    with prints_to_stderr():
        score = judge.score(case, _read_output(output_file, judge.contest.output_mb))
    if score is None and (judge.contest.kind != "batch" or not judge.can_check(case)):
        raise InputError(
            f"nothing can judge an output of {contest} from files alone; "
            "that takes a referee, a checker, a vis tool or an expected output"
        )
    if isinstance(score, Invalid):
        failure = {"score": None, "error": str(score), "move": score.move}
        click.echo(json.dumps(failure) if as_json else f"Invalid: {terminal_safe(str(score))}")
        sys.exit(1)
    score = 1 if score is None else score
    success = {"score": score, "error": None, "move": None}
    click.echo(json.dumps(success) if as_json else f"Score = {score}")


def _read_output(path: Path, limit_mb: int) -> bytes:
    """Return the output as UTF-8, however it was saved. If it is not text, the judge says so."""
    with click.open_file(str(path), "rb") as file:
        data: bytes = file.read((limit_mb << 20) + 1)
    if len(data) > limit_mb << 20:
        raise InputError(f"{path} is larger than the output limit of {limit_mb} MiB")
    try:
        return decode_text(data, str(path)).encode()
    except InputError:
        return data
