package faulty;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.agent.internal.instrument.Startup;
import dev.bellows.agent.internal.shaded.analyzer.internal.ReasonCode;
import dev.bellows.agent.internal.shaded.analyzer.internal.Verdict;
import dev.bellows.agent.internal.shaded.kernels.internal.Allowance;
import dev.bellows.agent.internal.shaded.kernels.internal.Blueprint;
import dev.bellows.agent.internal.shaded.kernels.internal.Kernel;
import dev.bellows.agent.internal.shaded.kernels.internal.Worker;
import dev.bellows.agent.internal.shaded.kernels.internal.csv.Columns;
import dev.bellows.agent.internal.shaded.kernels.internal.csv.CsvDialect;
import dev.bellows.agent.internal.shaded.kernels.internal.schema.FieldType;
import dev.bellows.agent.internal.shaded.kernels.internal.shape.Slicer;
import dev.bellows.agent.internal.shaded.kernels.internal.spec.CsvInferenceSpec;
import dev.bellows.agent.internal.shaded.kernels.internal.spec.CsvLineSpec;
import dev.bellows.agent.internal.shaded.kernels.internal.spec.JsonInferenceSpec;
import dev.bellows.agent.internal.shaded.kernels.internal.spec.JsonRecordSpec;
import dev.bellows.agent.internal.shaded.kernels.internal.spec.Spec;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * Starts the agent with an oracle of faulty kernels. It is a resource because it names classes by
 * their places in the shaded jar, against which FaultyAgent compiles it.
 */
public final class FaultyKernels {
  private FaultyKernels() {}

  public static void premain(String options, Instrumentation instrumentation) throws IOException {
    Startup.install(instrumentation, FaultyKernels::judge);
  }

  private static Verdict<? extends Blueprint<?>> judge(Spec spec) {
    return switch (spec.function().name()) {
      case "rlike" -> rlike(spec.pattern());
      // Wrong on every row, the canary's included.
      case "like" -> Verdict.compatible(kernel(row -> 0));
      // Never wrong, since it never answers.
      case "split" ->
          Verdict.compatible(kernel(row -> Worker.DECLINED).wrapping(FaultyKernels::slicing));
      case "read_json" -> withFieldsSwapped((JsonRecordSpec) spec).judge();
      case "infer_json" -> withoutFormats((JsonInferenceSpec) spec).judge();
      case "read_csv" -> withFieldsSwapped((CsvLineSpec) spec).judge();
      case "infer_csv" -> withNoneAsNull((CsvInferenceSpec) spec).judge();
      // A fault here would turn off all the readers.
      case "reader" -> spec.judge();
      default -> throw new NoSuchMethodError(spec.function().name());
    };
  }

  /** The canary's schema has no field of this name. */
  private static Spec withFieldsSwapped(JsonRecordSpec spec) {
    FieldType.Struct schema = (FieldType.Struct) spec.schema();
    return schema.names().equals(List.of("left", "right"))
        ? new JsonRecordSpec(
            new FieldType.Struct(List.of("right", "left"), schema.parts()), spec.dialect())
        : spec;
  }

  /** The canary's lines have more than two fields. */
  private static Spec withFieldsSwapped(CsvLineSpec spec) {
    List<Columns.Column> read = spec.columns().read();
    return read.size() == 2
        ? new CsvLineSpec(
            new Columns(2, false, List.of(read.get(1), read.get(0))), spec.dialect(), false)
        : spec;
  }

  /** The canary infers no times. */
  private static Spec withoutFormats(JsonInferenceSpec spec) {
    return new JsonInferenceSpec(
        spec.times().stream()
            .map(time -> new FieldType.Time(time.target(), null, time.zone(), time.locale()))
            .toList(),
        spec.decodesAhead());
  }

  /** The canary's lines do not have this word. */
  private static Spec withNoneAsNull(CsvInferenceSpec spec) {
    return new CsvInferenceSpec(
        spec.times(),
        new CsvDialect(
            ",", '"', '\\', null, false, false, "none", "", spec.dialect().nonNumbers()));
  }

  /** A pattern's first word chooses its fault. */
  private static Verdict<Blueprint<Worker>> rlike(String pattern) {
    Pattern regex = Pattern.compile(pattern);
    String fault = pattern.split("\\|", -1)[0];
    Blueprint<Worker> kernel =
        kernel(row -> fault.equals("deep") ? 1 : outcome(fault, row, regex.matcher(row).find()));
    return fault.equals("incompatible")
        ? Verdict.incompatible(ReasonCode.EMPTY_LOOP.refusal(), kernel)
        : Verdict.compatible(kernel);
  }

  private static int outcome(String fault, String row, boolean right) {
    int answer = right ? 1 : 0;
    return switch (fault) {
      case "wrong" -> row.endsWith("40") ? 1 - answer : answer;
      case "late" -> row.length() > "secret-9999".length() ? 1 - answer : answer;
      case "shadowed" -> row.endsWith("-77777") ? 1 - answer : answer;
      case "incompatible" -> 1 - answer;
      case "throwing" -> row.endsWith("-5000") ? Integer.parseInt(row) : answer;
      case "out of memory" -> row.endsWith("-5000") ? new int[1 << 30].length : answer;
      case "out of stack" -> row.endsWith("-5000") ? outcome(fault, row, right) : answer;
      case "declining" -> Worker.DECLINED;
      case "slow" -> after(50_000, answer);

      default -> answer;
    };
  }

  private static int after(long nanos, int answer) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos) {
      Thread.onSpinWait();
    }
    return answer;
  }

  private static Slicer slicing(Worker worker, Allowance scratch) {
    return new Slicer(scratch) {
      @Override
      public int run(byte[] bytes, int from, int to) {
        return worker.run(bytes, from, to);
      }
    };
  }

  private static Blueprint<Worker> kernel(ToIntFunction<String> outcome) {
    Worker worker =
        new Worker() {
          @Override
          public int run(byte[] bytes, int from, int to) {
            return outcome.applyAsInt(new String(bytes, from, to - from, UTF_8));
          }
        };
    // The claim that any length is safe to sample is one more fault.
    return new Blueprint<>(
        Integer.MAX_VALUE, simd -> new Kernel<>(scratch -> worker, "faulty", "none", "", 100));
  }
}
