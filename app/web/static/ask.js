// Ask: what the bot does in a position, and why.

import { api } from "./api.js";
import { boardPicture, revealSpaces, showBoard } from "./board.js";
import { button, flipper, fold, group, primary, row, select, toggle } from "./controls.js";
import { carryOn, desk, isSame, remember } from "./desk.js";
import { $, h, pretty, section } from "./dom.js";
import { withReading } from "./edit_tracks.js";
import { download, downloadPosition } from "./files.js";
import { showPanel } from "./frame.js";
import { showDeskHint } from "./hint.js";
import { reasoningFold } from "./reasoning.js";
import { showSetup } from "./setup.js";
import { fragmentOf, shareButton } from "./share.js";
import { run } from "./tasks.js";
import { account, diceSection, heading, whyNot } from "./turn.js";

const FACES = [1, 2, 3, 4, 5, 6];
const TABLES = {
  actions: "Action",
  selected: "Spaces chosen",
  changed: "Spaces changed",
  control: "Control",
};

const NOT_AS_SHARED =
  "This is not the result that was shared: the bot of this release does not reach that one. It plays this instead.";

const withoutRulings = ({ rulings, ...rest }) => rest;

/** The draw that was made for this position, under whichever rulings. */
const lastDraw = () =>
  desk.draw && isSame(withoutRulings(desk.draw.asked.position), withoutRulings(desk.position))
    ? desk.draw
    : null;

export const showAsk = () => (lastDraw()?.isShown && !desk.unfinished ? decide().catch(editAfter) : edit());

function edit() {
  if (desk.draw) remember({ draw: { ...desk.draw, isShown: false } });
  return showSetup("Ask a bot", "Decide", decide, () => showDeskHint(edit));
}

async function editAfter(error) {
  await edit();
  throw error;
}

/** Show the draw that came in a link, and the answer to its why-not. */
export async function showSharedDraw(wish) {
  const { why, lost } = await decide({}, true).catch(editAfter);
  if (wish && !lost) await why.answer(wish);
}

/** Show the last draw, with `changes` to what was asked: see `draws.Asked`. */
async function decide(changes = {}, isShared = false) {
  const [last, { position }] = [lastDraw(), desk];
  const sent = { choices: [], dice: [], draw: 0, ...last?.asked, position, ...changes };
  const keep = last && (isShared || !isSame(last.asked.position, position)) ? last.board : null;
  const turn = await api("decide", { ...sent, keep });
  const asked = { ...sent, drawn: turn.drawn };
  const board = turn.scene.position;
  const ticks = (last && isSame(withoutRulings(last.board), withoutRulings(board)) && last.ticks) || [];
  remember({ draw: { asked, board, isShown: true, ticks } });
  const redraw = () => decide({ draw: asked.draw + 1, drawn: {} });
  const byChance = turn.ties.length + turn.dice.length > 0;
  const isSettled = turn.ties.length === 0 && turn.dice.every((_, place) => asked.dice[place]);
  const why = await show(withTicks(turn, ticks), asked, {
    onTick: ({ number }, isDone) => run(() => tick(number, isDone)),
    first: [
      turn.lost && (isShared ? h("p.doubt", NOT_AS_SHARED) : h("p.hint", "This ruling does not allow the earlier result.")),
      choices(turn),
      dice(turn, asked),
    ],
    next: [
      byChance
        ? row(
            button("Ties and odds", () => openOdds(asked)),
            button("Draw again", redraw, { disabled: isSettled }),
          )
        : h("p.hint", "No tie or die comes into this."),
      asked.draw > 0 && h("p.hint", `This is draw ${asked.draw + 1}. A new draw may come out the same.`),
    ],
  });
  return { why, lost: turn.lost };
}

function withTicks(turn, ticks) {
  let count = 0;
  const numbered = (line) => ({ ...line, done: ticks.includes(count), number: count++ });
  return { ...turn, table: turn.table.map((part) => ({ ...part, lines: part.lines.map(numbered) })) };
}

function tick(number, isDone) {
  const others = desk.draw.ticks.filter((other) => other !== number);
  remember({ draw: { ...desk.draw, ticks: isDone ? [...others, number] : others } });
}

async function show(turn, asked, { first, next, onTick }) {
  const { position, choices, draw } = asked;
  const rolls = "outcome" in asked ? [] : asked.dice;
  const share = (wish = "") =>
    fragmentOf({ position, result: turn.scene.position, choices, rolls, ...turn.drawn, draw, why_not: wish });
  const why = whyNot((request, body) => api(request, { ...asked, ...body }), { share });
  await showBoard(turn.scene, { space: why.space });
  showPanel(
    h("div.lead", heading(turn.title, turn.faction), button("Edit", edit)),
    first,
    account({ ...turn, dice: [] }, onTick),
    row(primary("Carry on from here", () => carryOn(turn.after, edit)), shareButton(share)),
    next,
    why.field,
    reasoningFold(turn.steps, (request) => api(request, asked)),
    fold("Rulings that matter", async () => sways(await api("readings", asked))),
    row(
      button("Download the position after", () => downloadPosition(turn.after)),
      button("Download the map", async () => download(await boardPicture())),
    ),
  );
  $("#map").scrollIntoView({ block: "nearest" });
  revealSpaces();
  return why;
}

async function openOdds(asked) {
  const odds = await api("odds", asked);
  await showOutcome(asked, odds, odds.index ?? 0);
}

/** Looking through the outcomes leaves the draw as it is. */
async function showOutcome(asked, odds, outcome) {
  const turn = await api("decide", { ...asked, outcome });
  await show(
    turn,
    { ...asked, outcome },
    {
      first: [
        outcomeFlipper(odds, outcome, (other) => showOutcome(asked, odds, other)),
        row(
          button("Back to the draw", decide),
          button("Take this one", () => decide({ drawn: turn.drawn, dice: [] })),
        ),
        odds.given && h("p.hint", odds.given),
      ],
      next: [
        section(
          "Players' choices",
          turn.choices.map(({ prompt, options, taken }) => `${prompt}: ${options[taken]}`),
        ),
        diceSection(turn.dice),
        fold("Odds", () => oddsTables(odds)),
      ],
    },
  );
}

/** A real roll takes the place of a drawn one, and stays through a new draw until it is tapped again. */
function dice(turn, asked) {
  const die = ({ question, chosen }, place) => {
    const real = asked.dice[place];
    const roll = (face) => decide({ dice: turn.dice.map((_, at) => (at === place ? face : asked.dice[at])) });
    const face = (number) =>
      toggle(String(number), number === Number(chosen), () => roll(number === real ? null : number), {
        "data-key": `die ${place} ${number}`,
      });
    const onkeydown = ({ key }) => FACES.includes(Number(key)) && run(() => roll(Number(key)));
    const title = `Die for ${question}: ${real ? "your roll" : "drawn; tap to change"}`;
    return group(title, h("div.numbers.dice", { onkeydown }, FACES.map(face)));
  };
  return turn.dice.map(die);
}

const chance = ({ fraction, percent }) => `${fraction} (${Number(percent.toPrecision(3))}%)`;

function outcomeFlipper(odds, index, showOther) {
  const count = odds.outcomes.length;
  const [more, least] = odds.complete ? ["", ""] : ["more than ", "at least "];
  const which = h("b", `Outcome ${index + 1} of ${more}${count}`);
  const words = h("p", which, `Chance ${least}${chance(odds.outcomes[index])}`);
  return flipper("outcome", words, (by) => showOther((index + by + count) % count), () => count > 1);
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
function choices(turn) {
  const made = turn.choices.map(({ options, taken }) => options[taken]);
  return turn.choices.map(({ prompt, options }, place) => {
    const take = (label) => decide({ choices: [...made.slice(0, place), label] });
    return select(
      prompt,
      options.map((label) => [label, label]),
      made[place],
      take,
    );
  });
}

function sways({ found, doubt }) {
  const one = ({ ruling, reading, effect }) => {
    const take = () => {
      remember({ position: withReading(desk.position, ruling, reading) });
      return decide();
    };
    return [
      h("p", h("b", `${ruling}: ${reading}`), ` – ${pretty(effect)}.`),
      row(button(`Switch to ${reading}`, take)),
    ];
  };
  if (doubt) return [found.map(one), h("p.hint", doubt)];
  return found.length ? found.map(one) : h("p", "No other reading of the rules would change this decision.");
}
