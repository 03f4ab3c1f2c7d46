from hypothesis import given
from hypothesis import strategies as st

from fermipoker.tournament.players import Player, Players, first_names, labels, tidy


def people(*names):
    return [
        Player(n, *(name if isinstance(name, tuple) else (name,))) for n, name in enumerate(names)
    ]


def test_namesakes_are_tagged_by_group_or_else_by_number():
    found = labels(people(("Sam", "7a"), ("Sam", "7b"), "Ada", "ada", "Bo"))
    assert list(found.values()) == ["Sam (7a)", "Sam (7b)", "Ada (1)", "ada (2)", "Bo"]


@given(
    st.lists(
        st.tuples(st.sampled_from(["A", "a", "A (1)", "A (2)"]), st.sampled_from(["", "1", "2"]))
    )
)
def test_no_two_labels_are_equal(names):
    assert len({label.casefold() for label in labels(people(*names)).values()}) == len(names)


def test_first_names_stay_distinct():
    found = first_names(people("Ada Lovelace", "Ada Byron", "Hopper, Grace", "Ticket 7"))
    assert list(found.values()) == ["Ada L.", "Ada B.", "Grace", "Ticket 7"]


def test_a_few_letters_find_a_player_whatever_the_accents():
    players = Players()
    for player in people("Łucja Nowak", "Manolo", "Ticket 12", "Ticket 1"):
        players.put(player)

    def found(typed):
        return [player.name for player in players.matching(typed, players)]

    assert found("luc") == ["Łucja Nowak"]
    assert found("no") == ["Łucja Nowak", "Manolo"]
    assert found("1") == ["Ticket 1", "Ticket 12"]


def test_a_pasted_name_loses_its_invisible_baggage():
    assert tidy("\ufeff Zoe\u0308\t\x00Ng\n") == "Zoë Ng"


def test_as_much_of_a_surname_is_shown_as_tells_people_apart():
    shown = {
        "Sam Smith": "Sam Sm.",
        "Stone, Sam": "Sam St.",
        "Sam Lee": "Sam L.",
        "Jo Li": "Jo Li",
        "Jo Lind": "Jo Lin.",
        "Mary Ann Roe": "Mary A.",
        "Mary Jo Roe": "Mary J.",
        "Zoë O'BRIEN": "Zoë O'B.",
        "Zoë OKAFOR": "Zoë Ok.",
        "Mr Okafor": "Mr Okafor",
        "Ada King Lovelace": "Ada",
    }
    assert list(first_names(people(*shown)).values()) == list(shown.values())
