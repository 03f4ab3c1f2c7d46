// What the table does now, and the buttons that lead on from there. The laptop words both.

import { byId, draw, make, tr } from "./dom.js";
import { holdButton, interruptPress, rest, tapButton } from "./buttons.js";
import { send } from "./request.js";
import { point } from "./room.js";
import { openSheet } from "./sheet.js";

// After a change, the next button waits: a double tap, or a second phone, meant the one before.
const TAP_REST_MS = 600;
const HOLD_REST_MS = 2500;

let moment = null;
let changedAt = 0;
let revealedAt = 0;

/** Tells whether the table moved on. */
export function showGuide({ guide, card }) {
  const latest = { stage: guide.stage, step: `${card?.number}/${card?.step}` };
  const revealed = latest.step !== moment?.step;
  const changed = revealed || latest.stage !== moment.stage;
  if (changed && moment) {
    changedAt = Date.now();
    if (revealed) revealedAt = changedAt;
    interruptPress();
  }
  moment = latest;
  showPrompt(guide);
  showActions(guide.actions);
  return changed;
}

export function showPrompt({ title, detail, due, track = [], place }) {
  const mark = (name, n) => {
    const item = make(n < place ? "li.past" : "li", name);
    if (n === place) item.setAttribute("aria-current", "step");
    return item;
  };
  draw(byId("prompt"), [title, detail, track, place, due], () => [
    track.length > 0 && make("ol.track", track.map(mark)),
    make("div.headline", make("h2", title), due && make("p.due.brief", { due, role: "timer" })),
    detail && make("p.detail", detail),
  ]);
  // Where a language's names don't fit side by side, only the present step keeps its own.
  const steps = [...byId("prompt").querySelectorAll(".track li")];
  if (steps.some((one) => one.scrollWidth > one.clientWidth)) steps[0].parentNode.classList.add("tight");
}

function showActions(actions) {
  const footer = byId("actions");
  const hadFocus = footer.contains(document.activeElement);
  const button = (action) => {
    const explain = () => openSheet(tr("On your turn"), [make("div.card.stack", action.explains.map((one) => point("p", ...one)))]);
    const pressed = (one) => (action.explains ? explain() : send(one, action.request));
    const one = (action.hold ? holdButton : tapButton)(action.label, pressed, action.look);
    const wakes = Math.max(changedAt + TAP_REST_MS, action.hold ? revealedAt + HOLD_REST_MS : 0);
    return rest(one, wakes - Date.now());
  };
  if (draw(footer, actions, () => actions.map(button)) && hadFocus) {
    footer.firstChild?.focus({ preventScroll: true });
  }
}
