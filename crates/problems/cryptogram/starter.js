function problem2(cryptogram) {
  return "";
}

module.exports = problem2;
