package judge.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the table, a tilde stands for a line break, and line 0 for none. */
class AllowlistTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      value = {
        "1 @ PYTHON @ open('out.txt', 'w')",
        "1 @ PYTHON @ open('in.txt')",
        "1 @ PYTHON @ with open(~  name,~  'w') as out: pass",
        "1 @ PYTHON @ import logging~logging.basicConfig(filename=f)",
        "1 @ PYTHON @ import sys, subprocess",
        "2 @ PYTHON @ import os~os.remove(f)",
        "1 @ PYTHON @ import os as o",
        "1 @ PYTHON @ from os import unlink",
        "1 @ PYTHON @ from pathlib import Path",
        "1 @ PYTHON @ print(f\"{open('o', 'w')}\")",
        "1 @ PYTHON @ __import__('shutil').rmtree(f)",
        "1 @ PYTHON @ exec(input())",
        "0 @ PYTHON @ open(1, 'w'); open(0).read()",
        "0 @ PYTHON @ import os, sys~os.read(0, 99)",
        "0 @ PYTHON @ from collections import deque as dq, Counter~dq([Counter()])",
        "0 @ PYTHON @ def remove(group): pass~remove(g)",
        "0 @ PYTHON @ \"\"\"from http://a.b~import socket\"\"\"",
        "1 @ JAVA @ new FileWriter(f);",
        "1 @ JAVA @ new java.io.FileReader(f);",
        "1 @ JAVA @ new PrintWriter(\"out\");",
        "1 @ JAVA @ new Formatter(f);",
        "2 @ JAVA @ import java.io.File;~File f;",
        "2 @ JAVA @ String name;~new PrintWriter(name);",
        "2 @ JAVA @ import static java.nio.file.Files.*;~delete(p);",
        "1 @ JAVA @ Runnable r = () -> Runtime.getRuntime().exec(c);",
        "0 @ JAVA @ PrintWriter out = new PrintWriter(System.out);",
        "0 @ JAVA @ BufferedWriter bw;~new PrintWriter(bw);",
        "0 @ JAVA @ class Tree { void f(Tree tree) { tree.delete(); g(\"a FileWriter\"); } }",
        "1 @ JAVASCRIPT @ require('fs').writeFileSync('o', s)",
        "2 @ JAVASCRIPT @ const disk = require('fs')~disk.promises.rm(f)",
        "1 @ JAVASCRIPT @ const { rmSync } = require('fs')",
        "1 @ JAVASCRIPT @ require('node:child_process')",
        "1 @ JAVASCRIPT @ require('fs').readFileSync('in.txt')",
        "1 @ JAVASCRIPT @ fetch(u)",
        "0 @ JAVASCRIPT @ const fs = require('fs'); fs.writeSync(1, s); fs.readFileSync(0); s.delete(1)",
        "0 @ JAVASCRIPT @ const path = process.platform === 'linux' ? '/dev/stdin' : 'in.txt';~require('fs').readFileSync(path)",
        "1 @ C @ system(\"pause\");",
        "1 @ C @ f = fopen(name, \"wt\");",
        "1 @ C @ freopen(\"i\", \"r\", stdin);",
        "1 @ C @ static ofstream out(p);",
        "1 @ C @ auto f = fopen;",
        "1 @ C @ #define LOG fopen(\"o\", \"w\")",
        "1 @ C @ #include <unistd.h>",
        "2 @ C @ void remove(int x) {}~int main() { remove(\"f\"); }",
        "2 @ C @ #ifdef LOCAL~freopen(\"o\", \"w\", stdout);~#endif",
        "1 @ C @ #include \"/home/me/debug.h\"",
        "1 @ C @ #define SHOW(elem) cout << #elem << fopen(f, m)",
        "1 @ PYTHON @ print(f\"{d[\"k\"] + open(n, m)}\")",
        "1 @ PYTHON @ print(f\"{'}' + str(open(n, m))}\")",
        "1 @ PYTHON @ print(f\"{f'{f\"{open(n, m)}\"}'}\")",
        "1 @ PYTHON @ print(f\"{\"#\" + open(n, m)}\")",
        "1 @ PYTHON @ t\"{open(n, m)}\"",
        "1 @ C @ auto s = R\"(\")\"; system(c); auto t = R\"(\")\";",
        "0 @ PYTHON @ print(f\"{d['k']:>3} {n}\")",
        "0 @ PYTHON @ input = __import__('sys').stdin.readline",
        "1 @ PYTHON @ __import__('sys').modules['os'].remove(f)",
        "0 @ C @ int dx[] = {1}; int main(int argc, char *argv[]) { if (a or not b and c) throw 1; }",
        "0 @ JAVA @ int dx[] = {1}; void f() { g(String::trim); throw new UncheckedIOException(e); }",
        "0 @ JAVASCRIPT @ const [head, ...rest] = s; f(...rest)",
        "0 @ C @ #include <queue>~void remove(int x) {}~int main() { vector<int> row(6); remove(1); q.remove(x); }"
      })
  void findsFirstUnsafeLine(int line, Syntax syntax, String code) {
    assertThat(
            Allowlist.findFirstUnsafeLine(new Source(syntax, code.replace('~', '\n') + "\n"))
                .orElse(0))
        .isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "#define  LOCAL~#ifdef LOCAL~fopen(f);~#endif~int n; @ #define LOCAL #ifdef LOCAL #endif int n;",
        "#ifdef linux~int n;~#else~system(c);~#endif @ #ifdef linux int n; #else #endif",
        "#if A~#if B~int n;~#endif~fopen(f);~#endif @ #if A #endif",
        "#if A~int n;~#endif~fopen(f); @ #if A int n; #endif fopen(f);"
      })
  void removesUnsafeBranchesAndPreservesOffsets(String code, String left) {
    String cut = Allowlist.removeUnsafeBranches(new Source(Syntax.C, code.replace('~', '\n'))).text;
    assertThat(cut).hasSameSizeAs(code).isEqualToNormalizingWhitespace(left);
  }
}
