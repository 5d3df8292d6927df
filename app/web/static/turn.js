// A turn in words, its pending question, and the answers to "why not?".

import { catalogue } from "./api.js";
import { button, moveButton, question, row } from "./controls.js";
import { h, list, pretty, section } from "./dom.js";
import { openSheet } from "./frame.js";
import { shareButton } from "./share.js";
import { todoList } from "./todo.js";

export const heading = (text, faction) => h("h2.banner", { "data-faction": faction ?? "" }, text);

export const diceSection = (dice, title = "Dice") =>
  section(title, dice.map((die) => `${die.question}: ${die.chosen}`));

export function account(turn, onTick) {
  return [
    todoList(turn.table.map((part) => ({ ...part, title: part.title || "On the table" })), { onTick }),
    turn.why && h("p.why", turn.why),
    turn.summary.length > 0 && h("div.summary", list(turn.summary)),
    diceSection(turn.dice),
    turn.next && h("p.hint", turn.next),
  ];
}

export const questionHeading = ({ kind, prompt, faction }) =>
  heading({ die: `Roll a die for ${prompt}`, tie: `A tie. ${prompt}` }[kind] ?? prompt, faction);

/** A button for each of a question's options, or for those about one space. `take` is given its index. */
export function optionButtons({ kind, options }, take, space) {
  const one = ({ label, chance, cost, space: about }, option) =>
    (!space || about === space) &&
    moveButton(
      [kind === "card" ? catalogue.cards[label].label : pretty(label), chance && h("small", ` ${chance}`)],
      () => take(option),
      {
        "data-cost": cost || null,
        "aria-description": cost || null,
        className: kind === "go" && option === 0 ? "primary" : about ? "lit" : "",
      },
    );
  return h(`div.options.${kind}`, options.map(one));
}

/** A tap on a space takes the one option about it, or else opens a sheet, which `more(space)` adds to. */
export async function tapOption(asked, take, space, more) {
  const here = [...asked.options.keys()].filter((index) => asked.options[index].space === space);
  if (here.length === 1) return take(here[0]);
  return openSheet(
    space,
    here.length ? [h("p", asked.prompt), optionButtons(asked, take, space)] : h("p", "No choice is on offer here now."),
    await more?.(space),
  );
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
