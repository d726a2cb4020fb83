package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ethlo.time.ITU;
import com.ethlo.time.MutableDateTimeBuffer;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;
import org.jspecify.annotations.Nullable;

/** Other libraries, each on the rows' bytes where it can read bytes. */
final class Peers {
  static final Set<Workload.Function> REGEX_FUNCTIONS =
      EnumSet.of(Workload.Function.RLIKE, Workload.Function.EXTRACT, Workload.Function.REPLACE);

  private Peers() {}

  static Rows.@Nullable Answer joni(Workload workload) {
    if (!REGEX_FUNCTIONS.contains(workload.function())) {
      return null;
    }
    byte[] pattern = workload.pattern().getBytes(UTF_8);
    Regex regex;
    try {
      regex =
          new Regex(
              pattern,
              0,
              pattern.length,
              Option.NONE,
              UTF8Encoding.INSTANCE,
              Syntax.Java,
              WarnCallback.NONE);
    } catch (JOniException unsupported) {
      return null;
    }
    return switch (workload.function()) {
      case RLIKE ->
          (bytes, from, to) ->
              regex.matcherNoRegion(bytes, from, to).search(from, to, Option.NONE) >= 0 ? 1 : 0;
      case EXTRACT ->
          (bytes, from, to) -> {
            Matcher matcher = regex.matcher(bytes, from, to);
            return matcher.search(from, to, Option.NONE) < 0
                ? 0
                : matcher.getRegion().getEnd(Workload.GROUP)
                    - matcher.getRegion().getBeg(Workload.GROUP);
          };
      default -> joniReplace(regex);
    };
  }

  /** For patterns that cannot match the empty string. */
  private static Rows.Answer joniReplace(Regex regex) {
    byte[] replacement = Workload.REPLACEMENT.getBytes(UTF_8);
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    return (bytes, from, to) -> {
      result.reset();
      Matcher matcher = regex.matcherNoRegion(bytes, from, to);
      int at = from;
      while (matcher.search(at, to, Option.NONE) >= 0) {
        result.write(bytes, at, from + matcher.getBegin() - at);
        result.writeBytes(replacement);
        at = from + matcher.getEnd();
      }
      result.write(bytes, at, to - at);
      return result.size();
    };
  }

  static Rows.@Nullable Answer re2j(Workload workload) {
    if (!REGEX_FUNCTIONS.contains(workload.function())) {
      return null;
    }
    Pattern pattern;
    try {
      pattern = Pattern.compile(workload.pattern());
    } catch (PatternSyntaxException unsupported) {
      return null;
    }
    return switch (workload.function()) {
      case RLIKE ->
          (bytes, from, to) -> pattern.matcher(Arrays.copyOfRange(bytes, from, to)).find() ? 1 : 0;
      case EXTRACT ->
          (bytes, from, to) -> {
            var matcher = pattern.matcher(Arrays.copyOfRange(bytes, from, to));
            return matcher.find() ? matcher.end(Workload.GROUP) - matcher.start(Workload.GROUP) : 0;
          };
      default ->
          (bytes, from, to) -> {
            var matcher = pattern.matcher(Stock.decode(bytes, from, to));
            return matcher.replaceAll(Workload.REPLACEMENT).getBytes(UTF_8).length;
          };
    };
  }

  /** ITU's fastest way: bytes into a reused buffer. It knows offsets, but no zones. */
  static Rows.@Nullable Answer itu(Workload workload) {
    if (workload.function() != Workload.Function.CAST_WITH_OFFSET) {
      return null;
    }
    MutableDateTimeBuffer time = new MutableDateTimeBuffer();
    return (bytes, from, to) -> {
      ITU.parseLenient(bytes, from, to - from, time);
      return time.toEpochSecond() * 1_000_000 + time.getNano() / 1000;
    };
  }
}
