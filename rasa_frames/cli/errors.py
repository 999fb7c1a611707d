"""How a command ends on bad input."""

import click


class InputError(click.ClickException):
    """Exits with 2, since 1 means that a check failed."""

    exit_code = 2
