"""`hexmecha print`."""

import click


@click.command("print")
def print_map() -> None:
    raise NotImplementedError
