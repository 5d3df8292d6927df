// HiGHS, as `highs_programme.py` calls it.

import { imported } from "./packs.js";

/**
 * @param {import("./packs.js").Files} files
 * @returns {Promise<(matrix: string) => string>} from a `Matrix` to a `Found`, both as JSON
 */
export async function highsIn(files) {
  const { default: load } = await imported(files["highs.mjs"]);
  // Its `wasmBinary` option is ignored.
  const url = URL.createObjectURL(new Blob([files["highs.wasm"]], { type: "application/wasm" }));
  /** @type {import("highs").Highs} */
  const highs = await load({ locateFile: () => url });
  URL.revokeObjectURL(url);
  return (matrix) => {
    const { least, most, costs, starts, unknowns, weights, floors, ceilings, options } = JSON.parse(matrix);
    const size = { numCols: costs.length, numRows: floors.length };
    const model = highs.createModel();
    try {
      model.options.set(options);
      model.passModel({
        ...size,
        colCost: costs,
        colLower: least,
        colUpper: most,
        rowLower: floors,
        rowUpper: ceilings,
        matrix: { ...size, format: "csr", starts, indices: unknowns, values: weights },
        integrality: costs.map(() => highs.constants.variableType.integer),
      });
      const status = model.run().modelStatus;
      const values = status === highs.constants.modelStatus.optimal ? [...model.getSolution().colValue] : [];
      const iterations = Math.max(0, Number(model.info.get("simplex_iteration_count")));
      return JSON.stringify({ status, values, iterations });
    } finally {
      model.dispose();
    }
  };
}
