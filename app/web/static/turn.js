// A turn in words, and the answers to "why not?".

import { button, question } from "./controls.js";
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

function judged({ verdict, lines, rule, step }) {
  const [headline, ...causes] = lines;
  return [
    h("p.candidate", h(`span.status.${verdict}`, verdict), h("b", pretty(headline))),
    causes.map((cause) => h("p", pretty(cause))),
    rule && h("p.hint", step, " ", h("span.rule", rule)),
  ];
}

/**
 * `ask(request, body)` asks about one turn. Returns the field to type in, the wishes that a space
 * `offers`, and what tapping a `space` does.
 */
export function whyNot(ask, title = "Tap a space, or name a play", label = "Why not?") {
  const answer = async (wish) => openSheet(label, judged(await ask("why-not", { wish })));
  async function offers(space) {
    const wishes = await ask("wishes", { space });
    const one = (wish) => button(wish, () => answer(wish));
    return wishes.length > 0 && h("section.wishes", h("h3", "Why not…"), h("div.stack", wishes.map(one)));
  }
  const space = async (name) => openSheet(name, await offers(name), judged(await ask("why-not", { wish: name })));
  return { field: h("section", h("h3", title), question(label, "Sweep in Oriente", answer)), offers, space };
}
