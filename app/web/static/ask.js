// Ask: what the bot does in a position, and why.

import { api } from "./api.js";
import { boardPicture, revealSpaces, showBoard } from "./board.js";
import { button, fold, primary, row, select } from "./controls.js";
import { desk, remember } from "./desk.js";
import { h, pretty } from "./dom.js";
import { withReading } from "./edit_tracks.js";
import { download, downloadPosition } from "./files.js";
import { showPanel } from "./frame.js";
import { reasoningFold } from "./reasoning.js";
import { showSetup } from "./setup.js";
import { account, heading, whyNot } from "./turn.js";

const TABLES = {
  actions: "Action",
  selected: "Spaces chosen",
  changed: "Spaces changed",
  control: "Control",
};

export const showAsk = () =>
  showSetup(
    "Ask a bot",
    primary("Decide", () => decide({})),
  );

/** `which` picks one result: by `draw`, by `outcome`, or by the players' `choices`. */
async function decide(which, odds = null) {
  const asked = { position: desk.position, ...which };
  const turn = await api("decide", asked);
  const why = whyNot((wish) => api("why-not", { ...asked, wish }));
  await showBoard(turn.scene, { space: why.space });
  const byChance = turn.ties.length + turn.dice.length > 0;
  const carryOn = () => {
    remember({ position: turn.after, changes: "", assumed: [] });
    return showAsk();
  };
  showPanel(
    h("div.lead", heading(turn.title, turn.faction), button("Edit", showAsk)),
    odds && flipper(odds, which.outcome),
    odds?.given && h("p.hint", odds.given),
    byChance &&
      !odds &&
      row(
        button("Ties and odds", () => openOdds(asked)),
        button("Draw again", () => redraw(which)),
      ),
    !odds && choices(turn, which),
    account(turn),
    !byChance && !odds && h("p.hint", "No tie or die comes into this."),
    why.field,
    reasoningFold(turn.steps, (request) => api(request, asked)),
    odds && fold("Odds", () => oddsTables(odds)),
    fold("Rulings that matter", async () => sways(await api("readings", asked))),
    row(
      primary("Carry on from here", carryOn),
      button("Download the position after", () => downloadPosition(turn.after)),
      button("Download the map", async () => download(await boardPicture())),
    ),
  );
  revealSpaces();
}

const redraw = ({ draw = 0 }) => decide({ draw: draw + 1 });

async function openOdds(asked) {
  const odds = await api("odds", asked);
  await decide({ outcome: odds.index ?? 0 }, odds);
}

const chance = ({ fraction, percent }) => `${fraction} (${Number(percent.toPrecision(3))}%)`;

function flipper(odds, index) {
  const count = odds.outcomes.length;
  const flip = (label, name, by) =>
    button(label, () => decide({ outcome: (index + by + count) % count }, odds), {
      "aria-label": name,
      disabled: count < 2,
    });
  const [more, least] = odds.complete ? ["", ""] : ["more than ", "at least "];
  return h(
    "div.flipper",
    flip("‹", "Previous outcome", -1),
    h(
      "p",
      h("b", `Outcome ${index + 1} of ${more}${count}`),
      `Chance ${least}${chance(odds.outcomes[index])}`,
    ),
    flip("›", "Next outcome", 1),
  );
}

function oddsTables({ tables, complete }) {
  const line = ([words, odds]) =>
    h(
      "p.odds",
      h("span", pretty(words)),
      h("b", chance(odds)),
      h("meter", { max: 100, value: odds.percent }),
    );
  const table = ([name, title]) => {
    const lines = Object.entries(tables[name]);
    return lines.length > 0 && h("section", h("h3", title), lines.map(line));
  };
  return [
    !complete && h("p.hint", "There are too many to count: these are lower bounds."),
    Object.entries(TABLES).map(table),
  ];
}

/** Where a player has a say in the bot's turn. A new answer drops those after it. */
function choices(turn, which) {
  const taken = turn.choices.map((choice) => choice.taken);
  return turn.choices.map(({ prompt, options }, place) => {
    const take = (index) => decide({ ...which, choices: [...taken.slice(0, place), Number(index)] });
    return select(prompt, [...options.entries()], taken[place], take);
  });
}

function sways({ found, doubt }) {
  const one = ({ ruling, reading, effect }) => {
    const take = () => {
      remember({ position: withReading(desk.position, ruling, reading) });
      return decide({});
    };
    return [
      h("p", h("b", `${ruling}: ${reading}`), ` – ${pretty(effect)}.`),
      row(button(`Switch to ${reading}`, take)),
    ];
  };
  if (doubt) return [found.map(one), h("p.hint", doubt)];
  return found.length ? found.map(one) : h("p", "No other reading of the rules would change this decision.");
}
