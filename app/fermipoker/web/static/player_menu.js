// Everything on a player's page besides the question in play, each on a sheet of its own.

import { make, stressed, tr } from "./dom.js";
import { keepTyping } from "./drafts.js";
import { form, numberField } from "./fields.js";
import { menuButton, rest, tapButton } from "./buttons.js";
import { send, tell } from "./request.js";
import { rulesElement, standingRows } from "./room.js";
import { closeSheet, openRoomSheet, openSheet } from "./sheet.js";

export function openPlayerMenu({ name, code, questionForm }) {
  const standings = (room) => make("ul.card.rows", standingRows(room));
  const items = [
    menuButton("results", tr("My evening"), openEvening),
    menuButton("players", tr("Standings"), () => openRoomSheet(tr("Standings"), standings)),
    menuButton("info", tr("Rules"), () => openRoomSheet(tr("Rules"), rulesElement)),
    questionForm && menuButton("question", tr("Send in a question"), openQuestionForm),
    menuButton("flag", tr("My code"), () => openCode(code)),
    menuButton("out", tr("This isn't me"), () => openLeave(name)),
  ];
  openSheet(name, [make("div.stack.menu", items)]);
}

async function openEvening(button) {
  const reply = await send(button, { do: "evening" });
  if (!reply) return;
  const { summary, caution, scoring, lines } = reply.evening;
  const line = ([title, question, guess, answer, outcome]) =>
    make(
      "article.card.guessed",
      make("h2", title, make("span", outcome)),
      make("p", question),
      guess && make("p", stressed(tr("You wrote {guess}"), guess)),
      make("p", stressed(tr("The answer is {answer}"), answer)),
    );
  const head = make("div.card.stack", make("strong", summary), caution && make("p.muted", caution));
  openSheet(tr("My evening"), [head, lines.map(line).reverse(), make("p.muted", scoring)]);
}

export function openCode(code) {
  const why = tr("Write it down and keep it secret. If you lose this page, choose your name again and type it.");
  openSheet(tr("My code"), [make("p.card.sealed", `${code.slice(0, 3)} ${code.slice(3)}`), make("p", why)]);
}

function openLeave(name) {
  const leave = async (button) => (await send(button, { do: "leave" })) && location.replace("/#me");
  const button = rest(tapButton(tr("Give the name back"), leave, "primary"));
  openSheet(tr("This isn't me"), [make("p", tr("This phone will no longer play as {name}.", { name })), button]);
}

export function openQuestionForm() {
  const part = (caption) => make("label", caption, make("textarea", { rows: 2 }));
  const parts = [tr("Your question"), tr("Hint 1"), tr("Hint 2")].map(part);
  const source = part(tr("Whose figure is the answer?"));
  const answer = numberField({ name: tr("The answer"), kind: "single", placeholder: tr("As in 8,800 metres") });
  const button = make("button.primary", tr("Send it in"));
  const element = form([parts, make("label", tr("The answer"), answer.element), source], button, async (complain) => {
    const [text, ...hints] = parts.map((one) => one.control.value);
    const written = { text, hints, answer: answer.input.value, source: source.control.value };
    if (!(await send(button, { do: "question", ...written }, complain))) return;
    kept.drop();
    closeSheet();
    tell(tr("Sent. Keep it to yourself: you sit that question out."));
  });
  const kept = keepTyping(element, "question");
  const what = tr("Ask for one number that everybody can picture and nobody knows.");
  openSheet(tr("Send in a question"), [make("p", what), element]);
}
