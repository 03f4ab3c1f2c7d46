"""The ante or the blinds, in words."""

from msgspec import Struct

from fermipoker.tournament.event import Event, Phase
from fermipoker.views.end_time import is_last_question
from fermipoker_words.messages import Message, figure, tr

_ANTE, _BLINDS = Message("Ante {amount}"), Message("Blinds {amount}")


class Stake(Struct, frozen=True):
    ante: int  # with blinds, the big one
    blinds: bool

    @property
    def title(self) -> str:
        return tr("Blinds") if self.blinds else tr("Ante")

    @property
    def next_title(self) -> str:
        return tr("Next blinds") if self.blinds else tr("Next ante")

    @property
    def amount(self) -> str:
        """As in "50" or "25/50"."""
        return f"{figure(self.ante // 2)}/{figure(self.ante)}" if self.blinds else figure(self.ante)

    @property
    def heading(self) -> str:
        """As in "Ante 50" or "Blinds 25/50"."""
        return (_BLINDS if self.blinds else _ANTE)(amount=self.amount)

    @property
    def phrase(self) -> str:
        """The heading, for after a colon or a dot."""
        if self.blinds:
            return tr("blinds {amount}", amount=self.amount)
        return tr("ante {amount}", amount=self.amount)

    @property
    def who_pays(self) -> str:
        if self.blinds:
            return tr("The blinds are paid before the question is shown.")
        return tr("Everybody pays before the question is shown.")

    @property
    def for_practice(self) -> str:
        if self.blinds:
            return tr("Pay the blinds of {amount}.", amount=self.amount)
        return tr("Everybody pays {amount}.", amount=self.amount)


def stake(event: Event, ante: int | None = None) -> Stake:
    """The stake for `ante`, by default the current level's."""
    return Stake(event.ante if ante is None else ante, event.settings.variants.blinds)


def stake_if_any(event: Event, ante: int | None = None) -> Stake | None:
    """As `stake`, for what every format shows. None where nothing is paid."""
    return stake(event, ante) if event.ante else None


def next_stake(event: Event) -> Stake | None:
    """None where no question will be played for it."""
    is_over = event.phase in (Phase.COUNT, Phase.FINISHED) or is_last_question(event)
    return None if is_over or event.next_ante is None else stake(event, event.next_ante)
