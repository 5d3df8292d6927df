// Play: the game's pending question, and the last turn to copy to the table.

import { api, catalogue } from "./api.js";
import { cardSides, revealSpaces, showBoard } from "./board.js";
import { button, fold, moveButton, primary, row } from "./controls.js";
import { remember } from "./desk.js";
import { h, pretty, section } from "./dom.js";
import { closeSheet, openSheet, showPanel } from "./frame.js";
import { showAdjust, showByHand } from "./play_by_hand.js";
import { openExports, openHistory, openPreview, reasoningOf, whyNotOf } from "./play_looking.js";
import { account, checklist, heading } from "./turn.js";

/** A game at one revision. Every change is sent with that revision, so that none can be made twice. */
class Game {
  constructor(state) {
    this.state = state;
  }

  ask(request, body) {
    return api(`game/${request}`, { ...body, name: this.state.name });
  }

  async change(request, body) {
    try {
      await new Game(await this.ask(request, { ...body, revision: this.state.revision })).show();
      closeSheet();
    } catch (error) {
      if (error.status === 409) await showGame(this.state.name).finally(closeSheet);
      throw error;
    }
  }

  async show() {
    const { question, last, scene } = this.state;
    const why = last.by_bot && whyNotOf(this, last);
    const space = scene.lit.length ? (name) => this.tap(name) : why && why.space;
    await showBoard(scene, { space, areMoves: true });
    showPanel(this.panel(why));
    if (question) revealSpaces();
  }

  panel(why) {
    const { name, question, last, can, notice, table, so_far: soFar } = this.state;
    const begun = can.includes("back");
    const step = (label, to) =>
      moveButton(label, () => this.change("step", { to }), { disabled: !can.includes(to) });
    const lastTurn = () => [account(last), why && why.field, reasoningOf(this, last)];
    const isFresh = !begun && !table && last.number > 0;
    const asking = h("div.asking", { tabIndex: -1 }, question ? this.question() : this.ending());
    // A bot's turn is copied to the table before anything is asked.
    const tellsFirst = isFresh && (question?.kind === "card" || (question?.kind === "choice" && last.by_bot));
    const skip = () => {
      asking.focus({ preventScroll: true });
      asking.scrollIntoView();
    };
    const title = h(
      "div.lead",
      heading(pretty(last.title), last.faction),
      tellsFirst && primary("Go on", skip),
    );
    const told = isFresh && h("div.last", title, account(last));
    return [
      section("Take note", notice),
      table && checklist("Change your table", table),
      tellsFirst ? [told, asking] : [asking, told],
      section("So far this turn", soFar),
      row(step("Back", "back"), step("Undo", "undo"), step("Redo", "redo")),
      isFresh
        ? [why && why.field, reasoningOf(this, last)]
        : last.number > 0 && fold(`Last: ${last.title}`, lastTurn),
      row(
        button("Enter by hand", () => showByHand(this), { disabled: !can.includes("enter") }),
        button("Adjust", () => showAdjust(this)),
        button("History", () => openHistory(this)),
        button("Preview", () => openPreview(this), { disabled: !can.includes("enter") }),
        button("Download", () => openExports(this)),
        h("a.button", { href: "#play/" }, "Games"),
      ),
      h("p.hint", `${name} is saved after every answer.`),
    ];
  }

  ending() {
    return [h("h2.verdict", "The game is over"), h("p", this.state.result)];
  }

  /** A button for each option, or for those about one space. */
  options(space) {
    const { kind, options } = this.state.question;
    const one = ({ label, chance, space: about }, option) =>
      (!space || about === space) &&
      moveButton(
        [kind === "card" ? catalogue.cards[label].label : pretty(label), chance && h("small", ` ${chance}`)],
        () => this.change("answer", { option }),
        {
          className: kind === "go" && option === 0 ? "primary" : about ? "lit" : "",
        },
      );
    return h(`div.options.${kind}`, options.map(one));
  }

  question() {
    const { question, position, scene, can } = this.state;
    const { kind, prompt, faction } = question;
    const title = heading(
      { die: `Roll a die for ${prompt}`, tie: `A tie. ${prompt}` }[kind] ?? prompt,
      faction,
    );
    if (kind === "go") return h("div.lead", title, this.options());
    const options = this.options();
    const opensTurn = kind === "choice" && !can.includes("back") && can.includes("enter") && position.to_act;
    return [
      title,
      scene.lit.length > 0 && h("p.hint", "Tap a lit space, or choose here."),
      kind === "card" && finder(options),
      options,
      opensTurn && cardSides(position.card),
    ];
  }

  tap(space) {
    const { prompt, options } = this.state.question;
    const here = [...options.keys()].filter((index) => options[index].space === space);
    if (here.length === 1) return this.change("answer", { option: here[0] });
    return openSheet(
      space,
      here.length ? [h("p", prompt), this.options(space)] : h("p", "No choice is on offer here now."),
    );
  }
}

/** A field that narrows a long list of options. */
function finder(options) {
  const plain = (text) =>
    text
      .normalize("NFD")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toLowerCase();
  const oninput = ({ target }) => {
    for (const option of options.children)
      option.hidden = !plain(option.textContent).includes(plain(target.value));
  };
  return h("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card", oninput });
}

export async function showGame(name) {
  await new Game(await api("game/state", { name })).show();
  remember({ game: name });
}
