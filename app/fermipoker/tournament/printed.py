"""What is on paper, so that the program can keep to it or say what to print again."""

from dataclasses import dataclass, field

from msgspec import Struct

from fermipoker.rules.variants import Variants
from fermipoker.tournament.chips import Box
from fermipoker.tournament.choices import FormatPlan
from fermipoker.tournament.schedule import Schedule


class PrintedRules(Struct, frozen=True):
    """What the rule sheets say that the organizer can change."""

    variants: Variants
    antes: Schedule
    stack: int
    chips: Box  # empty if they name no values
    plan: FormatPlan | None = None  # None: neither this nor the end time was noted
    hard_stop: float | None = None


@dataclass
class Printed:
    packs: dict[int, str] = field(default_factory=dict)  # table → the fingerprint of its questions
    codes: dict[int, bool] = field(default_factory=dict)  # table → whether its number has a QR code
    rules: PrintedRules | None = None
