"""Gives the event its arrangements, and with them the pace, the antes and the deck's length."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from fermipoker.desk.arrangements import Arrangements, arrangements_of, minute_of_day
from fermipoker.desk.chip_plan import antes_for
from fermipoker.desk.commands.base import NO_CHANGE, Change, Command
from fermipoker.desk.commands.settings import ChangeSettings
from fermipoker.desk.deck_length import evening_to_fit, fitted, questions_needed, wants_fitting
from fermipoker.desk.saved_presets import read_presets
from fermipoker.desk.timekeeper import next_time_of_day
from fermipoker.planning.forecasting.scenario import Scenario
from fermipoker.tournament.choices import UNTITLED, DeckSharing, Delivery, Pace
from fermipoker.tournament.event import Event, Phase
from fermipoker.tournament.formats.choice import FORMATS, format_of
from fermipoker.tournament.outcomes.base import Outcome
from fermipoker.tournament.outcomes.cards import DeckChosen
from fermipoker.tournament.outcomes.setup import ScheduleChanged, SettingsChanged
from fermipoker.tournament.question import Question
from fermipoker.tournament.settings import Settings
from fermipoker_words.messages import tr

_USUAL_CROWD = 18


class Arrange(Command, frozen=True):
    """Antes, rounds and a deck that the organizer has chosen, or printed, are left as they are."""

    arrangements: Arrangements

    def objections(self, event: Event) -> Iterator[str]:
        if self.arrangements.minutes == 0 and event.phase is Phase.BEFORE:
            yield tr("The end must come after the beginning.")
        yield from ChangeSettings(self._settings(event)).objections(event)

    def decide(self, event: Event) -> Change:
        before, settings = event.settings, self._settings(event)
        if settings == before:
            return NO_CHANGE
        change = ChangeSettings(settings).decide(event)
        if event.phase is not Phase.BEFORE:
            return change
        outcomes: list[Outcome] = [o for o in change.outcomes if not isinstance(o, SettingsChanged)]
        after = replace(event, settings=settings)
        follows = after.ante and event.own_schedule is None  # where there are antes at all
        if follows and (antes := antes_for(settings)) not in (antes_for(before), None):
            outcomes.append(ScheduleChanged(antes))
        for outcome in outcomes:
            if isinstance(outcome, ScheduleChanged):
                outcome.apply(after)
        if cards := _fitted_deck(event, after):
            settings = replace(settings, cards_dealt=len(cards))
            outcomes.append(DeckChosen(cards, event.deck.practice))
        return replace(change, outcomes=[SettingsChanged(settings), *outcomes])

    def _settings(self, event: Event) -> Settings:
        new, old = self.arrangements, arrangements_of(event.settings)
        settings = replace(
            event.settings,
            title=new.title or UNTITLED,
            date=new.date.isoformat() if new.date else "",
            begins=None if new.begins is None else minute_of_day(new.begins),
            venue=new.venue,
            locale=new.locale,
            link=new.link,
            expected_players=new.expected_players,
            decks=DeckSharing.SHARED if new.shared_deck else DeckSharing.OWN,
            real_chips=new.real_chips,
            host_plays=new.host_plays,
            gathering=new.gathering,
        )
        if (new.date, new.begins, new.ends) != (old.date, old.begins, old.ends):
            settings = replace(settings, hard_stop=_hard_stop(new, event))
        if (new.delivery, new.together) != (old.delivery, old.together):
            settings = replace(
                settings,
                delivery=new.delivery,
                pace=Pace.TOGETHER if new.plays_together else Pace.OWN,
                cue_cards=new.together and new.delivery is Delivery.PAPER,
            )
        fitting, listed = new.fitted_format(len(event.players)), len(event.players)
        as_fitted = event.settings.fitted_to(old.fitted_format(listed)) == event.settings
        if fitting.format is not old.format or (as_fitted and event.phase is Phase.BEFORE):
            settings = settings.fitted_to(fitting)
        return FORMATS[settings.format].fitted(settings)


def _hard_stop(arrangements: Arrangements, event: Event) -> float | None:
    date, begins, ends = arrangements.date, arrangements.begins, arrangements.ends
    if ends is None:
        return None
    if date is None or event.phase is not Phase.BEFORE:
        return next_time_of_day(ends, event.clock.now)
    past_midnight = begins is not None and ends < begins
    return datetime.combine(date + timedelta(days=past_midnight), ends).timestamp()


def _fitted_deck(before: Event, after: Event) -> tuple[Question, ...]:
    """Empty where the deck stays as it is."""
    evening = _evening(after)
    if evening is None or evening == _evening(before) or not wants_fitting(before):
        return ()
    cards = fitted(before, questions_needed(evening))
    return () if cards == before.deck.questions else cards


def _evening(event: Event) -> Scenario | None:
    """The evening to fit a deck to, if its length is known. An unknown crowd plays to its end."""
    settings = event.settings
    if settings.hard_stop is None and not format_of(event).fixed_length:
        return None
    if event.head_count < 2:
        event = replace(event, settings=replace(settings, expected_players=_USUAL_CROWD))
    return evening_to_fit(event, read_presets())
