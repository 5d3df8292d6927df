// The steps of the build that need npm's packages. Its argument is the folder of work in hand.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { loadPyodide } from "pyodide";

const [work, ...sizes] = process.argv.slice(2);
const here = (/** @type {string} */ path) => new URL(path, import.meta.url);

/**
 * @param {string} step a function of bytecode.py
 * @param {object} options
 */
async function inPyodide(step, options) {
  const pyodide = await loadPyodide(options);
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython(`${readFileSync(here("bytecode.py"), "utf8")}\n${step}()`);
}

async function drawIcons() {
  await initWasm(readFileSync(here("../node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  // A home screen may cut an icon to a circle, and shows black where it is clear.
  const icon = readFileSync(here("../app/web/static/icon.svg"), "utf8").replace(
    "<svg",
    '<svg x="15" y="15" width="70" height="70"',
  );
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${icon}</svg>`;
  for (const size of sizes) {
    const picture = new Resvg(framed, {
      background: "#16303f",
      fitTo: { mode: "width", value: Number(size) },
    });
    writeFileSync(`${work}/icon-${size}.png`, picture.render().asPng());
  }
}

try {
  await drawIcons();
  await inPyodide("build", { env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } }); // small, and repeatable
  await inPyodide("check", { stdLibURL: `${work}/python/python_stdlib.zip` });
} catch (error) {
  console.error(String(error)); // Node would print a megabyte of Pyodide's source with it
  process.exit(1);
}
