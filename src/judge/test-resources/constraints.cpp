// A validator for each kind of constraint. The argument chooses one.
#include "backwards.h"
using namespace std;

void distinct() {
  int n = inf.readInt(1, 500, "N");
  inf.readEoln();
  vector<int> a = inf.readInts(n, 1, 600, "A");
  inf.readEoln();
  ensuref(set<int>(a.begin(), a.end()).size() == a.size(), "a value repeats");
}

void tree() {
  int n = inf.readInt(2, 300, "N");
  inf.readEoln();
  vector<bool> hasAParent(n + 1);
  for (int i = 1; i < n; i++) {
    int u = inf.readInt(1, n, "u");
    inf.readSpace();
    int v = inf.readInt(1, n, "v");
    inf.readEoln();
    ensure(u < v && !hasAParent[v]);
    hasAParent[v] = true;
  }
}

void grid() {
  int rows = inf.readInt(1, 20, "R");
  inf.readSpace();
  size_t columns = inf.readInt(1, 30, "C");
  inf.readEoln();
  while (rows--) {
    string row = inf.readLine();
    ensure(row.size() == columns);
    for (char cell : row) ensure(cell == '.' || cell == '#');
  }
}

void words() {
  inf.readLine("[01][0-9]:[0-9]{2} (AM|PM)", "time");
  string word = inf.readLine("[a-c]+", "word");
  ensure(word.size() <= 77);
}

void cases() {
  int count = inf.readInt(1, 50, "T"), sum = 0;
  inf.readEoln();
  while (count--) {
    int n = inf.readInt(1, 1000, "n");
    inf.readEoln();
    ensure((sum += n) <= 1000);
    inf.readInts(n, 0, 9, "digit");
    inf.readEoln();
  }
}

void zeros() {
  for (int n = 1; n != 0; inf.readEoln()) n = inf.readInt(0, 1000, "n");
}

void huge() {
  int n = inf.readInt(1, 4000000, "N");
  inf.readEoln();
  inf.readInts(n, 100000000, 999999999, "A");
}

void impossible() {
  int n = inf.readInt(1, 1000, "N");
  ensure(n == 123);
}

void openCount() {
  int count = inf.readInt(1, 100000, "T");
  inf.readEoln();
  while (count--) {
    int n = inf.readInt(1, 1000, "n");
    inf.readEoln();
    inf.readInts(n, 0, 9, "digit");
    inf.readEoln();
  }
}

void invented() {
  // CHECK: The statement does not bound k, so this is a practical cap.
  inf.readInt(1, 5000, "k");
}

void graph() {
  int n = inf.readInt(2, 4, "V");
  inf.readSpace();
  int edges = inf.readInt(1, 6, "E");
  inf.readEoln();
  while (edges--) {
    inf.readInt(1, n, "u");
    inf.readSpace();
    inf.readInt(1, n, "v");
    inf.readSpace();
    inf.readInt(-9, 9, "w");
    inf.readEoln();
  }
}

void texts() {
  inf.readLine("[a-z]{0,6}", "text");
  inf.readLine("[a-z]{0,4}", "part");
}

void names() {
  vector<string> all;
  while (!inf.eof()) {
    all.push_back(inf.readLine());
    ensure(all.back().size() <= 12 && all.back()[0] != ' ');
  }
  ensure(all.size() <= 7000);
  size_t distinct = set<string>(all.begin(), all.end()).size();
  ensure(distinct <= 300);
}

void endless() {
  for (int count = 1; !inf.eof(); count++) {
    inf.readInt(1, 9, "A");
    inf.readEoln();
    ensure(count <= 100000);
  }
}

void commands() {
  int count = inf.readInt(1, 400, "M");
  inf.readEoln();
  while (count--) {
    string line = inf.readLine();
    if (line == "pop" || line == "size") continue;
    ensure(line.substr(0, 4) == "push" && line.size() == 6 && isdigit(line[5]));
  }
}

void digits() { inf.readLine("[1-9][0-9]{0,50}", "A"); }

void lookups() {
  int n = inf.readInt(1, 3000, "N");
  inf.readSpace();
  int m = inf.readInt(1, 2000, "M");
  inf.readEoln();
  set<string> sites;
  while (n--) {
    ensure(sites.insert(inf.readLine("[a-z]{1,20}", "site")).second);
  }
  while (m--) {
    ensure(sites.count(inf.readLine("[a-z]{1,20}", "query")));
  }
}

void sentences() {
  while (true) {
    string line = inf.readLine();
    if (line == ".") break;
    ensure(line.size() <= 100);
    ensure(line.back() == '.');
  }
}

void queueCommands() {
  int count = inf.readInt(1, 6, "N");
  inf.readEoln();
  while (count--) {
    inf.readLine("size|pop|push", "command");
  }
}

void queriedPath() {
  int n = inf.readInt(2, 4, "N");
  inf.readEoln();
  int m = inf.readInt(1, 6, "M");
  inf.readEoln();
  while (m--) {
    inf.readInt(1, n, "u");
    inf.readSpace();
    inf.readInt(1, n, "v");
    inf.readSpace();
    inf.readInt(0, 9, "w");
    inf.readEoln();
  }
  inf.readInt(1, n, "start");
  inf.readSpace();
  inf.readInt(1, n, "goal");
  inf.readEoln();
}

void maze() {
  int rows = inf.readInt(2, 21, "R");
  inf.readSpace();
  size_t columns = inf.readInt(2, 30, "C");
  inf.readEoln();
  while (rows--) {
    ensure(inf.readLine("[.#]+", "row").size() == columns);
  }
}

void fixedSum() {
  int n = inf.readInt(2, 90, "N");
  inf.readEoln();
  inf.readInts(n, 1, 1, "A");
  inf.readEoln();
  int sum = inf.readInt(0, n - 1, "a");
  inf.readSpace();
  sum += inf.readInt(0, n - 1, "b");
  inf.readSpace();
  sum += inf.readInt(0, n - 1, "c");
  inf.readSpace();
  sum += inf.readInt(0, n - 1, "d");
  inf.readEoln();
  ensure(sum == n - 1);
}

int main(int argc, char **argv) {
  registerValidation(argc, argv);
  map<string, void (*)()> kinds = {
      {"distinct", distinct}, {"tree", tree},   {"grid", grid}, {"words", words},
      {"cases", cases},       {"zeros", zeros}, {"huge", huge}, {"impossible", impossible},
      {"invented", invented}, {"graph", graph}, {"texts", texts}, {"openCount", openCount},
      {"commands", commands}, {"names", names}, {"digits", digits}, {"endless", endless},
      {"lookups", lookups}, {"sentences", sentences}, {"queueCommands", queueCommands},
      {"queriedPath", queriedPath}, {"maze", maze}, {"fixedSum", fixedSum}};
  kinds[argv[1]]();
  inf.readEof();
}
