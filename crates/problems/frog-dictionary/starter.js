function problem4(word) {
  return "";
}

module.exports = problem4;
