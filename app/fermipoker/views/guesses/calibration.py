"""How well a player or a group estimated, and how little a few guesses prove."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import fmean, median, stdev

from msgspec import Struct

from fermipoker.rules.scoring import decades
from fermipoker.tournament.event import Event
from fermipoker.tournament.formats.base import numbered
from fermipoker.tournament.names import sort_key
from fermipoker.tournament.records import Guess, by_player
from fermipoker.tournament.results.blanks import blanks
from fermipoker.tournament.results.estimates import all_guesses, held, points_for, scored_guesses
from fermipoker.views.guesses.figures import points_text
from fermipoker.views.secrecy import all_guesses_are_open
from fermipoker_words.messages import Message, tr
from fermipoker_words.phrases import listed, percent, quoted

EVERYBODY, NO_GROUP = Message("Everybody"), Message("No group")
_BEST = Message("{names} is the best estimator", "{names} are the best estimators")
ENOUGH_GUESSES = 30
_Z = 1.96  # for 95% confidence


class Calibration(Struct, frozen=True):
    guesses: int
    held: int
    too_low: int
    too_high: int
    points: float | None  # the average of those that have any
    width: float | None  # the median range, in factors of ten

    @property
    def held_range(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share that would hold in the long run."""
        total = self.guesses + _Z**2
        centre = (self.held + _Z**2 / 2) / total
        spread = self.held * (self.guesses - self.held) / (self.guesses or 1) + _Z**2 / 4
        margin = _Z * sqrt(spread) / total
        return max(0.0, centre - margin), min(1.0, centre + margin)

    @property
    def summary(self) -> str:
        if not self.guesses:
            return tr("No guess has been answered yet.")
        if self.points is None:
            return tr(
                "{held} of {count} guess held the answer.",
                "{held} of {count} guesses held the answer.",
                held=self.held,
                count=self.guesses,
            )
        return tr(
            "{held} of {count} guess held the answer, for {points} points on average.",
            "{held} of {count} guesses held the answer, for {points} points on average.",
            held=self.held,
            count=self.guesses,
            points=points_text(self.points),
        )

    @property
    def caution(self) -> str:
        if not 0 < self.guesses < ENOUGH_GUESSES:
            return ""
        low, high = self.held_range
        return tr(
            "So few guesses prove little: in the long run, anything from {low} to {high} of them "
            "might hold.",
            low=percent(low),
            high=percent(high),
        )


def calibration(guesses: Iterable[Guess]) -> Calibration:
    all_of = list(guesses)
    scored = [points for points in map(points_for, all_of) if points is not None]
    widths = [decades(guess.high / guess.low) for guess in all_of if guess.low > 0]
    return Calibration(
        guesses=len(all_of),
        held=sum(map(held, all_of)),
        too_low=sum(guess.high < guess.answer for guess in all_of),
        too_high=sum(guess.low > guess.answer for guess in all_of),
        points=fmean(scored) if scored else None,
        width=median(widths) if widths else None,
    )


def calibration_by_group(event: Event) -> dict[str, Calibration]:
    """Each group, and then everybody. Empty until the event is over: a group may be one player."""
    players = event.players if all_guesses_are_open(event) else ()
    guesses = [guess for player in players for guess in scored_guesses(event, player.id)]
    groups: dict[str, list[Guess]] = defaultdict(list)
    own_rows = (EVERYBODY(), NO_GROUP())
    for guess in guesses:
        group = event.players[guess.player].group
        groups[quoted([group]) if group in own_rows else group or NO_GROUP()].append(guess)
    named = sorted(groups, key=lambda group: (group == NO_GROUP(), sort_key(group)))
    found = {group: calibration(groups[group]) for group in named} if named[1:] else {}
    return found | {EVERYBODY(): calibration(guesses)} if guesses else {}


class Estimator(Struct, frozen=True):
    player: int
    place: int | None  # None with too few guesses to be placed
    record: Calibration
    scores: tuple[int, ...]  # with those of the blanks
    blanks: int

    @property
    def points(self) -> int:
        return round(fmean(self.scores))


def estimators(event: Event) -> list[Estimator]:
    """By average points, once the event is over. Before that they would tell of folded guesses.

    A place takes half as many questions as anybody had, so that one lucky guess doesn't win.
    """
    made = all_guesses(event) if all_guesses_are_open(event) else []
    guesses, left_blank = by_player(made), blanks(event, made)
    scores = {
        player: tuple(points for points in map(points_for, own) if points is not None)
        + tuple(blank.points for blank in left_blank[player])
        for player, own in guesses.items()
    }
    most = max(map(len, scores.values()), default=0)
    rank = {p: (2 * len(own) < most, -round(fmean(own))) for p, own in scores.items() if own}
    places = numbered({player: one for player, one in rank.items() if not one[0]})
    return [
        Estimator(p, places.get(p), calibration(guesses[p]), scores[p], len(left_blank[p]))
        for p in sorted(rank, key=lambda p: (rank[p], sort_key(event.name(p))))
    ]


class BestEstimator(Struct, frozen=True):
    players: tuple[int, ...]  # several if they tie
    points: int  # on average
    headline: str
    basis: str
    caution: str


def best_estimator(event: Event, names: dict[int, str] | None = None) -> BestEstimator | None:
    """None until the event is over, and unless two players can be compared."""
    placed = [one for one in estimators(event) if one.place]
    if len(placed) < 2 or event.estimates.points:  # where guesses give the places, it is the winner
        return None
    best = [one for one in placed if one.place == 1]
    first, points = best[0], best[0].points
    who = listed((names[one.player] if names else event.name(one.player) for one in best), most=4)
    headline = _BEST(count=len(best), names=who)
    basis = first.record.summary
    if best[1:]:
        basis = tr("Each has {points} points on average.", points=points_text(points))
    elif first.blanks:
        basis = tr("{points} points on average, blanks included.", points=points_text(points))
    close = sum(not _clearly_ahead(first.scores, other.scores) for other in placed[1:])
    if close:
        # Translators: {guesses} is as in "6 guesses".
        caution = tr(
            "With {guesses}, luck plays a large part: {count} other player could well be as good.",
            "With {guesses}, luck plays a large part: {count} other players could well be as good.",
            guesses=tr("{count} guess", "{count} guesses", count=first.record.guesses),
            count=close,
        )
    else:
        caution = tr(
            "That is a clear lead, but it rests on only {count} guess.",
            "That is a clear lead, but it rests on only {count} guesses.",
            count=first.record.guesses,
        )
    return BestEstimator(tuple(one.player for one in best), points, headline, basis, caution)


def _clearly_ahead(first: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """By more than twice the standard error, which fewer than five guesses can't tell."""
    if min(len(first), len(other)) < 5:
        return False
    error = sqrt(stdev(first) ** 2 / len(first) + stdev(other) ** 2 / len(other))
    return fmean(first) - fmean(other) > _Z * error
