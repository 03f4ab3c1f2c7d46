// Everything that a table may want besides the next step, each on a sheet of its own.

import { cardElement, workingElement } from "./card.js";
import { byId, make, tr } from "./dom.js";
import { menuButton, tapButton } from "./buttons.js";
import { countForm, outForm, report } from "./report.js";
import { rulesElement } from "./room.js";
import { firstToActChoices, seatList } from "./seats.js";
import { closeSheet, openRoomSheet, openSheet } from "./sheet.js";
import { showdownForm, verdictElements } from "./showdown.js";

/** `latest` gives the table's view as it is now. */
export function openMenu(latest) {
  const view = latest();
  const playing = view.players.length > 0 && ["play", "count"].includes(view.clock.phase);
  const realChips = !view.bets;
  const call = menuButton("flag", view.calling ? tr("The organizer has been called") : tr("Call the organizer"), callOut);
  call.disabled = view.calling;
  const items = [
    call,
    realChips && playing && menuButton("out", tr("Somebody has no chips left"), () => openOut(latest())),
    realChips && playing && menuButton("chips", tr("Send chip counts"), () => openCount(latest())),
    playing && menuButton("next", tr("Seats and who acts first"), () => openSeats(latest())),
    view.earlier.length > 0 && menuButton("question", tr("Look back"), () => openEarlier(latest)),
    realChips && view.players.length > 1 && menuButton("judge", tr("Judge a paper card"), () => openShowdown(latest, null)),
    menuButton("info", tr("Rules"), () => openRoomSheet(tr("Rules"), rulesElement)),
  ];
  openSheet(tr("Menu"), [make("div.stack.menu", items)]);
}

export function backToSent() {
  closeSheet();
  byId("sent").scrollIntoView({ block: "nearest" });
}

async function callOut(button) {
  if (await report(button, { do: "call" })) backToSent();
}

const openOut = (view) => openSheet(tr("No chips left"), [outForm(view, { sent: backToSent })]);
const openCount = (view) => openSheet(tr("Chip counts"), [countForm(view, backToSent)]);

function openSeats({ players }) {
  const choices = firstToActChoices(players, closeSheet);
  openSheet(tr("Seats"), [seatList(players), make("h2", tr("Who acts first?")), choices]);
}

function openEarlier(latest) {
  const { earlier, showdowns, clock } = latest();
  const judge = ({ number }) =>
    showdowns.some((hand) => hand.card === number) &&
    tapButton(tr("Judge question {number}", { number }), () => openShowdown(latest, number));
  const parts = (card) => [cardElement(card, clock.stakeTitle), workingElement(card), judge(card)];
  openSheet(tr("Look back"), [...earlier].reverse().flatMap(parts));
}

/** A card of null is one on paper, which begins empty unless it is a correction. */
export function openShowdown(latest, card, correcting = card !== null) {
  const hand = latest().showdowns.find((one) => one.card === card);
  if (!hand) return;
  const judged = (verdict) => {
    const { winners, guesses } = verdictElements(verdict);
    const correct = tapButton(tr("Correct the showdown"), () => openShowdown(latest, card, true));
    openSheet(hand.title, [...winners, guesses, tapButton(tr("Done"), closeSheet, "primary"), correct]);
  };
  const typed = correcting ? hand.typed : null;
  openSheet(hand.title, [showdownForm(latest(), { ...hand, typed }, judged)]);
}
