// A turn in words, and the answers to "why not?".

import { question } from "./controls.js";
import { h, list, pretty, section } from "./dom.js";
import { openSheet } from "./frame.js";
import { todoList } from "./todo.js";

export const heading = (text, faction) => h("h2.banner", { "data-faction": faction ?? "" }, text);

export function account(turn) {
  const drawn = ({ question: asked, chosen }) => `${asked}: ${chosen}`;
  return [
    todoList(turn.table.map((part) => ({ ...part, title: part.title || "On the table" }))),
    turn.why && h("p.why", turn.why),
    turn.summary.length > 0 && h("div.summary", list(turn.summary)),
    section("Dice", turn.dice.map(drawn)),
    turn.next && h("p.hint", turn.next),
  ];
}

/** `ask(wish)` fetches the answer. Returns the field to type in, and what tapping a space does. */
export function whyNot(ask) {
  async function answer(wish) {
    const { verdict, lines, rule, step } = await ask(wish);
    const [headline, ...causes] = lines;
    openSheet(
      `Why not ${wish}?`,
      h("p.candidate", h(`span.status.${verdict}`, verdict), h("b", pretty(headline))),
      causes.map((cause) => h("p", pretty(cause))),
      rule && h("p.hint", step, " ", h("span.rule", rule)),
    );
  }
  const field = h(
    "section",
    h("h3", "Tap a space, or name a play"),
    question("Why not?", "Sweep in Oriente", answer),
  );
  return { field, space: answer };
}
