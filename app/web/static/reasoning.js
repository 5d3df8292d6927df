// A decision's reasoning, a step at a time. The server words it.

import { catalogue } from "./api.js";
import { button, fold, row } from "./controls.js";
import { fill, h, list, pretty } from "./dom.js";
import { download } from "./files.js";
import { ruleLink } from "./looking_up.js";

const STATUSES = ["chosen", "tied", "beaten", "out"];

/** `ask(request)` fetches this turn's "explain" or "proof". `kept` is shown if it can't be worked out again. */
export const reasoningFold = (kept, ask) =>
  kept.length > 0 &&
  fold("Reasoning", async () => {
    const { steps = kept, brief, has_proof: hasProof } = (await ask("explain")) ?? {};
    return [
      reasoning(steps),
      brief && fold("In brief, to post", () => h("pre.brief", brief)),
      hasProof && [
        row(button("Download the proof", async () => download(await ask("proof")))),
        h("p.hint", `Solved by the ${catalogue.engine} engine. `, "The proof is LP files, with which any integer programming solver can check each “Proven best”."),
      ],
    ];
  });

function reasoning(steps) {
  const shown = h("ol.steps");
  const more = h("div", { tabIndex: -1 });
  function add(count) {
    const added = steps.slice(shown.children.length, shown.children.length + count).map(step);
    shown.append(...added);
    const left = steps.length - shown.children.length;
    fill(
      more,
      left > 0 &&
        row(
          button("Next step", () => add(1)),
          button(`All ${steps.length} steps`, () => add(left)),
        ),
    );
    if (count === 1) more.scrollIntoView({ block: "nearest" });
  }
  add(1);
  return [shown, more];
}

function step({ kind, heading: [name, rule, text], lines }) {
  return h(`li.${kind}`, name && h("p", h("b", name), " ", ruleLink(name, rule, text), " ", text), lines.map(line));
}

function line({ tone, lead, text, under }) {
  if (tone === "ties") return fold(text, () => list(under));
  if (STATUSES.includes(tone)) {
    const words = h("span", lead && [h("b", pretty(lead)), " "], pretty(text));
    return h("p.candidate", h(`span.status.${tone}`, tone), words);
  }
  const said = lead ? h("p", h(`b.${tone}`, lead), pretty(text)) : h(`p.${tone}`, pretty(text));
  return [said, under.length > 0 && list(under)];
}
