"""`hexmecha serve`."""

import click


@click.command("serve")
def serve() -> None:
    raise NotImplementedError
