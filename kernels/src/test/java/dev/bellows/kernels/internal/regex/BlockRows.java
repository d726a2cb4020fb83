package dev.bellows.kernels.internal.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Row;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random rows of up to 300 bytes, whose characters and runs straddle the blocks of 64 bytes. */
final class BlockRows {
  private static final int LONGEST = 300;

  private static final List<String> ASCII =
      List.of(
          "a", "b", "z", "A", "Z", "_", "0", "7", " ", " ", " ", "\t", ",", "-", "@", "`", "{", "[",
          "\0", "\177", "id=", "the ", "ab ab", "\n", "\n", "\r", "\r\n", "\f", "\013");

  /** Letters and others that share a lead byte, marks, and the other line terminators. */
  private static final List<String> BASIC =
      List.of(
          "é", "×", "я", "Я", "ё", "ק", "«", "\u00a0", "\u07ff", "\u0800", "क", "接", "한", "’", "—",
          "\u3000", "\ud7ff", "\ue000", "\ufffd", "\uffff", "\u0301", "\u20d7", "\u0085", "\u2028",
          "\u2029");

  private static final List<String> SUPPLEMENTARY = List.of("😀", "𝒜", "𠀀", "\udbff\udfff");

  /** Stray, cut off, too long, a surrogate, and past the last character. */
  private static final List<byte[]> INVALID =
      Stream.of(
              "80",
              "bf",
              "d0",
              "c2",
              "e5",
              "e5b9",
              "e280",
              "f09f98",
              "c1a1",
              "e09080",
              "eda080",
              "f08f8080",
              "f4908080",
              "ff")
          .map(HexFormat.of()::parseHex)
          .toList();

  /** What would go on with a row's last character, run or line, or lead up to its first. */
  private static final List<byte[]> FILLINGS =
      Stream.of("80", "b0", "a8", "d0", "e5", "61", "20", "0a", "0d", "d18f", "69643d")
          .map(HexFormat.of()::parseHex)
          .toList();

  private final Random random;

  BlockRows(long seed) {
    random = new Random(seed);
  }

  /** One in six has invalid bytes, and half end with their array. */
  List<Row> next(int count) {
    return Stream.generate(this::row).limit(count).toList();
  }

  private Row row() {
    int length =
        switch (random.nextInt(4)) {
          case 0 -> random.nextInt(12);
          case 1 -> random.nextInt(LONGEST + 1);
          case 2 -> Long.SIZE * random.nextInt(1, 5);
          default -> Long.SIZE * random.nextInt(1, 5) + random.nextInt(-3, 4);
        };
    List<byte[]> parts = parts();
    boolean isDamaged = random.nextInt(6) == 0;
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    while (text.size() < length) {
      byte[] part = isDamaged && random.nextInt(6) == 0 ? pick(INVALID) : pick(parts);
      for (int left = copies(part.length, text.size()); left > 0 && text.size() < length; left--) {
        text.writeBytes(text.size() + part.length <= length ? part : new byte[] {'a'});
      }
    }
    int after = random.nextBoolean() ? 0 : random.nextInt(70);
    return Row.of(text.toByteArray()).padded(random.nextInt(10), after, pick(FILLINGS));
  }

  /** A row has few kinds of character, so that they meet often. */
  private List<byte[]> parts() {
    List<List<String>> kinds = List.of(ASCII, BASIC, ASCII, BASIC, SUPPLEMENTARY);
    int allowed = pick(List.of(1, 3, 3, 4, 5, 5));
    return Stream.generate(() -> pick(kinds.get(random.nextInt(allowed))).getBytes(UTF_8))
        .limit(random.nextInt(2, 10))
        .toList();
  }

  /** Mostly one, and at times as many as reach to about the block's end, or through the next. */
  private int copies(int partLength, int at) {
    int toBlockEnd = Long.SIZE - at % Long.SIZE;
    return switch (random.nextInt(24)) {
      case 0, 1 -> (toBlockEnd + random.nextInt(-3, 4)) / partLength;
      case 2 -> (toBlockEnd + Long.SIZE + random.nextInt(-3, 4)) / partLength;
      case 3, 4, 5, 6 -> random.nextInt(2, 14);
      default -> 1;
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
