"""What the organizer can choose about an event. Every default works untouched."""

from dataclasses import dataclass, field, replace

from fermipoker.rules.variants import Variants
from fermipoker.tournament.choices import (
    UNTITLED,
    USUAL_PLAN,
    DeckSharing,
    Delivery,
    Format,
    FormatPlan,
    Gathering,
    Pace,
)
from fermipoker.tournament.print_choices import PrintChoices
from fermipoker.tournament.seating import FloorOptions
from fermipoker_words.locales import ENGLISH, Locale


@dataclass(frozen=True)
class Settings:
    title: str = UNTITLED
    locale: Locale = ENGLISH  # of the room: how its numbers are read and written
    variants: Variants = field(default_factory=Variants)
    floor: FloorOptions = field(default_factory=FloorOptions)

    stack: int = 1000
    expected_players: int = 0  # for planning and printing before the head count is known
    reserve: int = 0  # stacks kept back for late arrivals
    late_minutes: int | None = None  # nobody joins after this minute on the clock
    re_entries: int = 0  # how often a player who is out may start again
    begins: int | None = None  # the minute of the day at which the rules are explained
    hard_stop: float | None = None  # the instant by which the room must be done

    pace: Pace = Pace.OWN
    decks: DeckSharing = DeckSharing.OWN
    cue_cards: bool = False  # the big screen names the card to open, and does not show its text
    host_plays: bool = True  # nothing is shown to the organizer before it is revealed
    first_names_only: bool = True  # on the big screen and the phones
    accept_reports: bool = False  # what phones report is applied without confirming
    announcement: str = ""

    date: str = ""  # as in 2027-01-14; empty if it was never said
    venue: str = ""
    link: str = ""  # the host's own web address, for the poster
    delivery: Delivery = Delivery.PAPER
    real_chips: bool = True
    format: Format = USUAL_PLAN.format
    advance: int = USUAL_PLAN.advance  # in a shootout: how many go through from each table
    round_minutes: int | None = None  # in a shootout: the limit of every round but the last
    rounds: int = USUAL_PLAN.rounds  # in Rounds
    round_questions: int = USUAL_PLAN.round_questions
    questions: int = USUAL_PLAN.questions  # in Estimates
    sign_in: bool = True  # there, players may add themselves from their own devices
    cards_dealt: int = 0  # as last fitted to the evening; a deck of another length is the host's
    printing: PrintChoices = field(default_factory=PrintChoices)
    draw_sensitive: bool = False  # questions that a teacher might not want are drawn too
    gathering: Gathering = Gathering.PAPER
    question_form: bool = False  # players can send in questions from their own pages

    @property
    def format_plan(self) -> FormatPlan:
        return FormatPlan._make(getattr(self, name) for name in FormatPlan._fields)

    def fitted_to(self, plan: FormatPlan) -> "Settings":
        """How many go through stays, since only the host chooses that."""
        return replace(self, **plan._replace(advance=self.advance)._asdict())

    @property
    def own_decks(self) -> bool:
        return self.decks is DeckSharing.OWN and self.pace is Pace.OWN

    @property
    def seals_guesses(self) -> bool:
        return self.gathering is not Gathering.PAPER

    @property
    def guess_on_phones(self) -> bool:
        return self.gathering is Gathering.PHONES

    @property
    def has_real_chips(self) -> bool:
        return self.real_chips and self.format.has_chips

    @property
    def takes_sign_ins(self) -> bool:
        return self.sign_in and self.guess_on_phones and not self.format.has_chips

    @property
    def has_player_pages(self) -> bool:
        return self.guess_on_phones or self.question_form
