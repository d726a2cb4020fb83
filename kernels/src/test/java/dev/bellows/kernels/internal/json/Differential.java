package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.json.path.PathKernels;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.scan.StringStop;
import dev.bellows.kernels.internal.shape.Slicer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Holds one scanner, and the walker, key finder and printer on it, against Jackson in its strict
 * mode. They keep what they learn from row to row. Only rows that start as an object or an array
 * are compared.
 */
final class Differential {
  private static final ObjectMapper JACKSON = new ObjectMapper();
  private static final List<String> PATHS = List.of("$.a", "$.a.b", "$.b[0]", "$[1]", "$[0].a");
  private static final List<String> POINTERS = List.of("/a", "/a/b", "/b/0", "/1", "/0/a");
  private static final List<String> NAMES = List.of("a", "b");

  /**
   * Jackson takes these, and the scanner need not: an escaped surrogate, a long number, and a
   * letter beyond ASCII for a hexadecimal digit.
   */
  private static final Pattern MAY_FAIL =
      Pattern.compile("\\\\u[dD][89a-fA-F]|\\d{130}|\\\\u\\p{XDigit}{0,3}\\P{ASCII}");

  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final KeyFinder keys;
  private final Slicer slicer;
  private final boolean hasRoom;
  private byte[] lastArray = {};
  private int accepted;
  private int sliced;

  Differential(Simd simd, Allowance scratch) {
    scanner = new JsonScanner(new ScannerChoice(new StringStop(), simd), scratch);
    printer = new JsonPrinter(scanner, scratch);
    keys = new KeyFinder(NAMES, scanner, new JsonPrinter(scanner, Allowance.UNLIMITED));
    slicer = PathKernels.pieces(PATHS).product().build(simd).newWorker(scratch);
    hasRoom = scratch == Allowance.UNLIMITED;
  }

  /** The rows that the scanner took for JSON. */
  int accepted() {
    return accepted;
  }

  /** Those of them in which the paths were looked up. */
  int sliced() {
    return sliced;
  }

  /** Runs the row alone in its array, and then written over the rows before it. */
  void check(byte[] row) {
    String text = validStart(row);
    String container = containerIn(text);
    check(row, 0, row.length, container);
    int from = 5;
    if (lastArray.length < from + row.length) {
      lastArray = Arrays.copyOf(lastArray, from + row.length + 40);
    }
    System.arraycopy(row, 0, lastArray, from, row.length);
    if (check(lastArray, from, from + row.length, container)) {
      accepted++;
      sliced += slicer.run(row, 0, row.length) == Worker.DECLINED ? 0 : 1;
    }
  }

  private boolean check(byte[] bytes, int from, int to, String container) {
    int start = scanner.begin(bytes, from, to);
    if (!JsonScanner.isOpener(JsonScanner.peek(bytes, start, to))) {
      return false;
    }
    byte[] row = Arrays.copyOfRange(bytes, from, to);
    int expected = container == null ? JsonScanner.FAILED : from + container.getBytes(UTF_8).length;
    int end = scanner.skipValue(bytes, start, to);
    if (end != JsonScanner.FAILED || container == null || !MAY_FAIL.matcher(container).find()) {
      expect("the end", row, end, expected);
    }
    List<Integer> found = new ArrayList<>();
    if (bytes[start] == '{') {
      expect("the finder's end", row, findKeys(bytes, from, to, found), end);
    }
    boolean isSliced = slicer.run(bytes, from, to) != Worker.DECLINED;
    try {
      if (isSliced) {
        // Spark repairs the UTF-8 of a document before it looks for a path.
        String repaired = containerIn(new String(row, UTF_8));
        expect("a container under the paths", row, repaired != null, true);
        checkPieces(row, JACKSON.readTree(repaired));
      }
      if (end == JsonScanner.FAILED) {
        return false;
      }
      expect("the keys", row, found, keysOf(container));
      printer.setText(bytes, start, end);
      if (!printer.out.isSpoiled()) {
        String printed = new String(printer.out.bytes(), 0, printer.out.length(), UTF_8);
        expect("the text", row, printed, copyOf(container));
      } else if (hasRoom) {
        String copy = copyOf(container);
        expect(
            "a cause to spoil the text",
            row,
            copy.contains("Infinity") || copy.contains("\\uD"),
            true);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return true;
  }

  private int findKeys(byte[] bytes, int from, int to, List<Integer> found) {
    int at = keys.first(bytes, scanner.begin(bytes, from, to), to);
    for (; at >= 0; at = keys.next(bytes, at, to)) {
      found.add(keys.index());
      at = scanner.skipValue(bytes, at, to);
    }
    return ~at;
  }

  private void checkPieces(byte[] row, JsonNode root) throws IOException {
    for (int path = 0; path < PATHS.size(); path++) {
      int start = slicer.bounds()[2 * path];
      int end = slicer.bounds()[2 * path + 1];
      expect(
          PATHS.get(path),
          row,
          start == Slicer.NULL_BOUND
              ? null
              : JACKSON.readTree(new String(row, start, end - start, UTF_8)),
          follow(root, POINTERS.get(path)));
    }
  }

  /** A digit is an index and never a name. As in Spark, a member that is null is not found. */
  private static JsonNode follow(JsonNode root, String pointer) {
    JsonNode node = root;
    for (char step : pointer.replace("/", "").toCharArray()) {
      boolean isIndex = Character.isDigit(step);
      node = isIndex ? node.get(step - '0') : node.get(String.valueOf(step));
      if (node == null || (node.isNull() && !isIndex)) {
        return null;
      }
    }
    return node;
  }

  private static String validStart(byte[] row) {
    CharBuffer text = CharBuffer.allocate(row.length);
    UTF_8.newDecoder().decode(ByteBuffer.wrap(row), text, true);
    return text.flip().toString();
  }

  /** The text up to the end of its first value, or null unless that is a whole container. */
  private static String containerIn(String text) {
    try (JsonParser parser = JACKSON.createParser(text)) {
      if (parser.nextToken() == null || !parser.currentToken().isStructStart()) {
        return null;
      }
      parser.skipChildren();
      return text.substring(0, (int) parser.currentLocation().getCharOffset());
    } catch (IOException malformed) {
      return null;
    }
  }

  private static List<Integer> keysOf(String container) throws IOException {
    List<Integer> indexes = new ArrayList<>();
    try (JsonParser parser = JACKSON.createParser(container)) {
      parser.nextToken();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        indexes.add(NAMES.indexOf(key));
        parser.nextToken();
        parser.skipChildren();
      }
    }
    return indexes;
  }

  private static String copyOf(String container) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonParser parser = JACKSON.createParser(container);
        JsonGenerator generator = JACKSON.createGenerator(out)) {
      parser.nextToken();
      generator.copyCurrentStructure(parser);
    }
    return out.toString(UTF_8);
  }

  private static void expect(String what, byte[] row, Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(
          "%s of %s (%s) is %s, and not %s"
              .formatted(
                  what, new String(row, UTF_8), HexFormat.of().formatHex(row), actual, expected));
    }
  }
}
