const [days, ...jobs] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const best = Array(days + 1).fill(0);
for (let day = 0; day < days; day++) {
  const end = day + jobs[2 * day];
  best[day + 1] = Math.max(best[day + 1], best[day]);
  if (end <= days) best[end] = Math.max(best[end], best[day] + jobs[2 * day + 1]);
}
console.log(String(best[days]));
