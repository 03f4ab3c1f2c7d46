"""Turns what a player asks, on their own page or the public one, into commands in their name."""

from fermipoker.desk.commands.estimates import SignIn
from fermipoker.desk.commands.links import GiveUpName, TakeName, TryCode
from fermipoker.desk.commands.offers import OfferQuestion
from fermipoker.desk.commands.sealed import SealGuess
from fermipoker.desk.commands.table_play import ReleaseGuess
from fermipoker.desk.desk import Desk
from fermipoker.refusal import Refusal
from fermipoker.rules.numbers.answers import read_answer
from fermipoker.tournament.links import CODE_TRIES
from fermipoker.tournament.log.actors import player_actor
from fermipoker.tournament.play.guess_window import table_followed
from fermipoker.tournament.players import tidy
from fermipoker.tournament.question import Question
from fermipoker.views.guesses.own import own_reading
from fermipoker.views.phone.evening import evening_part
from fermipoker.web import requests
from fermipoker.web.bet_requests import bet_command
from fermipoker.web.requests import Reply
from fermipoker_words.locales import Locale
from fermipoker_words.messages import tr


def answer_player(desk: Desk, player: int, ask: requests.PhoneRequest) -> Reply:
    actor, event = player_actor(player), desk.event
    on_phones = event.settings.guess_on_phones
    match ask:
        case requests.SendGuess() if ask.player in (None, player) and on_phones:
            desk.do(SealGuess(player, ask.card, ask.text, ask.mirror, own_phone=True), actor=actor)
            card = event.card(table_followed(event, player), ask.card)
            return {"reading": own_reading(desk.event, player, card)}
        case requests.BetRequest() if ask.player in (None, player) and on_phones:
            table = table_followed(event, player)
            desk.do(bet_command(event, table, player, ask, own_phone=True), actor=actor)
            return {}
        case requests.AskForEvening():
            return {"evening": evening_part(event, player)}
        case requests.SendQuestion() if ask.player in (None, player):
            desk.do(OfferQuestion(player, _question(ask, desk.event.settings.locale)), actor=actor)
            return {}
        case requests.ShowMine():
            desk.do(ReleaseGuess(player), actor=actor)
            return {}
        case requests.Leave():
            desk.do(GiveUpName(player), actor=actor)
            return {}
    raise Refusal(requests.NOT_FROM_HERE())


def answer_public(desk: Desk, ask: requests.PhoneRequest) -> Reply:
    if isinstance(ask, requests.SendQuestion):
        raise Refusal(tr("Take your name first, and send the question from your own page."))
    if isinstance(ask, requests.AskToSignIn):
        arrival = SignIn(ask.name, ask.partner, ask.group)
        player = arrival.player(desk.event)
        desk.do(arrival, actor=player_actor(player))
        return {"path": f"/p/{desk.event.links.player_secret(player)}"}
    if not isinstance(ask, requests.AskForName):
        raise Refusal(requests.NOT_FROM_HERE())
    command = TakeName(ask.player) if ask.code is None else TryCode(ask.player, ask.code)
    desk.do(command, actor=player_actor(ask.player))
    if isinstance(command, TryCode) and not command.fits(desk.event):
        left = CODE_TRIES - desk.event.links.wrong_codes[ask.player]
        raise Refusal(tr("That is not the code. Tries left: {left}.", left=left))
    return {"path": f"/p/{desk.event.links.player_secret(ask.player)}"}


def _question(ask: requests.SendQuestion, locale: Locale) -> Question:
    answer, (first, second) = read_answer(ask.answer, locale=locale), map(tidy, ask.hints)
    return Question(
        tidy(ask.text), (first, second), answer.value, answer.unit, source=tidy(ask.source)
    )
