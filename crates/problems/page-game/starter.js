function problem1(pobi, crong) {
  return 0;
}

module.exports = problem1;
