import json

from click.testing import CliRunner

from game.cli import main


def run(*words, typed=""):
    return CliRunner().invoke(main, [str(word) for word in words], input=typed, catch_exceptions=False)


def lines(*words, typed=""):
    result = run(*words, typed=typed)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
