"""Errors that the user can put right. Each message is one line: the cause and the remedy."""

from pydantic import ValidationError


class InputError(ValueError):
    """Something handed to us cannot be used."""


class PictureError(InputError):
    """The bytes are not a whole picture."""


class PictureTooLargeError(PictureError):
    """The picture's header declares more pixels than we decode."""


class BundleError(InputError):
    """A model bundle is missing, damaged or too new."""


def first_problem(error: ValidationError) -> str:
    """One line out of pydantic's many."""
    problem = error.errors()[0]
    where = ".".join(map(str, problem["loc"]))
    return f"{where}: {problem['msg']}" if where else problem["msg"]
