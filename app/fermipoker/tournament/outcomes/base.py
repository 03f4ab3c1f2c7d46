"""An outcome records what was decided, so a better algorithm never rewrites an old evening."""

from typing import ClassVar

from msgspec import Struct

from fermipoker.tournament.event import Event


class Outcome(Struct, frozen=True, tag=True, tag_field="kind"):
    # Undo skips a lasting outcome, which must therefore cope with anything else being undone.
    lasting: ClassVar[bool] = False
    # Once cards are shown or printed, no undo may put other questions under their numbers.
    fixes_deck: ClassVar[bool] = False
    # What it rests on binds no undo, but every redo, even its own actor's.
    bars_only_redo: ClassVar[bool] = False

    def apply(self, event: Event) -> None:
        raise NotImplementedError

    def apply_undone(self, event: Event) -> None:
        """What remains of it once it has been undone."""

    def rests_on(self, event: Event) -> object:
        """Facts about the event before this. Another actor's undo is refused if it changes them."""
        return None
