package dev.bellows.analyzer.internal.datetime;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import java.nio.charset.Charset;

/** Judges a cast from a string to a timestamp or a date. */
public final class CastOracle {
  private CastOracle() {}

  /**
   * Admits every cast whose answers depend on the row's bytes alone.
   *
   * @param defaultCharset the JVM's, with which Spark decodes the zone at the end of a timestamp
   */
  public static Verdict<Target> judge(Target target, Charset defaultCharset) {
    if (target == Target.DATE || extendsAscii(defaultCharset)) {
      return Verdict.compatible(target);
    }
    return Verdict.unsupported(
        new Refusal(
            ReasonCode.DEFAULT_CHARSET,
            "Spark decodes a timestamp's zone as %s, which does not extend ASCII; start the JVM with -Dfile.encoding=UTF-8."
                .formatted(defaultCharset)));
  }

  private static boolean extendsAscii(Charset charset) {
    byte[] ascii = new byte[128];
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = (byte) i;
    }
    return new String(ascii, charset).equals(new String(ascii, US_ASCII));
  }
}
