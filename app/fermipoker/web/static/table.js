// A table's page: one flow, from the antes to who is out.

import { showBets } from "./bets.js";
import { ANSWER, ANTES, QUESTION, cardElement, workingElement } from "./card.js";
import { showClock } from "./clock.js";
import { byId, draw, make, say, stressed, tr } from "./dom.js";
import { showGuide } from "./guide.js";
import { BASE, follow } from "./live.js";
import { backToSent, openMenu } from "./menu.js";
import { demandAttention, tapButton } from "./buttons.js";
import { countForm, outForm, showSent } from "./report.js";
import { send } from "./request.js";
import { firstToActChoices, seatList } from "./seats.js";
import { showdownForm, verdictElements } from "./showdown.js";
import { writerChoices } from "./writers.js";

const FORMS = ["showdown", "count"];
const WITH_CARD = ["writing", "betting", "over"];

let view = null;
const latest = () => view;

// Stage → what its part of the page depends on, and that part. Any other stage lists the seats.
const TASKS = {
  writing: () => [[view.guide.askFirst, view.players, view.writers], () => [writerChoices(view), askFirst()]],
  betting: () => [[], () => []],
  over: () => [[view.card?.working], () => [workingElement(view.card)]],
  showdown: () => [[view.guide.card, view.guess, guidedForm()?.typed], showdown],
  settling: () => [[view.guide.card, view.verdict, view.mayBeOut], settling],
  count: () => [[view.players.map(({ id, name }) => [id, name]), view.count.lastReport], () => [countForm(view, backToSent)]],
};
const seats = () => [[view.guide.askFirst, view.players], () => [askFirst() || (!view.bets && seatList(view.players))]];

function show(next) {
  view = next;
  byId("menu").disabled = false;
  const { guide, card, clock } = view;
  const title = tr("Table {table}", view);
  document.title = `${title} · ${clock.title}`;
  say(byId("title"), title);
  byId("flow").classList.toggle("form", FORMS.includes(guide.stage));
  const movedOn = showGuide(view);
  if (movedOn) byId("actions").hidden = false;
  showMoves();
  draw(byId("remarks"), guide.remarks, () => guide.remarks.map((line) => make("p.notice", line)));
  const shown = WITH_CARD.includes(guide.stage) && card?.step > ANTES && { ...card, due: null };
  draw(byId("card"), shown, () => [shown && cardElement(shown, clock.stakeTitle)]);
  const [needs, task] = (TASKS[guide.stage] || seats)();
  draw(byId("task"), [guide.stage, needs], task);
  showBets(view, guide.stage === "writing" && !view.bets?.controls);
  showSent(view);
  showClock(clock);
  if (movedOn) bringIntoView(!view.bets?.verdict && shown);
}

/** The newest part of the card, with as much as fits of what came before it. */
function bringIntoView(card) {
  byId("flow").scrollTop = document.querySelector("main").scrollTop = 0;
  if (card?.step > QUESTION) byId("card").firstChild.lastChild.scrollIntoView({ block: "nearest" });
}

function showMoves() {
  const { moves } = view;
  const acknowledge = (button) => send(button, { do: "moved", seats: moves.map(({ seat }) => seat) });
  const lines = moves.map(({ text }) => make("p", text));
  const changed = draw(byId("news"), moves, () => [make("div", lines), tapButton(tr("Got it"), acknowledge)]);
  if (changed && moves.length > 0) demandAttention();
  byId("news").hidden = !moves.length;
}

function askFirst() {
  const question = view.guide.askFirst;
  return question && make("div.stack", make("strong", question), firstToActChoices(view.players));
}

const guidedCard = () => [view.card, ...view.earlier].find((card) => card?.number === view.guide.card);
const guidedForm = () => view.showdowns.find((one) => one.card === view.guide.card);

function showdown() {
  const [card, hand] = [guidedCard(), guidedForm()];
  const answer = card?.step === ANSWER && make("p", stressed(tr("The answer: {answer}"), card.answerText));
  return [answer, hand && showdownForm(view, hand)];
}

/** While somebody is ticked as out, the way on gives its place to the report. */
function settling() {
  const verdict = view.verdict && verdictElements(view.verdict);
  const ticked = (anybody) => (byId("actions").hidden = anybody);
  const out = view.mayBeOut.length > 1 && outForm(view, { ticked, sent: backToSent });
  if (!out) ticked(false);
  return [verdict?.winners, out, workingElement(guidedCard()), verdict?.guesses];
}

byId("menu").addEventListener("click", () => openMenu(latest));
// Answering each pulse is how the laptop knows that this table is still connected.
follow(show, () => fetch(`${BASE}/here`).catch(() => null));
