function problem7(user, friends, visitors) {
  return [];
}

module.exports = problem7;
