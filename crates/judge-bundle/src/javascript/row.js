// `node row.js BUNDLE` calls a bundle's solution(…) on the tab-separated JSON values on stdin, and
// prints its answer. The bundle runs as a plain script, as a judge's page would run it.
const fs = require("node:fs");
const vm = require("node:vm");

/** @type {{solution: (...values: unknown[]) => unknown, rust: {parse: (json: string) => unknown}}} */
const bundle = vm.runInThisContext(`${fs.readFileSync(process.argv[2], "utf8")}\n;({ solution, rust })`);
try {
  const answer = bundle.solution(...fs.readFileSync(0, "utf8").split("\t").map(bundle.rust.parse));
  console.log(written(answer));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}

/** @param {unknown} value @returns {string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written)}]`;
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}
