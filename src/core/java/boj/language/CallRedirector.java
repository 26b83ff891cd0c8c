package boj.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Set;

/**
 * Redirects a class's calls of System.exit and IO.readln to another class, since both act on the
 * whole JVM. Only the constant pool changes: see the JVM Specification, section 4.4.
 */
final class CallRedirector {
  private static final Set<String> METHODS = Set.of("java/lang/System.exit", "java/lang/IO.readln");
  private static final int COUNT_OFFSET = 8;
  private static final byte UTF8 = 1;
  private static final byte CLASS = 7;
  private static final byte METHOD = 10;

  /**
   * The length of a constant after its tag, by tag. One of 8 bytes takes two places in the pool.
   */
  private static final int[] LENGTHS = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final ByteBuffer file;
  private final int[] offsets;
  private int poolEnd = COUNT_OFFSET + 2;

  private CallRedirector(byte[] classFile) {
    file = ByteBuffer.wrap(classFile.clone());
    offsets = new int[file.getChar(COUNT_OFFSET)];
    for (int index = 1; index < offsets.length; ) {
      offsets[index] = poolEnd;
      byte tag = file.get(poolEnd);
      poolEnd += 1 + LENGTHS[tag] + (tag == UTF8 ? file.getChar(poolEnd + 1) : 0);
      index += LENGTHS[tag] == 8 ? 2 : 1;
    }
  }

  static byte[] redirect(byte[] classFile, Class<?> target) {
    return new CallRedirector(classFile)
        .redirectTo(target.getName().replace('.', '/').getBytes(UTF_8));
  }

  private byte[] redirectTo(byte[] target) {
    int count = offsets.length;
    for (int offset : offsets) {
      if (file.get(offset) != METHOD) continue;
      if (METHODS.contains(readName(offset + 1) + "." + readName(offset + 3))) {
        file.putChar(offset + 1, (char) (count + 1));
      }
    }
    file.putChar(COUNT_OFFSET, (char) (count + 2));
    return ByteBuffer.allocate(file.limit() + 6 + target.length)
        .put(file.array(), 0, poolEnd)
        .put(UTF8)
        .putChar((char) target.length)
        .put(target)
        .put(CLASS)
        .putChar((char) count)
        .put(file.array(), poolEnd, file.limit() - poolEnd)
        .array();
  }

  /** Returns the name of the class, or of the method, whose index stands at this offset. */
  private String readName(int offset) {
    int name = offsets[file.getChar(offsets[file.getChar(offset)] + 1)];
    return new String(file.array(), name + 3, file.getChar(name + 1), UTF_8);
  }
}
