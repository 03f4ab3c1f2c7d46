"""The one error that is meant for the organizer's eyes."""


class Refusal(Exception):
    """Something was not done and nothing changed. Each reason is a plain sentence."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = reasons
