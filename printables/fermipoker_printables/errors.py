"""Why a PDF was not made."""


class PrintError(Exception):
    """Its message is in plain sentences, for the organizer."""


class Cancelled(PrintError):
    def __init__(self) -> None:
        super().__init__("Printing was cancelled.")
