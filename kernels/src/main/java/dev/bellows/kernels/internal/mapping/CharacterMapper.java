package dev.bellows.kernels.internal.mapping;

import static dev.bellows.kernels.internal.mapping.CharacterTable.LENGTH_SHIFT;
import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.scan.CopyingScanner;
import dev.bellows.kernels.internal.scan.Scanner;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.shape.TextWriter;
import dev.bellows.kernels.internal.text.TextBuffer;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * {@code lower}, {@code upper}, {@code initcap} and {@code translate}. It copies each run of ASCII
 * whole, and looks up the other characters one by one. It declines invalid UTF-8, and every row
 * until it is told Spark's function.
 */
public final class CharacterMapper extends TextWriter {
  /** Up to this length, choosing a scanner would cost about as much as the copy. */
  private static final int SHORT_ROW = 32;

  /** Shared by the workers of a kernel. */
  private final AtomicReference<@Nullable Rules> shared;

  private final Simd simd;
  private final TextBuffer buffer;
  private @Nullable UnaryOperator<String> spark;
  private @Nullable Rules rules;

  /** How many bytes of the output are written. */
  private int length;

  CharacterMapper(AtomicReference<@Nullable Rules> shared, Simd simd, Allowance scratch) {
    this.shared = shared;
    this.simd = simd;
    buffer = new TextBuffer(scratch);
  }

  /** Gives it Spark's own function, which it asks only about characters, and never about a row. */
  public void learnFrom(UnaryOperator<String> sparksFunction) {
    spark = sparksFunction;
  }

  @Override
  public byte[] output() {
    return buffer.bytes();
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    Rules current = rulesFor(bytes, from, to);
    if (current == null) {
      return DECLINED;
    }
    CopyingScanner shortRuns = current.shortRuns();
    // The buffer always has room for a short row.
    return shortRuns != null
            && to - from <= SHORT_ROW
            && shortRuns.copy(bytes, from, to, true, output(), -from) == to
        ? to - from
        : map(current, bytes, from, to);
  }

  private int map(Rules current, byte[] bytes, int from, int to) {
    ScannerChoice choice = current.runs();
    CopyingScanner runs = choice == null ? null : (CopyingScanner) choice.next();
    if (runs != null && !current.changesRuns() && runs.find(bytes, from, to) == Scanner.NONE) {
      return answerPart(from, to);
    }
    buffer.clear();
    length = 0;
    for (int at = from; at < to; ) {
      if (!buffer.holdsAtLeast((long) length + (to - at) + CopyingScanner.OVERRUN)) {
        return DECLINED;
      }
      int start = at;
      if (runs != null && bytes[at] >= 0) {
        at = runs.copy(bytes, start, to, at == from || bytes[at - 1] == ' ', output(), length - at);
        length += at - start;
      }
      if (at < to) {
        start = at;
        at = mapShortCharacters(current.table().first(), runs != null, bytes, from, at, to);
        at = at == start ? copyUnchanged(current.table(), bytes, at, to) : at;
        at = at == start ? mapAnyCharacter(current.table(), bytes, from, at, to) : at;
        if (at == DECLINED) {
          return DECLINED;
        }
      }
    }
    return length;
  }

  /**
   * Maps characters of one and two bytes, as Latin, Greek and Cyrillic have. It stops at any other,
   * at the row's last byte, or once a run of ASCII is in sight, and returns the position.
   */
  private int mapShortCharacters(
      long[] entries, boolean stopsAtRuns, byte[] bytes, int from, int start, int to) {
    byte[] output = buffer.bytes();
    int written = length;
    int afterSpace = afterSpace(bytes, from, start);
    int at = start;
    while (at < to - 1 && written <= output.length - Long.BYTES) {
      int lead = bytes[at];
      long entry;
      if (lead < 0) {
        int index = ((lead - (byte) 0xC0) << 6 | (bytes[at + 1] & 0x3F)) * 2 + afterSpace;
        boolean isKnown = index >= 2 * 0x80 && index < entries.length;
        entry = isKnown && Utf8.isContinuation(bytes[at + 1]) ? entries[index] : -1;
        if (entry < 0) {
          break;
        }
        afterSpace = 0;
        at += 2;
      } else if (stopsAtRuns && at > start && (Words.getPadded(bytes, at) & Words.TOP_BITS) == 0) {
        break;
      } else {
        entry = entries[2 * lead + afterSpace];
        if (entry < 0) {
          break;
        }
        afterSpace = lead == ' ' ? 1 : 0;
        at++;
      }
      Words.set(output, written, entry);
      written += (int) (entry >>> LENGTH_SHIFT);
    }
    length = written;
    return at;
  }

  /**
   * Copies characters of three bytes from pages in which nothing changes, as those of Chinese are.
   * Returns the position after them. There is room for them.
   */
  private int copyUnchanged(CharacterTable table, byte[] bytes, int start, int to) {
    int at = start;
    while (at <= to - 3) {
      int word = (int) Words.getPadded(bytes, at);
      // No page is ever filled for an overlong form or a surrogate.
      if ((word & 0xC0_C0F0) != 0x80_80E0
          || !table.isKnownUnchanged((word & 0x0F) << 12 | (word >>> 2 & 0xFC0))) {
        break;
      }
      at += 3;
    }
    System.arraycopy(bytes, start, buffer.bytes(), length, at - start);
    length += at - start;
    return at;
  }

  /** Returns the position after the character, or {@link #DECLINED}. There is room for it. */
  private int mapAnyCharacter(CharacterTable table, byte[] bytes, int from, int at, int to) {
    int decoded = Utf8.decode(bytes, at, to);
    int end = at + Utf8.length(decoded);
    long entry =
        Utf8.isInvalid(decoded, bytes[at])
            ? CharacterTable.DECLINED
            : table.entry(
                Utf8.codePoint(decoded), afterSpace(bytes, from, at), requireNonNull(spark));
    if (entry == CharacterTable.UNCHANGED) {
      entry = (Words.getPadded(bytes, at) & 0xFFFF_FFFFL) | (long) (end - at) << LENGTH_SHIFT;
    } else if (entry == CharacterTable.SIGMA) {
      entry = Sigma.entry(table, bytes, from, end, to);
    }
    if (entry < 0) {
      return DECLINED;
    }
    Words.set(buffer.bytes(), length, entry);
    length += (int) (entry >>> LENGTH_SHIFT);
    return end;
  }

  private static int afterSpace(byte[] bytes, int from, int at) {
    return at == from || bytes[at - 1] == ' ' ? 1 : 0;
  }

  /** A job may change the JVM's locale at any time. */
  private @Nullable Rules rulesFor(byte[] bytes, int from, int to) {
    Rules current = rules;
    if (current == null || !current.table().isCurrent()) {
      current = currentRules();
      rules = current;
    }
    Rules ofAsciiRows = current == null ? null : current.ofAsciiRows();
    return ofAsciiRows != null && Utf8.classify(bytes, from, to) == Utf8.ASCII
        ? ofAsciiRows
        : current;
  }

  private @Nullable Rules currentRules() {
    Rules known = shared.get();
    if (spark == null) {
      return null;
    } else if (known != null && known.table().isCurrent()) {
      return known;
    }
    Rules learned = Rules.of(spark, simd);
    if (!learned.table().isCurrent()) {
      return null;
    }
    shared.set(learned);
    return learned;
  }

  @Override
  public void shrink() {
    buffer.shrink();
  }
}
