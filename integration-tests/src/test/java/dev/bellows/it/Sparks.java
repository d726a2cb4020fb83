package dev.bellows.it;

import dev.bellows.launcher.internal.SparkHome;
import java.util.Arrays;
import java.util.List;

/** The Spark releases under test, which the property {@code it.spark} lists, oldest first. */
public final class Sparks {
  /** For {@code @MethodSource}, on a test or on a {@code @ParameterizedClass}. */
  public static final String EACH = "dev.bellows.it.Sparks#all";

  /** As {@link #EACH}, for a long job. The matrix runs it on the other releases. */
  public static final String OLDEST = "dev.bellows.it.Sparks#onlyOldest";

  /** As {@link #OLDEST}, for a long job with checks that only Spark 4 allows. */
  public static final String NEWEST = "dev.bellows.it.Sparks#onlyNewest";

  private Sparks() {}

  public static List<SparkHome> all() {
    return Arrays.stream(System.getProperty("it.spark", "3.5.10,4.1.4").split(",", -1))
        .map(version -> new SparkHome(version.strip()))
        .toList();
  }

  /** For a test that one release is enough for. */
  public static SparkHome oldest() {
    return all().get(0);
  }

  /** For a test that one release is enough for. */
  public static SparkHome newest() {
    return all().get(all().size() - 1);
  }

  public static List<SparkHome> onlyOldest() {
    return List.of(oldest());
  }

  public static List<SparkHome> onlyNewest() {
    return List.of(newest());
  }
}
