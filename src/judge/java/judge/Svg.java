package judge;

import java.util.Locale;

/** A picture on a white card of its own, so that it reads on a light page and on a dark one. */
public final class Svg {
  public static final String INK = "#1f2328";
  public static final String FAINT_INK = "#59636e";
  public static final String GRID = "#d1d9e0";

  private final StringBuilder elements = new StringBuilder();

  public Svg(int width, int height) {
    addElement(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
            + " font-family='sans-serif' text-anchor='middle'>",
        width, height);
    addElement("<rect width='%d' height='%d' rx='8' fill='white'/>", width, height);
  }

  /** Adds markup. Any words go through text, which escapes them. */
  public void addElement(String format, Object... values) {
    elements.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  public void addRectangle(int x, int y, int width, int height, String fill) {
    addElement(
        "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' stroke='%s'/>",
        x, y, width, height, fill, GRID);
  }

  /** Centred on the point. */
  public void addText(int x, int y, int size, String fill, Object text) {
    String escaped = text.toString().replace("&", "&amp;").replace("<", "&lt;");
    addElement(
        "<text x='%d' y='%d' font-size='%d' fill='%s'>%s</text>",
        x, y + size * 36 / 100, size, fill, escaped);
  }

  @Override
  public String toString() {
    return elements + "</svg>\n";
  }
}
