package dev.bellows.kernels.internal.json.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.json.JsonKernels;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.reader.ReaderKernels;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges a reader's schema, and plans its kernel. */
public final class RecordKernels {
  /** Kernels follow a schema by recursion, and may skip a value at its end. */
  static final int MOST_LEVELS = JsonScanner.MOST_LEVELS - 10;

  private RecordKernels() {}

  /**
   * Reading records.
   *
   * @param schema a struct, an array or a map
   */
  public static Verdict<Blueprint<RecordParser>> read(JsonType schema, Dialect dialect) {
    return judge(
        List.of(schema),
        "One pass checks each record and converts its fields.",
        times -> (scanner, scratch) -> new RecordParser(schema, dialect, times, scanner, scratch));
  }

  /**
   * Inferring their schema.
   *
   * @param times how Spark tries each string, if it infers timestamps
   */
  public static Verdict<Blueprint<SchemaChecker>> infer(
      List<JsonType.Time> times, boolean decodesAhead) {
    return judge(
        times,
        "One pass shows that a record adds nothing to the schema so far.",
        kernels ->
            (scanner, scratch) -> new SchemaChecker(kernels, decodesAhead, scanner, scratch));
  }

  private static <W extends Worker> Verdict<Blueprint<W>> judge(
      List<? extends JsonType> types,
      String why,
      Function<Map<JsonType.Time, Kernel<TimestampParser>>, JsonKernels.Workers<W>> workers) {
    Map<JsonType.Time, Blueprint<TimestampParser>> times = new HashMap<>();
    for (JsonType type : types) {
      Refusal refusal = refusalOf(type, 0, times);
      if (refusal != null) {
        return Verdict.unsupported(refusal);
      }
    }
    return Verdict.compatible(
        JsonKernels.blueprint(
            why,
            times.size() * ZoneTable.WEIGHT,
            () -> {
              Map<JsonType.Time, Kernel<TimestampParser>> kernels = new HashMap<>();
              times.forEach((time, blueprint) -> kernels.put(time, blueprint.build(Simd.WORDS)));
              return workers.apply(kernels);
            }));
  }

  /** Also gathers the blueprints of its times. */
  private static @Nullable Refusal refusalOf(
      JsonType type, int depth, Map<JsonType.Time, Blueprint<TimestampParser>> times) {
    if (depth > MOST_LEVELS) {
      return refuse("The schema nests more than " + MOST_LEVELS + " deep; flatten it.");
    } else if (type instanceof JsonType.Other other) {
      return refuse("No kernel reads " + other.outline() + "; leave that field out.");
    } else if (type instanceof JsonType.Struct struct
        && !areDistinct(struct.names(), new HashSet<>())) {
      return refuse("A field's name is repeated, or holds half of a surrogate pair; rename it.");
    } else if (type instanceof JsonType.Time time && !times.containsKey(time)) {
      Verdict<Blueprint<TimestampParser>> verdict =
          ReaderKernels.of(time.target(), time.format(), time.zone(), time.locale());
      Refusal refusal = verdict.level().refusal().orElse(null);
      if (refusal != null) {
        // The reason may quote the format, which is redacted where it is shown by itself.
        return new Refusal(
            refusal.code(),
            "No kernel reads a "
                + time.target()
                + " with these options; the line of that type says why.");
      }
      times.put(time, requireNonNull(verdict.product()));
    }
    for (JsonType part : type.parts()) {
      Refusal refusal = refusalOf(part, depth + 1, times);
      if (refusal != null) {
        return refusal;
      }
    }
    return null;
  }

  /**
   * Whether the names differ, also in UTF-8.
   *
   * @param seen an empty set, which says what is equal
   */
  static boolean areDistinct(List<String> names, Set<String> seen) {
    return names.stream()
        .allMatch(name -> seen.add(name) && new String(name.getBytes(UTF_8), UTF_8).equals(name));
  }

  private static Refusal refuse(String message) {
    return new Refusal(ReasonCode.JSON_SCHEMA, message);
  }
}
