package dev.bellows.kernels.internal.csv;

import static java.util.Objects.requireNonNull;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Judges a CSV reader's dialect and columns, and plans its kernel. */
public final class CsvKernels {
  private static final int WEIGHT = 256;

  /**
   * What a kernel's workers share.
   *
   * @param times the kernels of those that have one
   */
  record Shared(
      CsvDialect dialect,
      ScannerChoice scanners,
      Map<FieldType.Time, Kernel<TimestampParser>> times) {}

  private CsvKernels() {}

  /** Reading lines. */
  public static Verdict<Blueprint<LineParser>> read(Columns columns, CsvDialect dialect) {
    if (columns.width() >= FieldFinder.MOST_FIELDS) {
      return refuse("Kernels read fewer than " + FieldFinder.MOST_FIELDS + " columns.");
    } else if (columns.read().stream().map(Columns.Column::field).distinct().count()
        < columns.read().size()) {
      return refuse("A column is repeated; rename it.");
    }
    return judge(
        dialect,
        columns.types(),
        "One pass finds each line's fields, and those that are used are converted.",
        (shared, scratch) -> new LineParser(columns, shared, scratch));
  }

  /**
   * Inferring their types.
   *
   * @param times how Spark reads each type of time
   */
  public static Verdict<Blueprint<TypeChecker>> infer(List<FieldType> times, CsvDialect dialect) {
    if (dialect.trimsLeading() && !dialect.emptyValue().isEmpty()) {
      // A blank last field would count, and lines that Spark drops unread would bear on it.
      return Verdict.unsupported(
          CsvDialect.refuse("No kernel infers with both emptyValue and ignoreLeadingWhiteSpace."));
    }
    return judge(
        dialect, times, "One pass shows that a line fits the types so far.", TypeChecker::new);
  }

  private static <W extends Worker> Verdict<Blueprint<W>> judge(
      CsvDialect dialect,
      List<FieldType> types,
      String why,
      BiFunction<Shared, Allowance, W> workers) {
    Refusal refusal = dialect.refusal();
    if (refusal != null) {
      return Verdict.unsupported(refusal);
    }
    Map<FieldType.Time, Blueprint<TimestampParser>> times = new HashMap<>();
    for (FieldType type : Set.copyOf(types)) {
      if (type instanceof FieldType.Time time) {
        Verdict<Blueprint<TimestampParser>> verdict = time.judge();
        if (verdict.level().refusal().isEmpty()) {
          times.put(time, requireNonNull(verdict.product()));
        }
      }
    }
    return Verdict.compatible(
        new Blueprint<>(
            FieldFinder.LONGEST_LINE,
            simd -> {
              Map<FieldType.Time, Kernel<TimestampParser>> kernels = new HashMap<>();
              times.forEach((time, blueprint) -> kernels.put(time, blueprint.build(Simd.WORDS)));
              Shared shared =
                  new Shared(
                      dialect, new ScannerChoice(FieldFinder.needleOf(dialect), simd), kernels);
              return new Kernel<>(
                  scratch -> workers.apply(shared, scratch),
                  "csv",
                  "none",
                  why,
                  WEIGHT + times.size() * ZoneTable.WEIGHT);
            }));
  }

  private static <T> Verdict<T> refuse(String message) {
    return Verdict.unsupported(new Refusal(ReasonCode.CSV_SCHEMA, message));
  }
}
