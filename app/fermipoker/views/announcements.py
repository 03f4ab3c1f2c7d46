"""What the host announces at the end, press by press."""

from fermipoker.tournament.event import Event
from fermipoker.tournament.results.standings import group_standings
from fermipoker.views.guesses.calibration import BestEstimator, best_estimator
from fermipoker.views.results import podium_steps
from fermipoker_words.messages import tr


def announcements(event: Event) -> list[str]:
    """What each press of the host's key announces: the podium, and then what rests on it."""
    found, last_told = [], 0
    for step in podium_steps(event):
        if step.table:
            found.append(tr("Announce the winner of table {table}", table=step.table))
        elif last_told == 2:
            found.append(tr("Announce the winner"))
        else:  # its number would tell which places are shared
            found.append(tr("Announce the next place"))
        last_told = step.place
    if group_standings(event):
        found.append(tr("Announce the groups"))
    if best_estimator(event):
        found.append(tr("Announce the best estimator"))
    return found


def next_announcement(event: Event) -> str:
    """Empty once all is out."""
    return next(iter(announcements(event)[event.ending.announced :]), "")


def announced_estimator(event: Event) -> BestEstimator | None:
    """Under the room's names, once the room has been told."""
    is_told = event.ending.announced and not next_announcement(event)  # it comes last
    return best_estimator(event, event.public_names()) if is_told else None
