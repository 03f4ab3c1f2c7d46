"""A table whose betting is done on the screen."""

from dataclasses import dataclass


@dataclass
class DealtTable:
    @property
    def in_hand(self) -> tuple[int, ...]:
        """The players of the hand in progress, if there is one."""
        return ()
