function problem3(number) {
  return 0;
}

module.exports = problem3;
