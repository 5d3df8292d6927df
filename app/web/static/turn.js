// A turn in words, and the answers to "why not?".

import { button, question, row } from "./controls.js";
import { h, list, pretty, section } from "./dom.js";
import { openSheet } from "./frame.js";
import { shareButton } from "./share.js";
import { todoList } from "./todo.js";

export const heading = (text, faction) => h("h2.banner", { "data-faction": faction ?? "" }, text);

export function account(turn, onTick) {
  const drawn = ({ question: asked, chosen }) => `${asked}: ${chosen}`;
  return [
    todoList(turn.table.map((part) => ({ ...part, title: part.title || "On the table" })), { onTick }),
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
 * `offers`, what tapping a `space` does, and how to `answer` a wish. `share(wish)` makes a link's fragment.
 */
export function whyNot(ask, { title = "Tap a space, or name a play", label = "Why not?", share } = {}) {
  const reply = async (wish) => [
    judged(await ask("why-not", { wish })),
    share && row(shareButton(() => share(wish), "Share this answer")),
  ];
  const answer = async (wish) => openSheet(label, await reply(wish));
  async function offers(space) {
    const wishes = await ask("wishes", { space });
    const one = (wish) => button(wish, () => answer(wish));
    return wishes.length > 0 && h("section.wishes", h("h3", "Why not…"), h("div.stack", wishes.map(one)));
  }
  const space = async (name) => openSheet(name, await offers(name), await reply(name));
  return { field: h("section", h("h3", title), question(label, "Sweep in Oriente", answer)), offers, space, answer };
}
