// A card or a bot's chart, in a sheet. The server words them.

import { api, catalogue } from "./api.js";
import { button, row, select } from "./controls.js";
import { h } from "./dom.js";
import { openSheet } from "./frame.js";

/** @typedef {{ depth: number, lead: string, text: string, kind: "heading" | "line" }} Row */

/**
 * @param {"card" | "chart"} what
 * @param {string} name
 * @param {(line: Row) => boolean} [isSought] marks the lines to bring into view
 */
export async function lookUp(what, name, isSought = () => false) {
  /** @type {{ title: string, rows: Row[] }} */
  const { title, rows } = await api(what, { name });
  /** @param {Row} line */
  const shown = (line) =>
    line.kind === "heading"
      ? h("h3", line.lead)
      : h(
          `p.depth-${line.depth}`,
          { "aria-current": isSought(line) ? "step" : null },
          line.lead && [h("b", line.lead), " "],
          line.text,
        );
  openSheet(title, h("div.looked-up", rows.map(shown)), others(what === "card" ? name : ""));
  const sought = document.querySelector("#sheet [aria-current]");
  if (sought) sought.scrollIntoView({ block: "center" });
  else document.querySelector("#sheet")?.scrollTo(0, 0);
}

export const cardOptions = () => Object.entries(catalogue.cards).map(([name, { label }]) => [name, label]);

/** @param {string} card the one on show, if any */
function others(card) {
  /** @param {string} name */
  const pick = (name) => name && lookUp("card", name);
  const cards = select("Card", [["", "Choose…"], ...cardOptions()], card, pick);
  return [h("h3", "Look up another"), cards, row(charts())];
}

const charts = () =>
  catalogue.factions.map((/** @type {string} */ name) =>
    button(`${name} chart`, () => lookUp("chart", name)),
  );

/** @param {{ card?: string }} position */
export const lookUpRow = ({ card = Object.keys(catalogue.cards)[0] }) =>
  row(
    button("Look up a card", () => lookUp("card", card)),
    charts(),
  );

/**
 * A step's rule number. It opens the chart or the card that the step is on, if that is known.
 * @param {string} name
 * @param {string} rule
 * @param {string} text
 */
export function ruleLink(name, rule, text) {
  const faction = !rule.includes(",") && catalogue.charts[rule.split(".", 2).join(".")];
  const [card] = name.split(", ");
  /** @param {Row} line */
  const isStep = (line) => line.lead === `${name} (${rule})` && line.text.startsWith(text);
  if (!(faction || Object.hasOwn(catalogue.cards, card))) return h("span.rule", rule);
  const open = () => (faction ? lookUp("chart", faction, isStep) : lookUp("card", card));
  return button(rule, open, { className: "rule", "aria-label": `Look up ${name} (${rule})` });
}
