"""How a command ends on bad input."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


class InputError(click.ClickException):
    """Exits with 2, since 1 means that a check failed."""

    exit_code = 2


@contextmanager
def input_errors(*kinds: type[Exception]) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        raise InputError(str(error)) from error
