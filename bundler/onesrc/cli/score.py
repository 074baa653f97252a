import json
import sys
from pathlib import Path

import click

from onesrc.cli.judging import json_option, load_judge, prints_to_stderr
from onesrc.cli.shared import complete_contest
from onesrc.workspace import find_workspace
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
    from onesrc.rules import Invalid
    from onesrc.testing.score import case_for, read_output, score_output

    judge = load_judge(find_workspace().contest(contest))
    case = case_for(judge, input_file, output_file)
    with click.open_file(str(output_file), "rb") as file:
        output = read_output(judge, file, str(output_file))
    with prints_to_stderr():
        score = score_output(judge, case, output)
    if isinstance(score, Invalid):
        failure = {"score": None, "error": str(score), "move": score.move}
        click.echo(json.dumps(failure) if as_json else f"Invalid: {terminal_safe(str(score))}")
        sys.exit(1)
    success = {"score": score, "error": None, "move": None}
    click.echo(json.dumps(success) if as_json else f"Score = {score}")
