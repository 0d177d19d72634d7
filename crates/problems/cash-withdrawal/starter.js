function problem5(money) {
  return [];
}

module.exports = problem5;
