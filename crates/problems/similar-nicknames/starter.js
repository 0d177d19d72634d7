function problem6(forms) {
  return [];
}

module.exports = problem6;
