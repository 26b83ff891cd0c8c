// Chooses the value of each read of a validator, and reports what became of the attempt.
//
// A request, on stdin, has:
//   the seed, whether no check counts, whether a terminator ends the cases, that token,
//   and the bound of an open read;
//   the choice for a read that is not listed;
//   and a line for each read, with its key and its choice. ReadSpec.java says what a choice holds.
//   Each choice is followed by whether a text may have a space, and by a number of words, which
//   then come one to a line.
// The reply, on stdout, has how it ended, a line for each read, an empty line, and the input.
#pragma once
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace backwards {
typedef long long Number;
typedef unsigned long long Count;

const size_t MOST_BYTES = 24000000;

// Where a terminator ends the cases, the statement's own bound is not known.
const Count CASES_WITHOUT_A_COUNT = 2;

// ValueStrategy.java has the same names.
enum Shape {
  SMALLEST, LARGEST, MIDDLE, SIXTEENTH, RANDOM, RISING, FALLING, SHUFFLED,
  NESTED, ALTERNATING, CYCLE_TO, CHAIN_FROM, CHAIN_TO, STAR_FROM, STAR_TO,
  DISTINCT, CAPITALIZED, FILL_THEN_DRAIN
};
const std::vector<std::string> SHAPE_NAMES = {
    "SMALLEST", "LARGEST", "MIDDLE", "SIXTEENTH", "RANDOM", "RISING", "FALLING", "SHUFFLED",
    "NESTED", "ALTERNATING", "CYCLE_TO", "CHAIN_FROM", "CHAIN_TO", "STAR_FROM", "STAR_TO",
    "DISTINCT", "CAPITALIZED", "FILL_THEN_DRAIN"};

struct Choice {
  Shape shape;
  Number most;
  Count distinct;
  bool takesSpaces;
  int lastCharacter;
  std::string sameAs, letters;
  std::vector<std::string> words;
};

// One read in the validator's source.
struct Place {
  std::string key, kind, name, partner = "-";
  Choice choice;
  bool isOpen = false;
  int line = 0;
  Count count = 0, first = 0, last = 0;
  Count tokens = 0;  // A text is one token, while each of its letters adds to the count.
  Number bound = 0, low = 0, high = 0, value = 0, least = 0, most = 0;
  const Place *previous = nullptr;  // The last read of a number before this one was first made.
  std::vector<std::string> texts;  // Kept only if another read looks them up.
  Count from = 0, to = 0;  // The last pair of a chain or a star.
};

inline Choice readChoice() {
  Choice choice;
  std::string shape;
  size_t words = 0;
  std::cin >> shape >> choice.most >> choice.sameAs >> choice.distinct >> choice.letters >> choice.lastCharacter;
  std::cin >> choice.takesSpaces >> words;
  choice.words.resize(words);
  for (std::string &word : choice.words) std::getline(std::cin >> std::ws, word);
  choice.shape = Shape(std::find(SHAPE_NAMES.begin(), SHAPE_NAMES.end(), shape) - SHAPE_NAMES.begin());
  return choice;
}

struct Attempt {
  Number seed, openBound;
  bool isLenient, hasTerminator;
  std::string terminator;
  std::set<std::string> repeatedKeys;
  const Place *lastNumber = nullptr;
  Choice otherwise;
  std::map<std::string, Choice> choices;
  std::map<std::string, Place *> byKey;
  std::deque<Place> places;
  std::set<int> linesOfChecks;
  Count reads = 0, checksPassed = 0, randomState;
  Place *beforeOnTheLine = nullptr, *items = nullptr;
  size_t sizeAtTheLastItem = 0;
  std::string input;

  Attempt() {
    std::cin >> seed >> isLenient >> hasTerminator >> terminator >> openBound;
    randomState = seed;
    otherwise = readChoice();
    for (std::string key; std::cin >> key;) repeatedKeys.insert((choices[key] = readChoice()).sameAs);
  }

  // SplitMix64, so that a seed gives the same input with every library.
  Count random() {
    Count bits = randomState += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  [[noreturn]] void end(const std::string &how, int line, const std::string &condition) {
    std::cout << how << ' ' << places.size() + linesOfChecks.size() << ' ' << checksPassed << ' '
              << input.size() << ' ' << line << (condition.empty() ? "" : " ") << condition << '\n';
    for (const Place &p : places) {
      std::cout << p.key << ' ' << p.kind << ' ' << p.isOpen << ' ' << p.partner << ' ' << p.count
                << ' ' << p.first << ' ' << p.last << ' ' << p.least << ' ' << p.most << ' '
                << p.bound << ' ' << p.line << ' ' << p.name << '\n';
    }
    std::cout << '\n' << (how == "DONE" ? input : "") << std::flush;
    std::_Exit(0);
  }

  void check(bool holds, int line, const char *condition) {
    linesOfChecks.insert(line);
    if (holds) checksPassed++;
    else if (!isLenient) end("REFUSED", line, condition);
  }

  void write(const std::string &text) {
    input += text;
    if (text == "\n") beforeOnTheLine = nullptr;
    if (input.size() > MOST_BYTES) end("TOO_LONG", 0, "");
  }

  // A name such as a[17] changes from one read to the next, so its digits are no part of the key.
  Place &place(int line, const std::string &name, const char *kind) {
    std::string key = std::to_string(line) + kind[2];
    for (char c : name) {
      if (c > '9') key += c;
    }
    Place *&found = byKey[key];
    if (!found) {
      places.emplace_back();
      found = &places.back();
      found->key = key;
      found->kind = kind;
      found->line = line;
      found->previous = lastNumber;
      found->name = name.empty() ? "(" + std::to_string(line) + ")" : name;
      found->choice = choices.count(key) ? choices[key] : otherwise;
    } else if (!name.empty() && found->name != name && found->count < 3) {
      found->name = withAnIndex(name);
    }
    return *found;
  }

  static std::string withAnIndex(const std::string &name) {
    std::string general;
    for (size_t at = 0; at < name.size(); at++) {
      if (!isdigit(name[at])) general += name[at];
      else if (at == 0 || !isdigit(name[at - 1])) general += 'i';
    }
    return general;
  }

  // The place of the next value among those from 0 to span.
  Count offset(Place &p, Count span) {
    const Count PRIME = 2654435761;
    Count size = span + 1 == 0 ? span : span + 1;
    switch (p.choice.shape) {
      case SMALLEST: return 0;
      case LARGEST:
      case NESTED: return span;
      case ALTERNATING: return std::min(p.count % 2, span);
      case CYCLE_TO: return std::min((p.count + 1) % 2, span);
      case MIDDLE: return span / 2;
      case SIXTEENTH: return span / 16;
      case DISTINCT:
      case CAPITALIZED:
      case FILL_THEN_DRAIN:
      case RANDOM: return random() % size;
      case RISING: return std::min(p.count, span);
      case FALLING: return span - std::min(p.count, span);
      case SHUFFLED: return (p.count + 1) * PRIME % size;
      default: return endOfAPair(p, span);
    }
  }

  // Both ends go through the same pairs, which are all different until none is left.
  static Count endOfAPair(Place &p, Count span) {
    bool isAChain = p.choice.shape == CHAIN_FROM || p.choice.shape == CHAIN_TO;
    if (p.count > 0 && isAChain) p.from++;
    if (++p.to > span) {
      p.to = isAChain ? p.to - p.from + 1 : p.from + 2;
      p.from = isAChain ? 0 : p.from + 1;
    }
    if (p.to > span) {
      p.from = 0;
      p.to = std::min<Count>(1, span);
    }
    return p.choice.shape == CHAIN_FROM || p.choice.shape == STAR_FROM ? p.from : p.to;
  }

  // Whether the read is in the second half of the count that precedes it.
  static bool isDraining(const Place &p) {
    Number count = p.previous ? p.previous->value : 0;
    return count > 1 && 2 * (Number(p.tokens - 1) % count) >= count;
  }

  bool isPastTheLastCase() { return hasTerminator && places[0].tokens > CASES_WITHOUT_A_COUNT; }

  // Whether the input ends here. An item has passed if something was written since the last call.
  bool isAtTheEnd(int line) {
    if (!items) {
      items = &place(line, "lines", "ITEMS");
      record(*items, choose(*items, 1, MOST_BYTES, line));
    } else if (input.size() > sizeAtTheLastItem) {
      items->tokens++;
    }
    sizeAtTheLastItem = input.size();
    return Number(items->tokens) >= items->value;
  }

  Number choose(Place &p, Number low, Number high, int line) {
    if (low > high) end("REFUSED", line, std::to_string(low) + " <= " + std::to_string(high));
    Number top = std::max(low, std::min(high, p.choice.most));
    Number value = Number(Count(low) + offset(p, Count(top) - Count(low)));
    if (p.choice.shape == FILL_THEN_DRAIN && p.kind == "NUMBER" && low <= 0 && isDraining(p)) value = 0;
    if (byKey.count(p.choice.sameAs)) value = byKey[p.choice.sameAs]->value;
    if (isPastTheLastCase()) value = low == -1 ? -1 : 0;
    p.bound = std::max(p.bound, high);
    p.low = low;
    p.high = high;
    return std::max(low, std::min(high, value));
  }

  Number record(Place &p, Number value) {
    if (p.count++ == 0) {
      p.first = reads;
      p.least = p.most = value;
    }
    p.last = reads++;
    p.least = std::min(p.least, value);
    p.most = std::max(p.most, value);
    return p.value = value;
  }

  Number number(Place &p, Number low, Number high, int line) {
    p.tokens++;
    Number value = choose(p, low, high, line);
    Place *other = beforeOnTheLine;
    if (other && other != &p && other->partner == "-" && other->low == low && other->high == high) {
      p.partner = other->key;
      // A random edge would soon be a loop, which most problems forbid.
      if (p.choice.shape == RANDOM && value == other->value) value = value < high ? value + 1 : low;
    }
    lastNumber = beforeOnTheLine = &p;
    write(std::to_string(value));
    return record(p, value);
  }
};

inline Attempt &attempt() {
  static Attempt *only = new Attempt;
  return *only;
}

// A validator may crash on what it would have refused, and the reads so far still tell something.
inline void crashed(int) { attempt().end("REFUSED", 0, ""); }

inline void finished() { attempt().end("DONE", 0, ""); }

inline void start() {
  std::atexit(finished);
  for (int number : {SIGSEGV, SIGABRT, SIGFPE}) std::signal(number, crashed);
}
}  // namespace backwards
