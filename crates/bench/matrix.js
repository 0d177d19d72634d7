// `node matrix.js BUNDLE` times a bundled matrix-operations beside a plain JavaScript solution.
const assert = require("node:assert");
const path = require("node:path");

/** A queue with two ends, on a ring that never has to grow. @template T */
class Deque {
  /** @param {T[]} items */
  constructor(items) {
    this.size = items.length;
    this.ring = [...items, items[0]];
    this.head = 0;
  }

  /** @param {number} index @returns {T} */
  at(index) {
    return this.ring[(this.head + index) % this.ring.length];
  }

  /** @param {T} item */
  pushFront(item) {
    this.head = (this.head || this.ring.length) - 1;
    this.ring[this.head] = item;
    this.size++;
  }

  /** @param {T} item */
  pushBack(item) {
    this.ring[(this.head + this.size++) % this.ring.length] = item;
  }

  /** @returns {T} */
  popFront() {
    const item = this.at(0);
    this.head = (this.head + 1) % this.ring.length;
    this.size--;
    return item;
  }

  /** @returns {T} */
  popBack() {
    return this.at(--this.size);
  }
}

/** @param {number[][]} rc @param {string[]} operations @returns {number[][]} */
function plain(rc, operations) {
  const left = new Deque(rc.map((row) => row[0]));
  const right = new Deque(rc.map((row) => row[row.length - 1]));
  const inner = new Deque(rc.map((row) => new Deque(row.slice(1, -1))));
  for (const operation of operations) {
    if (operation === "ShiftRow") {
      left.pushFront(left.popBack());
      right.pushFront(right.popBack());
      inner.pushFront(inner.popBack());
    } else {
      const top = inner.at(0);
      const bottom = inner.at(rc.length - 1);
      top.pushFront(left.popFront());
      right.pushFront(top.popBack());
      bottom.pushBack(right.popBack());
      left.pushBack(bottom.popFront());
    }
  }
  return rc.map((_, index) => {
    const row = [left.at(index)];
    const middle = inner.at(index);
    for (let column = 0; column < middle.size; column++) row.push(middle.at(column));
    row.push(right.at(index));
    return row;
  });
}

/** @type {typeof plain} */
const bundled = require(path.resolve(process.argv[2]));
let state = 1;
/** @type {(end: number) => number} */
const below = (end) => (state = (state * 48271) % 2147483647) % end;

for (const [rows, columns] of [[50000, 2], [33333, 3], [316, 316], [2, 50000]]) {
  const rc = Array.from({ length: rows }, () => Array.from({ length: columns }, () => 1 + below(1e6)));
  const operations = Array.from({ length: 1e5 }, () => (below(2) ? "Rotate" : "ShiftRow"));
  assert.deepStrictEqual(bundled(rc, operations), plain(rc, operations));
  /** @type {number[][]} */
  const times = [[], []];
  for (let round = 0; round < 21; round++) {
    [bundled, plain].forEach((solve, which) => {
      const started = performance.now();
      solve(rc, operations);
      times[which].push(performance.now() - started);
    });
  }
  const [ours, theirs] = times.map((all) => all.sort((a, b) => a - b)[10]);
  console.log(`  ${rows}x${columns}: ${ours.toFixed(1)} ms, ${(ours / theirs).toFixed(1)}x the time of plain JavaScript`);
}
