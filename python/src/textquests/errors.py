class TextQuestsError(Exception):
    """Anything that this package raises of its own."""


class ConnectionLost(TextQuestsError):
    """The server cannot be reached, or has gone."""


class ServerError(TextQuestsError):
    """The server refused a message. `code` is the protocol's, such as "VALIDATION_ERROR"."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code
