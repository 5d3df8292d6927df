// Play: what the real table lacks, and the game's pending question.

import { api } from "./api.js";
import { cardSides, revealSpaces, showBoard } from "./board.js";
import { button, commit, fold, moveButton, row } from "./controls.js";
import { remember } from "./desk.js";
import { h, list, pretty, section } from "./dom.js";
import { closeSheet, showPanel } from "./frame.js";
import { hintButton } from "./hint.js";
import { showAdjust, showByHand } from "./play_by_hand.js";
import { openExports, openHistory, openPreview, reasoningOf, shareTurn, whyNotOf } from "./play_looking.js";
import { reviewer } from "./review.js";
import { fragmentOf, shareButton } from "./share.js";
import { run } from "./tasks.js";
import { linesOf, todoList } from "./todo.js";
import { diceSection, heading, optionButtons, questionHeading, tapOption, whyNot } from "./turn.js";

/** A game at one revision. Every change is sent with that revision, so that none can be made twice. */
class Game {
  constructor(state) {
    this.state = state;
    this.answer = (option) => this.change("answer", { option });
    this.reviewButton = reviewer(() => this.ask("review"));
  }

  ask(request, body) {
    return api(`game/${request}`, { ...body, name: this.state.name });
  }

  /** A page that has fallen behind catches up, and says so. */
  async send(request, body) {
    try {
      return await this.ask(request, { ...body, revision: this.state.revision });
    } catch (error) {
      if (error.status === 409) await showGame(this.state.name).finally(closeSheet);
      throw error;
    }
  }

  async change(request, body) {
    await new Game(await this.send(request, body)).show();
    closeSheet();
  }

  /** Tell the game what the real table shows. Its board stays as it is. */
  async note(request, body) {
    Object.assign(this.state, await this.send(request, body));
  }

  get left() {
    return linesOf(this.state.to_do).filter((line) => !line.done).length;
  }

  async tick(line, done = true) {
    const had = this.left > 0;
    try {
      await this.note("tick", { line, done });
    } finally {
      const boxes = this.list.querySelectorAll("input");
      linesOf(this.state.to_do).forEach((one, index) => boxes[index] && (boxes[index].checked = one.done));
    }
    // While there is more to tick, the list stays put under the finger.
    if (typeof line === "number" && had === this.left > 0) this.count.textContent = this.leftWords();
    else showPanel(this.panel());
  }

  async show() {
    const { question, last, scene } = this.state;
    this.why = last.by_bot && whyNotOf(this, last);
    const ask = (request, body) => this.ask(request, body);
    this.own = this.state.has_a_move && whyNot(ask, { title: "A move that is not on offer", label: "Why can't I?" });
    const space = scene.lit.length ? (name) => this.tap(name) : (this.why || this.own) && ((name) => this.look(name));
    await showBoard(scene, { space, areMoves: true });
    showPanel(this.panel());
    if (question) revealSpaces();
  }

  /** Where no space is lit, a tap asks about the last bot's turn, or else about the player's own. */
  look(space) {
    return this.why ? this.why.space(space) : this.tap(space);
  }

  leftWords() {
    return this.left ? `On the table: ${this.left} to do` : "On the table: all done";
  }

  /** The one list. It leads with the last turn, if that is where it starts. */
  table() {
    const { to_do: sections, last } = this.state;
    const isLast = sections[0]?.title === last.title;
    const onTick = ({ number }, done) => run(() => this.tick(number, done));
    this.count = h(isLast ? "small" : "span", this.leftWords());
    const title = isLast ? heading([pretty(last.title), this.count], last.faction) : heading(this.count);
    const allDone = this.left > 0 && commit("All done", () => this.tick("all"));
    const lines = todoList(sections, { told: isLast ? last.title : "", onTick });
    this.list = h("div.to-do", h("div.lead", title, allDone), lines);
    return sections.length > 0 && this.list;
  }

  /** What only the user knows of the table. */
  doubts() {
    const { unticked, draft, can } = this.state;
    const ask = (words, action) => h("div.lead.doubt", h("p", words), action);
    return [
      unticked &&
        ask(
          "Lines that you had not ticked count as not done.",
          moveButton("I had done them", () => this.tick("dropped")),
        ),
      draft &&
        can.includes("enter") &&
        ask(
          "The turn that you began to enter is kept.",
          button("Go on entering", () => showByHand(this)),
        ),
    ];
  }

  panel() {
    const { name, question, last, can, notice, rolls, choosing } = this.state;
    const step = (label, to) =>
      moveButton(label, () => this.change("step", { to }), { disabled: !can.includes(to) });
    const asking = h("div.asking", question ? this.question() : this.ending());
    const isFresh = !can.includes("back") && last.number > 0;
    const table = this.table();
    const lastTurn = [
      last.why && h("p.why", last.why),
      last.summary.length > 0 && h("div.summary", list(last.summary)),
      diceSection(last.dice),
      this.why && this.why.field,
      reasoningOf(this, last),
      last.by_bot && row(shareTurn(this, last)),
    ];
    return [
      section("Take note", notice),
      this.doubts(),
      // The table is put right before anything is asked, but a player's own turn is not interrupted.
      this.left > 0 && !choosing ? [table, asking] : [asking, table],
      section("Dice this turn", rolls),
      row(step("Back", "back"), step("Undo", "undo"), step("Redo", "redo")),
      this.own && this.own.field,
      isFresh
        ? h("div.last", heading(pretty(last.title), last.faction), lastTurn)
        : last.number > 0 && fold(`Last: ${last.title}`, () => lastTurn),
      row(
        button("Enter by hand", () => showByHand(this), { disabled: !can.includes("enter") }),
        button("Adjust", () => showAdjust(this)),
        button("History", () => openHistory(this)),
        button("Preview", () => openPreview(this), { disabled: !can.includes("enter") }),
        this.reviewButton(() => this.show()),
        button("Download", () => openExports(this)),
        shareButton(() => fragmentOf({ position: this.state.position })),
        h("a.button", { href: "#play/" }, "Games"),
      ),
      h("p.hint", `${name} is saved after every answer.`),
    ];
  }

  ending() {
    return [h("h2.verdict", "The game is over"), h("p", this.state.result)];
  }

  question() {
    const { question, position, scene, can } = this.state;
    const { kind } = question;
    const [title, options] = [questionHeading(question), optionButtons(question, this.answer)];
    if (kind === "go") return h("div.lead", title, options);
    const opensTurn = kind === "choice" && !can.includes("back") && can.includes("enter") && position.to_act;
    return [
      this.state.has_a_hint ? h("div.lead", title, hintButton(this)) : title,
      scene.lit.length > 0 && h("p.hint", "Tap a lit space, or choose here."),
      kind === "card" && finder(options),
      options,
      opensTurn && cardSides(position.card),
    ];
  }

  tap(space) {
    return tapOption(this.state.question, this.answer, space, this.own?.offers);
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
