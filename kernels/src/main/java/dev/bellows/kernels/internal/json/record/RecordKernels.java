package dev.bellows.kernels.internal.json.record;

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
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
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
  public static Verdict<Blueprint<RecordParser>> read(FieldType schema, Dialect dialect) {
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
      List<FieldType.Time> times, boolean decodesAhead) {
    return judge(
        times,
        "One pass shows that a record adds nothing to the schema so far.",
        kernels ->
            (scanner, scratch) -> new SchemaChecker(kernels, decodesAhead, scanner, scratch));
  }

  private static <W extends Worker> Verdict<Blueprint<W>> judge(
      List<? extends FieldType> types,
      String why,
      Function<Map<FieldType.Time, Kernel<TimestampParser>>, JsonKernels.Workers<W>> workers) {
    Map<FieldType.Time, Blueprint<TimestampParser>> times = new HashMap<>();
    for (FieldType type : types) {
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
              Map<FieldType.Time, Kernel<TimestampParser>> kernels = new HashMap<>();
              times.forEach((time, blueprint) -> kernels.put(time, blueprint.build(Simd.WORDS)));
              return workers.apply(kernels);
            }));
  }

  /** Also gathers the blueprints of its times. */
  private static @Nullable Refusal refusalOf(
      FieldType type, int depth, Map<FieldType.Time, Blueprint<TimestampParser>> times) {
    if (depth > MOST_LEVELS) {
      return refuse("The schema nests more than " + MOST_LEVELS + " deep; flatten it.");
    } else if (type instanceof FieldType.Other other) {
      return refuse("No kernel reads " + other.outline() + "; leave that field out.");
    } else if (type instanceof FieldType.Struct struct
        && !areDistinct(struct.names(), new HashSet<>())) {
      return refuse("A field's name is repeated, or holds half of a surrogate pair; rename it.");
    } else if (type instanceof FieldType.Time time && !times.containsKey(time)) {
      Verdict<Blueprint<TimestampParser>> verdict = time.judge();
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
    for (FieldType part : type.parts()) {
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
    return names.stream().allMatch(name -> seen.add(name) && Utf8.canEncode(name));
  }

  private static Refusal refuse(String message) {
    return new Refusal(ReasonCode.JSON_SCHEMA, message);
  }
}
