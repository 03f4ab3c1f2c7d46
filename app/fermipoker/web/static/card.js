// A question's card, as far as it has been revealed.

import { make } from "./dom.js";

export const [ANTES, QUESTION, HINT_1, HINT_2, ANSWER] = [0, 1, 2, 3, 4];

export function cardElement(card, stakeTitle) {
  const stake = card.stake && `${stakeTitle} ${card.stake}`;
  const due = card.due && make("p.part.due", { due: card.due, role: "timer" });
  return make(
    "article.card.question",
    make("h2", card.title, card.step !== ANTES && stake && make("span", stake)),
    card.step === ANTES ? antes(card, stakeTitle) : make("p.text", card.text || card.cue),
    card.unit && card.step !== ANSWER && make("p.muted", `Answer in: ${card.unit}`),
    due,
    (card.hints || []).map((hint, n) => make("div.part", make("h3", `Hint ${n + 1}`), hint)),
    card.answer && answer(card),
  );
}

function antes(card, stakeTitle) {
  const blinds = stakeTitle === "Blinds";
  return make("p.text", blinds ? `Post the blinds: ${card.stake}` : `Everybody pays ${card.stake}`);
}

function answer(card) {
  return make(
    "div.part.answer",
    make("h3", "Answer"),
    make("p", make("strong", card.answer), ` ${card.unit}`),
    card.source && make("p.source", card.source),
  );
}
