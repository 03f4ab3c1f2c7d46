"""The few answers that an event begins with, and from which its other defaults follow."""

import datetime
from typing import TYPE_CHECKING, NamedTuple

from fermipoker.planning.schedule.durations import QUESTION_MINUTES
from fermipoker.tournament.choices import (
    UNTITLED,
    USUAL_SEATS,
    DeckSharing,
    Delivery,
    Format,
    FormatPlan,
    Gathering,
    Pace,
    tables_needed,
)
from fermipoker.tournament.title import dated_title
from fermipoker.views.formats import suggest_format
from fermipoker_words.locales import ENGLISH, Locale
from fermipoker_words.messages import tr

if TYPE_CHECKING:
    from fermipoker.tournament.settings import Settings

DAY = 24 * 60
USUAL_MINUTES, LONGEST_MINUTES = 120, 240  # of an evening whose beginning has not been given
_SURELY_ENOUGH = 150  # questions
_USABLE_SHARE = 0.8  # the others would give one away


class Arrangements(NamedTuple):
    """The answers as the organizer gives them. The event keeps them in its Settings."""

    title: str = ""  # empty: named after its date
    date: datetime.date | None = None
    begins: datetime.time | None = None
    ends: datetime.time | None = None
    venue: str = ""
    link: str = ""
    expected_players: int = 0  # 0: as many as are listed
    delivery: Delivery = Delivery.PAPER
    together: bool = False  # whether paper or phones wait for the host, as the big screen does
    shared_deck: bool = False  # whether all tables have the same questions, at their own pace
    real_chips: bool = True
    format: Format | None = None  # None: the one that is suggested
    host_plays: bool = True
    gathering: Gathering = Gathering.PAPER
    locale: Locale = ENGLISH

    @property
    def full_title(self) -> str:
        return self.title or dated_title(self.date, self.locale)

    @property
    def minutes(self) -> int | None:
        """The time in the room. An end before the beginning is on the next day."""
        if self.begins is None or self.ends is None:
            return None
        return (minute_of_day(self.ends) - minute_of_day(self.begins)) % DAY

    @property
    def has_chips(self) -> bool:
        return self.fitted_format().format.has_chips

    @property
    def plays_together(self) -> bool:
        return self.together or self.delivery is Delivery.SCREEN

    @property
    def deliveries(self) -> list[Delivery]:
        """The ways of asking that can be played. Bets on the screen need questions there too."""
        if not self.has_chips:
            return [Delivery.SCREEN]
        return [way for way in Delivery if self.real_chips or way is not Delivery.PAPER]

    @property
    def gatherings(self) -> list[Gathering]:
        """The ways of guessing that can be played. A lone table can also use the laptop."""
        if not self.has_chips:
            return [Gathering.PHONES, Gathering.PAPER]
        alone = self.expected_players <= USUAL_SEATS
        if not self.real_chips and (self.delivery is Delivery.PHONES or not alone):
            return [Gathering.DEVICE, Gathering.PHONES]
        unseen = self.delivery is Delivery.PAPER and not self.together
        return [Gathering.PAPER] if unseen and not alone else list(Gathering)

    def playable(self) -> "Arrangements":
        """With another way of asking or of guessing, where the rest of the answers rule one out."""
        new = self
        if new.delivery not in new.deliveries:
            new = new._replace(delivery=new.deliveries[0], together=False)
        if new.gathering not in new.gatherings:
            new = new._replace(gathering=new.gatherings[0])
        return new

    def fitted_format(self, listed: int = 0) -> FormatPlan:
        """The chosen format, or else the suggested one, fitted to the head count and the time."""
        return suggest_format(
            max(self.expected_players, listed), self.minutes, self.format, self.real_chips
        )

    def with_beginning(self, now: datetime.datetime) -> "Arrangements":
        """Fills in a likely beginning, since an end alone does not say how long there is."""
        if self.begins is not None or self.ends is None:
            return self
        end, present = minute_of_day(self.ends), minute_of_day(now.time())
        is_near = self.date in (None, now.date()) and 0 < (end - present) % DAY <= LONGEST_MINUTES
        return self._replace(begins=time_of_day(likely_beginning(present, end, is_near=is_near)))


def arrangements_of(settings: "Settings") -> Arrangements:
    date = datetime.date.fromisoformat(settings.date) if settings.date else None
    together, stop = settings.pace is Pace.TOGETHER, settings.hard_stop
    delivery = settings.delivery
    return Arrangements(
        title="" if settings.title == UNTITLED else settings.title,
        date=date,
        begins=None if settings.begins is None else time_of_day(settings.begins),
        ends=None if stop is None else datetime.datetime.fromtimestamp(stop).time(),
        venue=settings.venue,
        locale=settings.locale,
        link=settings.link,
        expected_players=settings.expected_players,
        delivery=delivery,
        together=together and delivery is not Delivery.SCREEN,
        shared_deck=settings.decks is DeckSharing.SHARED,
        real_chips=settings.real_chips,
        format=settings.format,
        host_plays=settings.host_plays,
        gathering=settings.gathering,
    )


def sharing_note(answers: Arrangements, listed: int) -> str:
    """A warning, if by a rough reckoning the built-in questions won't fill every table's deck."""
    tables = tables_needed(max(answers.expected_players, listed))
    each = (answers.minutes or USUAL_MINUTES) / QUESTION_MINUTES
    if tables * each < _SURELY_ENOUGH:
        return ""
    from fermipoker.exchange.pack import built_in_questions  # which takes time to load

    merging = answers.fitted_format(listed).format.merges  # tables that close need fewer
    if tables * each < (1 if merging else _USABLE_SHARE) * len(built_in_questions()):
        return ""
    return tr(
        "The built-in questions are too few for {tables} decks: tables far apart may share.",
        tables=tables,
    )


def likely_beginning(now: int, end: int, *, is_near: bool) -> int:
    """In minutes of the day: now if the end is near, or else two hours before it."""
    soon = -(-now // 5) * 5 if (end - now) % DAY > 5 else now  # never rounded up past the end
    return (soon if is_near else end - USUAL_MINUTES) % DAY


def minute_of_day(when: datetime.time) -> int:
    return 60 * when.hour + when.minute


def time_of_day(minute: int) -> datetime.time:
    return datetime.time(*divmod(minute, 60))
