// Calls the function in solution.js on the JSON values on stdin, and prints its answer.
const fs = require("fs");
const vm = require("vm");

const isJudged = "JUDGE_CALL" in process.env;
if (isJudged) console.log("\x1ebegin");

// White space between two values becomes a comma. Strings are matched so that they stay as they are.
const gaps = /"(?:\\.|[^"\\])*"|(?<=[\]"\w])\s+(?=[-["\w])/g;
const values = fs.readFileSync(0, "utf8").replace(gaps, (text) => (text[0] === '"' ? text : ","));

// Programmers' file only declares its function, and Woowacourse's exports it.
const filename = require("path").join(__dirname, "solution.js");
const ending = '\n;return typeof FUNCTION_NAME === "function" ? FUNCTION_NAME : module.exports;';
const names = ["require", "module", "exports", "__filename", "__dirname"];
const load = vm.compileFunction(fs.readFileSync(filename, "utf8") + ending, names, { filename });
const usersModule = { exports: {} };
const solution = load(require, usersModule, usersModule.exports, filename, __dirname);
if (typeof solution !== "function") {
  console.error("the file defines no function `FUNCTION_NAME`");
  process.exit(1);
}
const answer = json(solution(...JSON.parse(`[${values}]`)));
process.stdout.write(isJudged ? `\x1ejson\n${answer}\n\x1eend\n` : `${answer}\n`);

/** @param {any} value @returns {string} */
function json(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(/** @type {any} */ (value), json)}]`;
  return typeof value === "bigint" ? String(value) : (JSON.stringify(value) ?? "null");
}
