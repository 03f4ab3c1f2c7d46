"""Proposes the date and the title of a season's next event, from those so far."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count, pairwise
from statistics import median_low

from fermipoker.tournament.choices import UNTITLED
from fermipoker_words.active import speaking
from fermipoker_words.dates import day_and_month, written_date
from fermipoker_words.locales import Locale

_RECENT_DATES = 5
_MONTH_DAYS, _SHORTEST_MONTHLY_GAP = 30.4, 25
_RUNNING_NUMBER = re.compile(
    r"(?i)(#|\b(?:n[or]\.?|n\.?[º°]|round|week|evening|night|runde|woche|abend|ronda|semana|noche"
    r"|manche|semaine|soirée) )([0-9]{1,3})\b"
)


def likely_date(dates: Iterable[date], today: date) -> date:
    """The next that is still to come at the season's own rhythm. After one evening, a month's."""
    recent = sorted(set(dates))[-_RECENT_DATES:]
    if not recent or recent[-1].year > today.year + 100:
        return today
    gaps = [(later - earlier).days for earlier, later in pairwise(recent)]
    gap = median_low(gaps or [round(_MONTH_DAYS)])
    if gap < _SHORTEST_MONTHLY_GAP or (len(gaps) > 2 and set(gaps) == {gap}):
        coming = (recent[-1] + timedelta(gap * n) for n in count(1))
    else:
        coming = (_months_on(recent, round(gap / _MONTH_DAYS) * n) for n in count(1))
    return next(day for day in coming if day >= today)


def likely_title(title: str, last: date, new: date, locale: Locale) -> str:
    """With its date and its running number moved on. An empty title is made from the date."""
    if title == UNTITLED or title.startswith(f"{UNTITLED}, "):
        return ""
    old = _spellings(last, locale)
    swaps = dict(zip(old[::-1], _spellings(new, locale)[::-1], strict=True))
    any_of_them = "|".join(map(re.escape, old))
    title = re.sub(rf"\b({any_of_them})\b", lambda found: swaps[found[1]], title)
    return _RUNNING_NUMBER.sub(lambda found: f"{found[1]}{int(found[2]) + 1}", title, count=1)


def _spellings(day: date, locale: Locale) -> list[str]:
    """The ways in which a title may name a day or a part of it, the longest first."""
    with speaking(locale):
        written = written_date(day), day_and_month(day.isoformat())
    months = [max(re.findall(r"[^\W\d]+", one), key=len) for one in written]
    forms = ("{0} {1}", "{0}. {1}", "{0} de {1}", "{1} {0}")
    days = (form.format(day.day, month) for month in months for form in forms)
    return [day.isoformat(), *days, *months, *map(str.title, months), str(day.year)]


def _months_on(recent: list[date], months: int) -> date:
    """On the same day of the month, the same last weekday, or as in "the second Thursday"."""
    last = recent[-1]
    year, month = divmod(12 * last.year + last.month - 1 + months, 12)
    days = [date(year, month + 1, n + 1) for n in range(monthrange(year, month + 1)[1])]
    weekdays = {day.weekday() for day in recent[-3:]}
    if len(weekdays) > 1 and recent[-2].day == last.day:
        return days[min(last.day, len(days)) - 1]
    same_weekday = [day for day in days if day.weekday() == last.weekday()]
    if all((day + timedelta(7)).month != day.month for day in recent[-2:]):
        return same_weekday[-1]
    return same_weekday[min((last.day - 1) // 7, len(same_weekday) - 1)]
