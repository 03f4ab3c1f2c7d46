// A player's own page: their seat, the question, their sealed guess and their evening.

import { showBets } from "./bets.js";
import { ANTES, cardElement, workingElement } from "./card.js";
import { showClock } from "./clock.js";
import { byId, draw, make, say, tr } from "./dom.js";
import { draft, keepTyping } from "./drafts.js";
import { guessForm } from "./guess.js";
import { showPrompt } from "./guide.js";
import { follow, now } from "./live.js";
import { demandAttention, holdButton, interruptPress, rest, tapButton } from "./buttons.js";
import { openCode, openPlayerMenu, openQuestionForm } from "./player_menu.js";
import { send } from "./request.js";
import { closeSheet } from "./sheet.js";

const MOVE_REST_MS = 1000; // a finger on its way to the keypad must not dismiss it
const movesRead = draft("move", Infinity);

let view = null;
let changing = null; // the card whose sealed guess is being typed again
let dueAt = null; // while guesses are open against a clock

function show(next = view) {
  view = next;
  byId("menu").disabled = false;
  const { card, clock, writing } = view;
  const due = writing?.open && card.due;
  const open = writing?.open && !(due && due <= now());
  const typing = Boolean(open && (changing === writing.card || !writing.sealed));
  const [title, detail] = due && !open ? [writing.sealed ? view.title : tr("No guess this time")] : [view.title, view.detail];
  dueAt = open && due;
  const shown = card?.step > ANTES && { ...card, due: null };
  document.title = `${view.name} · ${clock.title}`;
  document.body.classList.toggle("typing", typing);
  say(byId("title"), view.name);
  say(byId("seat"), view.seat);
  say(byId("standing"), !typing && view.standing);
  showPrompt({ title, detail, due });
  draw(byId("remarks"), [typing, open, writing, view.result, view.mayRelease], () => (typing ? [] : ownGuess(open)));
  const turned = draw(byId("card"), shown, () => [shown && cardElement(shown, clock.stakeTitle)]);
  const invite = view.questionForm && !card;
  const idle = !card && clock.phase === "before"; // the one moment at which anybody would note it
  draw(byId("task"), [card?.working, invite, idle], () => [
    workingElement(card),
    idle && tapButton(tr("Note my code, in case I lose this page"), () => openCode(view.code)),
    invite && tapButton(tr("Send in a question"), openQuestionForm),
  ]);
  if (draw(byId("actions"), typing && [writing.card, card.keypad], () => [typing && keypad()])) interruptPress();
  showBets(view, typing);
  if (turned && view.hand && card?.hints) byId("card").firstChild.lastChild.scrollIntoView({ block: "nearest" });
  showMove();
  showClock(clock);
}

function keypad() {
  const { card, mayMirror, keep: text } = view.writing;
  const question = { card, kind: view.guess, unit: view.card.unit, keypad: view.card.keypad, mayMirror };
  const element = guessForm(question, {}, () => {
    kept.drop();
    changing = null;
    show();
  });
  const kept = keepTyping(element, `guess ${card}`);
  const keep = (button) => send(button, { do: "guess", card, text });
  if (text) element.lastChild.before(tapButton(tr("Keep my first guess"), keep));
  return element;
}

/** A neighbour can see the screen, so the guess shows only while its owner asks for it. */
function ownGuess(open) {
  const { writing, result } = view;
  if (!writing?.sealed) return [];
  const change = () => {
    changing = writing.card;
    show();
  };
  const secret = [make("p.sealed", writing.reading), result && make("p.muted", result)];
  return [
    writing.mirrors
      ? make("p.card", tr("Your Mirror card names {name}.", { name: writing.mirrors }))
      : writing.reading && make("details.card", make("summary", tr("Show my guess")), secret),
    open && tapButton(tr("Change it"), change),
    view.mayRelease && holdButton(tr("I did not fold: hold to let the table open it"), (one) => send(one, { do: "show" })),
  ];
}

/** It covers the whole page until it is tapped. */
function showMove() {
  const move = view.move?.at === movesRead.load() ? null : view.move;
  const read = () => {
    movesRead.save(move.at);
    byId("news").hidden = true;
  };
  const parts = () => (move ? [make("div", move.text), rest(tapButton(tr("Got it"), read), MOVE_REST_MS)] : []);
  if (!draw(byId("news"), move, parts)) return;
  byId("news").hidden = !move;
  if (!move) return;
  closeSheet();
  demandAttention();
}

byId("news").classList.add("whole");
byId("menu").addEventListener("click", () => openPlayerMenu(view));
setInterval(() => dueAt && dueAt <= now() && show(), 200);
follow(show);
