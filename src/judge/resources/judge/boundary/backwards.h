// Stands in for testlib.h, so that a validator writes an input where it would read one. A read
// chooses a value, prints it and returns it, and a check that fails gives the attempt up.
// Reads are told apart by their line and their name.
#pragma once

// A validator may rely on what testlib.h includes.
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iterator>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "patterns.h"

#define ensure(condition) backwards::attempt().check(bool(condition), __LINE__, #condition)
#define ensuref(condition, ...) ensure(condition)
#define quitf(...) backwards::attempt().end("REFUSED", __LINE__, "quitf")

struct pattern {
  std::string text;
  pattern(const std::string &text) : text(text) {}
  pattern(const char *text) : text(text) {}
};

class InStream {
  typedef const std::string &Name;
  typedef long long Number;

  static backwards::Attempt &run() { return backwards::attempt(); }

  // With no bounds of its own, a number is checked afterwards, and is mostly positive.
  static Number open(Number most, Name name, int line) {
    backwards::Place &place = run().place(line, name, "NUMBER");
    place.isOpen = true;
    return run().number(place, 1, std::min(most, run().openBound), line);
  }

  template <class Type>
  static std::vector<Type> several(int count, Number low, Number high, Name name, int line) {
    std::vector<Type> values;
    backwards::Place *place = count > 0 ? &run().place(line, name, "NUMBER") : nullptr;
    for (int i = 0; i < count; i++) {
      if (i > 0) run().write(" ");
      values.push_back(run().number(*place, low, high, line));
    }
    return values;
  }

 public:
  Number readLong(Number low, Number high, Name name = "", int line = __builtin_LINE()) {
    return run().number(run().place(line, name, "NUMBER"), low, high, line);
  }

  int readInt(int low, int high, Name name = "", int line = __builtin_LINE()) {
    return readLong(low, high, name, line);
  }

  Number readLong(Name name = "", int line = __builtin_LINE()) { return open(LLONG_MAX, name, line); }

  int readInt(Name name = "", int line = __builtin_LINE()) { return open(INT_MAX, name, line); }

  std::vector<int> readInts(int count, int low, int high, Name name = "", int = 1, int line = __builtin_LINE()) {
    return several<int>(count, low, high, name, line);
  }

  std::vector<Number> readLongs(int count, Number low, Number high, Name name = "", int = 1, int line = __builtin_LINE()) {
    return several<Number>(count, low, high, name, line);
  }

  // Only whole numbers are chosen, which is enough to test a size.
  double readDouble(double low, double high, Name name = "", int line = __builtin_LINE()) {
    return readLong(std::ceil(std::max(low, -1e18)), std::floor(std::min(high, 1e18)), name, line);
  }

  double readStrictDouble(double low, double high, int decimals, int, Name name = "", int line = __builtin_LINE()) {
    double value = readDouble(low, high, name, line);
    if (decimals > 0) run().write("." + std::string(decimals, '0'));
    return value;
  }

  std::string readToken(const pattern &fits = "[^]+", Name name = "", int line = __builtin_LINE()) {
    std::string text = backwards::Writer(fits.text, name, line).text;
    run().write(text);
    return text;
  }

  std::string readLine(const pattern &fits = "[^]+", Name name = "", int line = __builtin_LINE()) {
    std::string text = readToken(fits, name, line);
    readEoln();
    return text;
  }

  std::string readWord(const pattern &fits = "[^]+", Name name = "", int line = __builtin_LINE()) {
    return readToken(fits, name, line);
  }

  std::string readString(const pattern &fits = "[^]+", Name name = "", int line = __builtin_LINE()) {
    return readLine(fits, name, line);
  }

  char readChar(Name name = "", int line = __builtin_LINE()) { return readToken("[^]", name, line)[0]; }

  char readChar(char wanted) {
    run().write(std::string(1, wanted));
    return wanted;
  }

  char readSpace() { return readChar(' '); }

  void readEoln() { run().write("\n"); }

  void readEof() {}

  bool eof(int line = __builtin_LINE()) { return run().isAtTheEnd(line); }

  bool seekEof(int line = __builtin_LINE()) { return eof(line); }
};

static InStream inf;

inline void registerValidation(int = 0, char ** = nullptr) { backwards::start(); }

inline void setTestCase(int) {}

inline void unsetTestCase() {}

inline std::string format(const char *form, ...) {
  char text[1024];
  va_list values;
  va_start(values, form);
  std::vsnprintf(text, sizeof text, form, values);
  va_end(values);
  return text;
}
