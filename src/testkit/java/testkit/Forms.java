package testkit;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Ways to write an input that change nothing, for the solutions and the checker alike. */
public final class Forms {
  private Forms() {}

  /** Returns the forms by name, in an order in which any of them can be combined. */
  static Map<String, UnaryOperator<String>> listForms(String id) {
    Map<String, UnaryOperator<String>> forms = new LinkedHashMap<>();
    if (id.equals("11559")) {
      forms.put("lower case", text -> text.toLowerCase(Locale.ROOT));
      forms.put("mixed case", text -> text.replace("RR", "Rr"));
      forms.put("an ellipsis for three dots", text -> text.replace("...", "\u2026"));
      forms.put("spaces between cells", text -> text.replaceAll(".", "$0 "));
    } else {
      forms.put("one line", text -> text.replace('\n', ' ') + "\n");
      forms.put("commas", text -> text.replace(' ', ','));
      forms.put("tabs", text -> text.replace(' ', '\t'));
      forms.put("plus signs", text -> text.replaceAll("\\d+", "+$0"));
    }
    forms.put("no final newline", text -> text.replaceAll("\n\\z", ""));
    forms.put("blank lines", text -> "\n \n" + text.replace("\n", "\n\n"));
    forms.put("indentation", text -> "    " + text.replace("\n", "\n\t "));
    forms.put("trailing spaces", text -> text.replace("\n", "  \n"));
    forms.put("no-break spaces", text -> text.replaceAll("( )|(\n)", "\u00A0$2"));
    forms.put("full-width spaces", text -> text.replaceAll("( )|(\n)", "\u3000$2"));
    forms.put("zero-width spaces", text -> text.replace("\n", "\u200B\n\u200B"));
    forms.put("CRLF", text -> text.replace("\n", "\r\n"));
    forms.put("CR", text -> text.replaceAll("\r?\n", "\r"));
    forms.put("final Ctrl-Z", text -> text + "\u001A");
    forms.put("UTF-8 with a BOM", text -> "\uFEFF" + text);
    return forms;
  }

  /** Returns the input in about a third of the forms at once. */
  public static String applyRandomForms(String id, String input, Random random) {
    for (UnaryOperator<String> form : listForms(id).values()) {
      if (random.nextInt(3) == 0) input = form.apply(input);
    }
    return input;
  }

  /** First lines that are skipped. PowerShell 5.1 pipes Hangul as question marks. */
  public static Stream<String> listTitles() {
    return Stream.of(
        "Sample Input 1",
        "예제 입력 1",
        "Puyo Puyo",
        "BOJ 11559",
        "1번 예제",
        "#100",
        "16928번: 뱀과 사다리 게임",
        "16928?: ?? ??? ??");
  }
}
