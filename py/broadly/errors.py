"""Errors whose message is written for the user. Anything else that is raised is a bug."""


class BroadlyError(ValueError):
    """Something the user can put right; the message says what."""


class InputError(BroadlyError):
    """Text, an option or a file of pairs that cannot be used."""


class DataFileError(BroadlyError):
    """A table or another data file that is missing, damaged, oversized or of the wrong kind."""
