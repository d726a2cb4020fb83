package dev.bellows.kernels.internal.regex.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.analyzer.internal.regex.tree.ByteSet;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Words;
import dev.bellows.kernels.internal.regex.meta.Strategy.Search;
import dev.bellows.kernels.internal.regex.search.Finder;
import dev.bellows.kernels.internal.scan.ByteClass;
import dev.bellows.kernels.internal.shape.TextWriter;
import dev.bellows.kernels.internal.text.Utf8;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code regexp_replace}. */
public final class Replacer extends TextWriter {

  /** A short piece is copied as this many bytes, which takes no branch on its length. */
  private static final int STRIDE = 2 * Long.BYTES;

  private static final int[] NO_SPANS = {};
  private static final int FIRST_OUTPUT = 256;
  private static final int LARGEST_OUTPUT = 1 << 30;

  private final Finder finder;
  private final Allowance scratch;
  private final int charactersSkipped;

  /** Null for a replacement that Java rejects. */
  private int @Nullable [] spans;

  /** The replacement's texts one after another, with room for a stride after the last. */
  private byte[] text;

  private boolean textHasGrown;
  private final int[] textBounds;
  private byte[] output = new byte[FIRST_OUTPUT];

  /**
   * @param position the character, from 1, at which replacing starts
   */
  Replacer(Search search, Allowance scratch, @Nullable Replacement replacement, int position) {
    finder = search.newFinder(scratch);
    this.scratch = scratch;
    charactersSkipped = position - 1;
    spans =
        replacement == null ? null : replacement.groups().stream().mapToInt(search::span).toArray();
    List<String> texts = replacement == null ? List.of() : replacement.texts();
    textBounds = new int[Math.max(1, texts.size()) + 1];
    for (int i = 0; i < texts.size(); i++) {
      textBounds[i + 1] = textBounds[i] + texts.get(i).getBytes(UTF_8).length;
    }
    text = Arrays.copyOf(String.join("", texts).getBytes(UTF_8), textBounds[texts.size()] + STRIDE);
    if (spans != null && spans.length == 0 && textBounds[1] == 1) {
      // Most matches of \s+ are the single space that is to replace them.
      finder.leaveOut(ByteClass.of(ByteSet.of(text[0])));
    }
  }

  @Override
  public byte[] output() {
    return output;
  }

  /**
   * Puts a plain text in the place of the kernel's replacement, until the next call or {@link
   * #shrink}. So one kernel serves a replacement that varies by row. The bytes are copied.
   *
   * @return false if the text is not plain, since it has a {@code $}, a backslash or invalid UTF-8,
   *     or if there is no room for it. Then each row that matches is declined.
   */
  public boolean setPlainReplacement(byte[] base, int offset, int length) {
    spans = null;
    finder.leaveOut(null);
    if (!isPlain(base, offset, offset + length) || !makeRoomForText(length)) {
      return false;
    }
    System.arraycopy(base, offset, text, 0, length);
    textBounds[1] = length;
    spans = NO_SPANS;
    return true;
  }

  /** Whether {@link #setPlainReplacement} takes this text. */
  public static boolean isPlain(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == '$' || bytes[at] == '\\') {
        return false;
      }
    }
    return Utf8.classify(bytes, from, to) != Utf8.INVALID;
  }

  private boolean makeRoomForText(int length) {
    if (length <= text.length - STRIDE) {
      return true;
    }
    long grown = 2L * length + STRIDE;
    if (grown > LARGEST_OUTPUT || !scratch.take(grown - text.length)) {
      return false;
    }
    text = new byte[(int) grown];
    textHasGrown = true;
    return true;
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int content = Utf8.classify(bytes, from, to);
    int start = from;
    if (content == Utf8.INVALID) {
      return DECLINED;
    } else if (charactersSkipped != 0) {
      start = Utf8.skip(bytes, from, to, charactersSkipped);
      int skipped = start < 0 ? to : start;
      // Spark 3 counts UTF-16 units and Spark 4 code points.
      if (charactersSkipped < 0 || Utf8.nextPair(bytes, from, skipped) < skipped) {
        return DECLINED;
      } else if (skipped == to) {
        return answerPart(from, to);
      } else if (bytes[start - 1] == '\r') {
        // Java's $ looks back past the position for the CR of a CR LF.
        return DECLINED;
      }
    }
    int found = finder.first(bytes, start, to, true);
    if (found == Finder.NONE) {
      return answerPart(from, to);
    }
    if (found == Finder.DECLINED || spans == null) {
      return DECLINED;
    }
    boolean hasPairs = content == Utf8.SUPPLEMENTARY;
    boolean onlyCuts = spans.length <= 1 && textBounds[spans.length + 1] == 0 && !hasPairs;
    return onlyCuts ? cut(bytes, from, to, spans) : replaceAll(bytes, from, to, spans, hasPairs, 0);
  }

  /**
   * For a replacement that is empty or one group. If there is one match, and one part of the row is
   * left, that part is the answer as it stands: so it is for a prefix that is taken off, and for a
   * pattern that spans the row and keeps a group.
   */
  private int cut(byte[] bytes, int from, int to, int[] groupSpans) {
    int start = finder.start(0);
    int end = finder.end(0);
    boolean keeps = groupSpans.length == 1 && finder.has(groupSpans[0]);
    int keptFrom = keeps ? finder.start(groupSpans[0]) : start;
    int keptTo = keeps ? finder.end(groupSpans[0]) : start;
    int found = finder.next(bytes, to);
    if (found == Finder.NONE && start == from && end == to) {
      return answerPart(keptFrom, keptTo);
    } else if (found == Finder.NONE && keptFrom == keptTo && (start == from || end == to)) {
      return start == from ? answerPart(end, to) : answerPart(from, start);
    }
    int length = append(bytes, keptFrom, keptTo, append(bytes, from, start, 0));
    if (found == Finder.FOUND) {
      return replaceAll(bytes, end, to, groupSpans, false, length);
    }
    return found == Finder.NONE ? append(bytes, end, to, length) : DECLINED;
  }

  /** Goes on from the finder's match, with the row before {@code from} in the output. */
  private int replaceAll(
      byte[] bytes, int from, int to, int[] groupSpans, boolean hasPairs, int lengthBefore) {
    boolean cutsPair = false;
    int length = lengthBefore;
    int copied = from;
    int found;
    do {
      cutsPair |= hasPairs && finder.startsInsidePair(0, bytes, to);
      length = append(bytes, copied, finder.start(0), length);
      length = append(text, 0, textBounds[1], length);
      for (int i = 0; i < groupSpans.length; i++) {
        int span = groupSpans[i];
        if (finder.has(span)) {
          length = append(bytes, finder.start(span), finder.end(span), length);
        }
        length = append(text, textBounds[i + 1], textBounds[i + 2], length);
      }
      copied = finder.end(0);
      found = finder.next(bytes, to);
    } while (found == Finder.FOUND && length != DECLINED);
    length = found == Finder.DECLINED ? DECLINED : append(bytes, copied, to, length);
    return cutsPair && length != DECLINED ? Utf8.replaceLoneHalves(output, length) : length;
  }

  /** The new length. Once that is {@link #DECLINED}, for a result too large, it stays so. */
  private int append(byte[] source, int from, int to, int length) {
    byte[] target = output;
    if (to - from > STRIDE
        || from > source.length - STRIDE
        || length < 0
        || length > target.length - STRIDE) {
      return appendAny(source, from, to, length);
    }
    Words.set(target, length, Words.get(source, from));
    Words.set(target, length + Long.BYTES, Words.get(source, from + Long.BYTES));
    return length + to - from;
  }

  private int appendAny(byte[] source, int from, int to, int length) {
    long needed = (long) length + to - from + STRIDE;
    if (length == DECLINED || needed > LARGEST_OUTPUT) {
      return DECLINED;
    } else if (needed > output.length) {
      int grown = (int) Math.min(LARGEST_OUTPUT, needed + needed / 2);
      if (!scratch.take(grown - output.length)) {
        return DECLINED;
      }
      output = Arrays.copyOf(output, grown);
    }
    System.arraycopy(source, from, output, length, to - from);
    return length + to - from;
  }

  @Override
  public void shrink() {
    finder.shrink();
    if (textHasGrown) {
      textHasGrown = false;
      text = new byte[STRIDE];
      spans = null;
    }
    output = output.length > FIRST_OUTPUT ? new byte[FIRST_OUTPUT] : output;
  }
}
