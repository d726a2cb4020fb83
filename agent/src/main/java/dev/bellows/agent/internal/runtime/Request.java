package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.agent.internal.settings.Version;
import dev.bellows.kernels.internal.spec.KernelSpec;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What a guard says to get its site.
 *
 * @param expression as Savings events show it
 * @param subject the first operand's text, which is not redacted and is never shown
 * @param binding names the canary that has to pass before the kernel answers a row
 * @param stockSharers how many guards stand for work that Spark alone would do once for a row
 */
public record Request(
    KernelSpec<?> spec,
    String expression,
    String subject,
    String binding,
    Settings settings,
    Author author,
    int stockSharers) {
  /** The number changes whenever guards and sites of two builds would not understand each other. */
  private static final String PROTOCOL = Version.CURRENT + "/8";

  /** It starts at random, since an executor sees the driver's ids beside its own. */
  private static final AtomicLong LAST_ID = new AtomicLong(new SplittableRandom().nextLong());

  /** The request in JDK types, which an executor without the agent can deserialize. */
  public Object[] pack() {
    return new Object[] {
      PROTOCOL,
      SpecCodec.pack(spec),
      expression,
      subject,
      binding,
      settings.session(),
      settings.driver(),
      LAST_ID.incrementAndGet(),
      author.session(),
      author.redaction().regexes(),
      author.redaction().hidesConstants(),
      stockSharers
    };
  }

  /** False for the request of another version of the agent. */
  public static boolean isUnderstood(Object[] packed) {
    return PROTOCOL.equals(packed[0]);
  }

  /** A number that only the copies of one {@link #pack} share. */
  static long idOf(Object[] packed) {
    return (Long) packed[7];
  }

  @SuppressWarnings("unchecked")
  static Request unpack(Object[] packed) {
    return new Request(
        (KernelSpec<?>) SpecCodec.unpack(packed[1]),
        (String) packed[2],
        (String) packed[3],
        (String) packed[4],
        new Settings((Map<String, String>) packed[5], (Map<String, String>) packed[6]),
        new Author(
            (String) packed[8], new Redaction((List<String>) packed[9], (Boolean) packed[10])),
        (Integer) packed[11]);
  }
}
