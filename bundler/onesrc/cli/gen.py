import click

from onesrc.cli.judging import SEED, prints_to_stderr, settings_option
from onesrc.cli.shared import complete_contest
from onesrc.workspace import find_workspace


@click.command()
@click.argument("contest", required=False, shell_complete=complete_contest)
@click.option("--seed", type=SEED, default=0, show_default=True, metavar="N")
@settings_option
def command(contest: str | None, seed: int, settings: dict[str, str]) -> None:
    """Print the input for a seed. For a game, that is the first player's first input.

    \b
    Example:
      onesrc gen ahc063 --seed 7 > in.txt
    """
    from onesrc.judge import Judge

    with prints_to_stderr():
        text = Judge.of(find_workspace().contest(contest), settings).generate(seed)
    click.echo(text.encode(), nl=False)
