"""The results in words: each row, the groups, the podium, and what must be said of them."""

from msgspec import Struct

from fermipoker.rules.numbers.spelling import with_unit
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import format_of
from fermipoker.tournament.players import Status
from fermipoker.tournament.results.standings import (
    Standing,
    final_chips,
    group_standings,
    standings,
)
from fermipoker.tournament.rounds import PlayOff
from fermipoker.views.count import accepted_miscounts
from fermipoker.views.leaders import leaders
from fermipoker.views.names import Names
from fermipoker_words.locales import Locale
from fermipoker_words.messages import Message, figure, tr
from fermipoker_words.phrases import listed, ordinal, percent

GROUP_RULE = Message(
    "A group's score is the share of their rivals that its players beat, on average, so a large "
    "group has no advantage."
)
PLAY_OFF_RULE = Message("No hints: each writes one guess, and the best guess wins.")
PODIUM_PLACES = 3
HELD = Message("The results are coming")


class PodiumStep(Struct, frozen=True):
    """What one press of the host's key announces."""

    place: int
    table: int  # 0 unless each table has its own winner
    rows: tuple[Standing, ...]

    @property
    def title(self) -> str:
        return tr("Table {table}", table=self.table) if self.table else ordinal(self.place)


def place_text(standing: Standing, *, tell_shared: bool = True) -> str:
    """As in "3rd", "3rd (shared)" or "1st at table 2". Empty while they are still in."""
    if standing.place is None:
        return ""
    place = ordinal(standing.place)
    if standing.table:
        place = tr("{place} at table {table}", place=place, table=standing.table)
    return tr("{place} (shared)", place=place) if standing.shared and tell_shared else place


def ending_text(event: Event, standing: Standing) -> str:
    """How their game ended, as in "1,625 chips", "4,200 points" or "out at minute 12"."""
    player, gone = standing.player, event.exits.get(standing.player.id)
    if standing.points is not None:
        points = tr("{count} point", "{count} points", count=standing.points)
        return tr("{points}, left early", points=points) if gone else points
    if gone is None:
        if (chips := final_chips(event, player)) is not None:
            return tr("{count} chip", "{count} chips", count=chips)
        if not format_of(event).eliminates:
            return ""
        alone = standing.place == 1 and not standing.shared
        return tr("won every chip") if alone else tr("still in")
    minute = int(gone.second // 60)
    if player.status is Status.LEFT:
        return tr("left at minute {minute}", minute=minute)
    if format_of(event).has_rounds:
        if gone.round == event.round.number and format_of(event).is_last_round(event):
            return tr("out at the final table")
        if gone.place:
            return tr(
                "{place} at table {table} in round {round}",
                place=ordinal(gone.place),
                table=gone.seat.table,
                round=gone.round,
            )
        return tr("out in round {round}", round=gone.round)
    if gone.question:  # which is why some of them share a place
        return tr("out on question {question}", question=gone.question)
    return tr("out at minute {minute}", minute=minute)


def result_notes(event: Event, names: Names) -> list[str]:
    """Counts that did not add up, and play-offs."""
    played = (play_off for play_off in event.ending.play_offs if play_off.ranks)
    return [
        *accepted_miscounts(event),
        *(play_off_result(one, names, event.settings.locale) for one in played),
    ]


def play_off_answer(event: Event) -> str:
    """Of the last play-off. It names nobody, so it needn't wait for the places."""
    if not event.ending.play_offs or event.ending.open_play_off:
        return ""
    question = event.ending.play_offs[-1].question
    answer = with_unit(question.answer, question.unit, event.settings.locale)
    return tr("The answer to the play-off question was {answer}.", answer=answer)


def play_off_result(play_off: PlayOff, names: Names, locale: Locale) -> str:
    ranks = play_off.ranks or {}
    answer = with_unit(play_off.question.answer, play_off.question.unit, locale)
    best = [names[player] for player in play_off.players if ranks.get(player) == 0]
    others = [names[player] for player in play_off.players if ranks.get(player)]
    if not others:
        return tr(
            "{names} drew a play-off question, whose answer was {answer}.",
            context="drew: neither won",
            names=listed(best),
            answer=answer,
        )
    return tr(
        "{winners} beat {losers} in a play-off question, whose answer was {answer}.",
        "{winners} beat {losers} in a play-off question, whose answer was {answer}.",
        count=len(best),
        winners=listed(best),
        losers=listed(others),
        answer=answer,
    )


def group_rows(event: Event) -> list[tuple[str, str, str, str]]:
    """Place, group, players and score."""
    return [
        (ordinal(group.place), group.name, figure(group.players), percent(group.score / 100))
        for group in group_standings(event)
    ]


def podium_steps(event: Event) -> list[PodiumStep]:
    """In the order of announcing: third to first, or each table's winners in turn."""
    if event.phase is not Phase.FINISHED:
        return []
    rows = (
        leaders(event) if format_of(event).names_leaders_only else standings(event, PODIUM_PLACES)
    )
    by_table = len({row.table for row in rows}) > 1
    steps: dict[tuple[int, int], list[Standing]] = {}
    for row in rows:
        if row.place and row.place <= (1 if by_table else PODIUM_PLACES):
            steps.setdefault((-row.place, (row.table or 0) if by_table else 0), []).append(row)
    return [PodiumStep(-place, table, tuple(at)) for (place, table), at in sorted(steps.items())]
