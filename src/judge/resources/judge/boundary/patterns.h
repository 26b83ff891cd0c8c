// Writes a text that fits one of testlib's patterns, such as [a-z]{1,100} or push|pop.
#pragma once
#include "places.h"

namespace backwards {
const Number NAME_LENGTH = 20;

class Writer {
  const std::string &pattern, &name;
  const int line;
  Attempt &run = attempt();
  Place &letters;
  Count nameNumber = 0;

 public:
  std::string text;

  Writer(const std::string &pattern, const std::string &name, int line)
      : pattern(pattern), name(name), line(line), letters(run.place(line, name, "LETTERS")) {
    const Choice &choice = letters.choice;
    letters.tokens++;
    // Texts with the same seed are equal, which bounds how many different ones there are.
    if (choice.distinct > 0) run.randomState = run.seed + letters.tokens % choice.distinct;
    if (run.isPastTheLastCase()) {
      text = run.terminator;
      return;
    }
    auto names = run.byKey.find(choice.sameAs);
    if (names != run.byKey.end() && !names->second->texts.empty()) {
      writeLookup(names->second->texts);
      return;
    }
    if (choice.words.empty()) writeOneOf(0, pattern.size());
    else writeACommand(choice.words);
    if (choice.lastCharacter && !text.empty()) text.back() = choice.lastCharacter;
    if (run.repeatedKeys.count(letters.key)) letters.texts.push_back(text);
    if (choice.takesSpaces && choice.shape == RANDOM && choice.words.empty() && text.size() > 2) {
      text[text.size() / 2] = ' ';
    }
  }

 private:
  static const Count PRIME = 2654435761;

  bool isDistinct() const { return letters.choice.shape == DISTINCT || letters.choice.shape == CAPITALIZED; }

  // Goes through every name once, in no order, before it repeats one.
  void writeLookup(const std::vector<std::string> &names) {
    for (char c : names[letters.tokens * PRIME % names.size()]) text += char(run.record(letters, c));
  }

  // Returns the index of the command that inserts or removes, or else `otherwise`.
  size_t chooseCommand(const std::vector<std::string> &commands, size_t otherwise) const {
    static const std::vector<std::string> INSERTS = {"push", "add", "insert", "enqueue", "I"};
    static const std::vector<std::string> REMOVALS = {"pop", "remove", "delete", "dequeue", "D"};
    if (letters.choice.shape != FILL_THEN_DRAIN) return otherwise;
    for (const std::string &verb : Attempt::isDraining(letters) ? REMOVALS : INSERTS) {
      for (size_t index = 0; index < commands.size(); index++) {
        if (commands[index].compare(0, verb.size(), verb) == 0) return index;
      }
    }
    return otherwise;
  }

  void writeACommand(const std::vector<std::string> &words) {
    for (char c : words[chooseCommand(words, run.offset(letters, words.size() - 1))]) text += char(run.record(letters, c));
  }

  // Where the letter, the class or the group that starts here ends.
  size_t endOfAtom(size_t at) const {
    if (pattern[at] == '\\') return at + 2;
    char close = pattern[at] == '[' ? ']' : pattern[at] == '(' ? ')' : 0;
    if (!close) return at + 1;
    for (at++; at < pattern.size() && pattern[at] != close;) {
      at = close == ')' || pattern[at] == '\\' ? endOfAtom(at) : at + 1;
    }
    return at + 1;
  }

  void writeOneOf(size_t from, size_t to) {
    std::vector<size_t> starts = {from};
    for (size_t at = from; at < to; at = endOfAtom(at)) {
      if (pattern[at] == '|') starts.push_back(at + 1);
    }
    size_t chosen = starts.size() == 1 ? 0 : run.choose(letters, 0, starts.size() - 1, line);
    if (starts.size() > 1) {
      std::vector<std::string> commands;
      for (size_t start : starts) commands.push_back(pattern.substr(start));
      chosen = chooseCommand(commands, chosen);
    }
    starts.push_back(to + 1);
    for (size_t at = starts[chosen]; at + 1 < starts[chosen + 1];) at = writeRepeats(at);
  }

  // Writes an atom as often as is chosen, and gives the position after its count.
  size_t writeRepeats(size_t from) {
    size_t to = endOfAtom(from), after = to + 1;
    char sign = to < pattern.size() ? pattern[to] : 0;
    Number least = sign == '*' || sign == '?' ? 0 : 1, most = 1;
    bool isOpen = sign == '*' || sign == '+';
    if (sign == '{') {
      after = pattern.find('}', to) + 1;
      size_t comma = pattern.find(',', to);
      least = std::atoll(&pattern[to + 1]);
      most = comma < after ? std::atoll(&pattern[comma + 1]) : least;
      isOpen = most < least;
    } else if (!isOpen && sign != '?') {
      after = to;
    }
    // Validators often allow an empty text by oversight, and reference solutions then misread it.
    if (text.empty() && after >= pattern.size()) least = std::max<Number>(least, isOpen || most > 0);
    Number count = least;
    if (sign == '?') count = run.choose(letters, least, 1, line);
    else if (isDistinct()) count = std::max(least, isOpen ? NAME_LENGTH : std::min(most, NAME_LENGTH));
    else if (isOpen || least < most) count = length(least, most, isOpen);
    std::string allowed = pattern[from] == '(' ? "" : lettersOf(from, to);
    for (Number at = 0; at < count; at++) {
      if (allowed.empty()) writeOneOf(from + 1, to - 1);
      else writeALetter(allowed, 2 * at >= count);
      if (text.size() > MOST_BYTES) run.end("TOO_LONG", 0, "");
    }
    return after;
  }

  Number length(Number least, Number most, bool isOpen) {
    Place &p = run.place(line, name, "LENGTH");
    p.isOpen = isOpen;
    if (isOpen) most = p.choice.sameAs == "-" ? std::min<Number>(run.openBound, MOST_BYTES / 2) : MOST_BYTES;
    return run.record(p, run.choose(p, least, std::max(least, most), line));
  }

  // A name is a number that only its token has, in lower case where that is allowed.
  void writeNameLetter(const std::string &allowed) {
    bool hasLowerCase = allowed.find("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
    Count base = hasLowerCase ? 26 : allowed.size();
    if (text.empty()) nameNumber = letters.tokens * PRIME;
    char letter = hasLowerCase ? 'a' + nameNumber % base : allowed[nameNumber % base];
    nameNumber /= base;
    text += char(run.record(letters, text.empty() && letters.choice.shape == CAPITALIZED ? toupper(letter) : letter));
  }

  // A bound is for numbers and lengths, and leaves the letters alone.
  void writeALetter(const std::string &allowed, bool isInTheSecondHalf) {
    if (isDistinct()) return writeNameLetter(allowed);
    size_t last = allowed.size() - 1;
    size_t chosen = letters.choice.shape == NESTED ? isInTheSecondHalf : run.offset(letters, last);
    text += char(run.record(letters, allowed[std::min(chosen, last)]));
  }

  // A space is left out where there is a choice, since few statements allow a line of them.
  std::string lettersOf(size_t from, size_t to) {
    if (pattern[from] != '[') return pattern.substr(to - 1, 1);
    std::string listed;
    bool isNegated = pattern[from + 1] == '^';
    for (size_t at = from + 1 + isNegated; at + 1 < to; at++) {
      if (pattern[at] == '\\') at++;
      bool isARange = pattern[at + 1] == '-' && at + 3 < to;
      for (int c = pattern[at]; c <= pattern[at + 2 * isARange]; c++) listed += char(c);
      at += 2 * isARange;
    }
    letters.isOpen |= isNegated;
    std::string allowed;
    for (char c : isNegated ? letters.choice.letters : listed) {
      if (c != ' ' && (listed.find(c) == std::string::npos) == isNegated) allowed += c;
    }
    return allowed.empty() ? " " : allowed;
  }
};
}  // namespace backwards
