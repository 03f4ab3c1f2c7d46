"""Recognises the usual headings of sign-up lists. Any other column is judged by its cells."""

import re
from enum import Enum
from functools import lru_cache

from fermipoker.exchange.table import plain_words

_WHOSE = r"(?:(?:your|attendee|player|participant|student|pupil|guest|member|contact)(?: s)? )?"
_NAME = "names?|namen?|nom|nombres?|nome|naam|navn|namn|jmeno|имя|фио|姓名|名字|名前|氏名"
_FIRST = "(?:first|given|fore) ?names?|vorname|prenoms?|voornaam|roepnaam|forna[vm]n|imie|etunimi"
_LAST = (
    "last ?names?|surnames?|family name|nachname|familienname|nom de famille|apellidos?|cognome"
    "|sobrenome|apelido|achternaam|e[ft]terna[vm]n|nazwisko|sukunimi|prijmeni|фамилия"
)
_MIDDLE = (
    "middle (?:names?|initials?)|zweit(?:er vor)?name|segundo nombre|(?:deuxieme|second) prenom"
)
_FULL = (
    "full ?name|display name|first (?:name )?(?:and )?(?:last name|surname)|name (?:and )?surname"
    "|vor und nachname|vollstandiger name|nom complet|nom (?:et )?prenom|prenom (?:et )?nom"
    "|nombre completo|nombre y apellidos?|nome completo|nome e cognome|imie i nazwisko"
)
_NICKNAME = "nick ?name|preferred (?:first )?name|known as|alias|spitzname|rufname|pseudo"
_CLASS = "class|groups?|klasse|gruppe|classe|groupe|clase|grupo|gruppo|turma|klas|groep|klasa|класс"
_GROUP = f"{_CLASS}|team|form|homeroom|house|grade|year|school|department|section|equipe|curso|班级"
_REPLY = (
    "rsvp|attending|attendance|coming|going|confirmed|teilnahme|zusage|statut|presence|aanwezig"
    "|confirmacion|confirmacao|asistencia|asiste|conferma"
)
_SOMEONE_ELSES = (
    "buyer|purchaser|order|billing|parents?|guardian|teacher|emergency|event|user|account|file"
    "|team|group|class|school|company|organi[sz]ation|organi[sz]er|venue|friends?|partner|pet"
    "|host|plus|utilisateur|usuario|utente|guests?"
)
_NEVER_NEEDED = (
    "e ?mail|mail|courriel|correo|timestamp|zeitstempel|horodateur|marca temporal|phone|mobile|tel"
    "|telephone|telefono?|id|title|date|age|notes?|comments?|nr|gender|sex|geschlecht|sexe|sexo"
)


class ColumnRole(Enum):
    """Each value is what a whole heading looks like. The first that fits counts."""

    NAME = f"{_WHOSE}(?:{_NAME}|{_FULL})(?: s)?"
    FIRST_NAME = f"{_WHOSE}(?:{_FIRST}|first|given)(?: s)?"
    LAST_NAME = f"{_WHOSE}(?:{_LAST}|last)"
    MIDDLE = f"{_WHOSE}(?:{_MIDDLE}|middle)(?: s)?"  # never a name by itself
    LIKELY_NAME = (
        "(?:player|participant|attendee|student|pupil|member|joueur|eleve|alumno|deelnemer)s?"
        "|person|people|who|(?:teilnehmer|spieler|schuler)(?: ?in(?:nen)?)?"
        "|participantes?|jugador(?:es)?|alumnos? as?"
    )
    NICKNAME = f"{_WHOSE}(?:{_NICKNAME})"
    GROUP = f"{_WHOSE}(?:tutor |year )?(?:{_GROUP})(?: name)?"
    APPROVAL = "approval status"
    REPLY = f"(?:rsvp |{_WHOSE})status|(?:{_REPLY})(?: (?:yes|y|si|ja|oui) n\\w*)?"
    LIKELY_REPLY = "reply|response"  # may say who is coming, or may be about something else
    ABSENCE = "dropped|cancell?ed|absent"  # here a yes means not coming
    GUESTS = (
        "(?:number of |extra |additional )?guests|plus (?:ones?|1 s?)|plus 1|gaste"
        "|(?:(?:cantidad|numero) de )?(?:invitados|acompanantes)"
    )
    ACCOUNT = "(?:user|member) id"
    OTHER = f"{_WHOSE}(?:{_NEVER_NEEDED}|user ?name)(?: address| adresse| electronico| number)?"


NAME_ROLES = {role for role in ColumnRole if role.name.endswith("NAME")}
_PARTS_OF_HEADINGS = (
    (ColumnRole.GROUP, f"(?:which|what|name of your) (?:is your |s your )?(?:{_GROUP})"),
    (ColumnRole.REPLY, "(?:are|will|can) you (?:be )?(?:attend|come|coming|join)(?:ing)?"),
    (ColumnRole.REPLY, "kommst du|bist du dabei|vas a (?:venir|asistir)|(?:tu|vous) presente?s?"),
    (ColumnRole.GUESTS, "how many guests"),
    (
        ColumnRole.OTHER,
        f"(?:{_SOMEONE_ELSES})(?: s| first| middle| last| full)* (?:sur)?name|ticket name",
    ),
    (ColumnRole.OTHER, f"(?:{_NAME}) (?:of|de|d) (?:\\w+ )?(?:{_SOMEONE_ELSES})"),
    (ColumnRole.NICKNAME, _NICKNAME),
    (ColumnRole.MIDDLE, f"^(?:{_MIDDLE})"),
    (ColumnRole.LIKELY_NAME, _FULL),
    (ColumnRole.FIRST_NAME, _FIRST),
    (ColumnRole.LAST_NAME, _LAST),
    (ColumnRole.LIKELY_NAME, f"{_NAME}|who are you|call you|heisst du|appelles tu|te llamas"),
    (ColumnRole.ABSENCE, r"(?:drop|cancel|void|withdr|absen|refund|abge[ms]|annul|baja)\w*"),
    (ColumnRole.OTHER, f"{_NEVER_NEEDED}|buyer|host|role|diet\\w*|veg\\w*|allerg\\w*|consent"),
    (ColumnRole.LIKELY_REPLY, f"{_REPLY}|status|estado|reply|response|(?:attend|confirm|komm)\\w*"),
    (ColumnRole.OTHER, "ticket|order|payment|price|currency|country|city|address|url"),
)
_ANY_ROLE = "|".join(f"(?P<{role.name}>{role.value})" for role in ColumnRole)


@lru_cache(1_000)
def certain_role(heading: str) -> ColumnRole | None:
    """The role of a cell that can hardly be anything but a heading."""
    found = re.fullmatch(_ANY_ROLE, plain_words(heading))
    return ColumnRole[found.lastgroup] if found and found.lastgroup else None


@lru_cache(1_000)
def role_of(heading: str) -> ColumnRole | None:
    """The role of a cell that is known to be a heading, even a form's whole question."""
    words = plain_words(heading)
    partial = (role for role, shape in _PARTS_OF_HEADINGS if re.search(rf"\b(?:{shape})\b", words))
    return certain_role(heading) or next(partial, None)
