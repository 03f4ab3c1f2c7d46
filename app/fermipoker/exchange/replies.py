"""What a reply or a status in a sign-up list says about coming."""

import re

from fermipoker.exchange.roster_headings import ColumnRole
from fermipoker.exchange.roster_sections import RosterColumn
from fermipoker.exchange.table import plain_words

SURE_ROLES = (ColumnRole.REPLY, ColumnRole.APPROVAL)

_YES = re.compile(
    r"(?:y|x|1|true|wahr|vrai|verdadero|j|ja|si|sim|oui|tak|ano|да|ok|okay|sure|in|here|active|paid|free"
    r"|completed?|attend(?:ing|ed)|going|coming|checked in|approved|accepted|registered|presente?"
    r"|zugesagt|confirm(?:ed|ad[oa]|ee?)|angemeldet|anwesend|bestatigt"
    r"|i can t wait|i ll be there)$"
    r"|(?:yes|yep|yeah|ja|si|oui)\b(?!.*\b(?:but|if|maybe|aber|pero|mais)\b)"
)
# These mean an absence under any heading, or stand under a heading that isn't in English.
_ABSENT = r"(?:nein|nee|nie|nao|nej|нет|abgesagt|warteliste|absent|annule)\b|non$|declin|wait ?list"
_NO = re.compile(
    rf"{_ABSENT}|waiting|pending|cancel|withdr|(?:n|0|false|falsch|faux|falso)$"
    r"|(?:non?|not|nope|sorry|leider|unable|maybe|invited|refunded|transferred|deleted|rejected)\b"
    r"(?! problem| worries)|(?:i )?(?:can t|cannot|won t|m not|am not)\b(?! wait)"
)


def is_coming(reply: str) -> bool | None:
    """Whether the reply is a yes; None if it is not understood."""
    words = plain_words(reply)
    if _YES.match(words) or reply.startswith(tuple("✓✔✅☑")):
        return True
    return False if _NO.match(words) else None


def holds_replies(column: RosterColumn) -> bool:
    """Whether a column says who is coming: by its heading, or by cells that say yes or no."""
    if column.role in (*SURE_ROLES, ColumnRole.ABSENCE):
        return bool(column.samples)
    values = [one for one in dict.fromkeys(column.samples) if not one.isdigit()][:20]
    known = sum(is_coming(value) is not None for value in values)
    if column.role is not None or not known:
        return column.role is ColumnRole.LIKELY_REPLY and known > 0
    absent = (re.match(f"{_ABSENT}|cancel|not attending", plain_words(one)) for one in values)
    return len(values) < 6 and (2 * known >= len(values) or any(absent))
