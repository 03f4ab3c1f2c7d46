"""A range of numbers, held exactly."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Range:
    """Both ends belong to it. A lone number is a range of width zero."""

    low: Fraction
    high: Fraction
