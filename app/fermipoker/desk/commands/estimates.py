"""In Estimates: signing oneself in, and typing in the totals of those who play on paper."""

from collections.abc import Iterator

from fermipoker import limits
from fermipoker.desk.commands import checks
from fermipoker.desk.commands.base import Change, Command
from fermipoker.desk.commands.players import AddPlayers, CheckIn, name_faults, room_for
from fermipoker.rules.scoring import FULL_POINTS, LEAST_POINTS
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.log.labels import named
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.estimates import SignedIn, TotalTyped
from fermipoker.tournament.outcomes.links import NameTaken
from fermipoker.tournament.outcomes.players import SignedUp
from fermipoker.tournament.players import TEAM, Player, Status, tidy
from fermipoker_words.messages import tr


class SignIn(Command, frozen=True):
    """A device gives its own name, or the two of a team. A listed name is taken, not doubled."""

    name: str
    partner: str = ""
    group: str = ""

    def objections(self, event: Event) -> Iterator[str]:
        listed = self._listed(event)
        if not event.settings.takes_sign_ins or event.phase not in (Phase.BEFORE, Phase.PLAY):
            yield tr("Signing in is closed. Ask the host.")
        elif max(map(len, (self.name, self.partner, self.group))) > limits.SIGN_IN_LENGTH:
            yield tr(
                "A name or group can have {most} characters at most.", most=limits.SIGN_IN_LENGTH
            )
        elif not tidy(self.name):
            yield tr("Type your name.")
        elif listed and listed.id in event.links.taken:
            yield tr("Somebody has that name. Add a letter of your surname, or choose it below.")
        elif not listed and len(event.players) >= limits.SIGN_INS:
            yield tr("No more than {most} players can sign themselves in.", most=limits.SIGN_INS)
        elif not listed or listed.status is Status.EXPECTED:
            yield from self._arrival(event).objections(event)

    def decide(self, event: Event) -> Change:
        player, outcomes, listed = self.player(event), list[Outcome](), self._listed(event)
        if not listed or listed.status is Status.EXPECTED:
            arrival = self._arrival(event).decide(event).outcomes
            outcomes += (SignedIn(o.entrants) if isinstance(o, SignedUp) else o for o in arrival)
        return Change(named("sign_in"), [*outcomes, NameTaken(player)], [player])

    def player(self, event: Event) -> int:
        """Who they are, or will be."""
        return listed.id if (listed := self._listed(event)) else event.next_id

    @property
    def _full_name(self) -> str:
        return TEAM.join(filter(None, map(tidy, (self.name, self.partner))))

    def _listed(self, event: Event) -> Player | None:
        name, group = self._full_name.casefold(), tidy(self.group).casefold()
        same = (p for p in event.players if p.name.casefold() == name)
        fitting = (p for p in same if not (group and p.group) or p.group.casefold() == group)
        return min(fitting, key=lambda player: player.id in event.links.taken, default=None)

    def _arrival(self, event: Event) -> AddPlayers | CheckIn:
        if listed := self._listed(event):
            return CheckIn((listed.id,))
        return AddPlayers(((self._full_name, self.group),))


class TypeTotal(Command, frozen=True):
    """For a player, or for the name on a sheet that nobody has listed. None strikes it out."""

    who: int | str
    points: int | None

    def objections(self, event: Event) -> Iterator[str]:
        yield from checks.only_without_chips(event)
        yield from checks.only_in(event, Phase.PLAY, Phase.COUNT)
        if isinstance(self.who, str):
            yield from name_faults(self.who, "")
            yield from room_for(event, 1)
        else:
            yield from checks.known(event, [self.who])
        played = len(event.estimates.points)
        least, most = LEAST_POINTS * played, FULL_POINTS * played
        if self.points is not None and not least <= self.points <= most:
            yield tr(
                "With the questions played so far, a total is from {least} to {most}.",
                least=least,
                most=most,
            )

    def decide(self, event: Event) -> Change:
        if isinstance(self.who, str):
            arrival = AddPlayers(((self.who, ""),)).decide(event)
        elif event.players[self.who].status is Status.EXPECTED:
            arrival = CheckIn((self.who,)).decide(event)
        else:
            arrival = Change(None, [], [self.who])
        total = TotalTyped(arrival.players[0], self.points)
        return Change(named("total"), [*arrival.outcomes, total], arrival.players)
