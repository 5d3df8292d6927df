// A decision's reasoning, a step at a time.

import { button, fold, row } from "./controls.js";
import { fill, h, list, pretty } from "./dom.js";

const TIES_SHOWN = 12;

export const reasoningFold = (steps) => steps.length > 0 && fold("Reasoning", () => reasoning(steps));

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

function step(data) {
  return h(
    `li.${data.kind}`,
    data.rule != null && h("p", h("b", data.name), " ", h("span.rule", data.rule), " ", data.text),
    BODIES[data.kind]?.(data),
    data.did.map((done) => h("p.did", pretty(done))),
  );
}

const BODIES = {
  diamond: ({ answer, cause }) => h("p", h(answer ? "b.yes" : "b.no", answer ? "Yes" : "No"), `: ${cause}.`),
  note: ({ note }) => h("p", note),
  tie: ({ options, chosen }) => h("p", h("b", `Tie of ${options.length}`), `, drawn: ${pretty(chosen)}`),
  die: ({ text, chosen }) => h("p", h("b", "Die"), ` for ${text}: ${chosen}`),
  choice: ({ faction, text, chosen }) => h("p", h("b", `${faction} chooses.`), ` ${text} ${pretty(chosen)}`),
  pick,
  allocation,
};

function pick({ first_of: firstOf, candidates, barred }) {
  const ranked = candidates.filter(({ status }) => status !== "out");
  const out = [
    ...candidates.filter(({ status }) => status === "out").map(({ name }) => `${name}: it meets no entry`),
    ...barred.map(({ name, reason }) => `${name}: ${reason}`),
  ];
  const candidate = ({ name, status, values }) => {
    const scores = Object.entries(values).map(([line, value]) =>
      line === "first of" ? value : `${line}: ${value}`,
    );
    return h(
      "p.candidate",
      h(`span.status.${status}`, status),
      h("span", h("b", pretty(name)), " ", scores.join("; ")),
    );
  };
  return [
    firstOf.length > 0 &&
      h("p.hint", `First of: ${firstOf.map((name, n) => `${n + 1}. ${name}`).join("; ")}`),
    ranked.length ? ranked.map(candidate) : h("p", "No candidate."),
    out.length > 0 && fold(`${out.length} ruled out`, () => list(out)),
  ];
}

function allocation({ optimum, chosen, tied_goals: goals, tied_ways: ways }) {
  const tied = (ties, words) => {
    const rest = ties.length > TIES_SHOWN ? [`and ${ties.length - TIES_SHOWN} more`] : [];
    return (
      ties.length > 1 && fold(`${ties.length} ${words}`, () => list([...ties.slice(0, TIES_SHOWN), ...rest]))
    );
  };
  return [
    optimum.length > 0 && [
      h("p.hint", "Proven best:"),
      list(optimum.map(({ name, value }) => `${name}: ${value}`)),
    ],
    tied(goals, "sets of goals tie"),
    tied(ways, "ways reach the goals"),
    h("p.candidate", h("span.status.chosen", "chosen"), h("span", pretty(chosen))),
  ];
}
