package dev.bellows.agent.internal.reader.lines;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.runtime.kernel.Canary;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.agent.internal.settings.Options;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.scan.AnyByte;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.hadoop.mapreduce.lib.input.SplitLineReader;
import org.jspecify.annotations.Nullable;

/**
 * Gives the files that Spark reads by lines a {@link LineFinder}. Hadoop's classes are not patched,
 * so its other users in the JVM meet none.
 */
public final class LineEnds {
  /** What a fault here turns off. */
  public static final String FEATURE = "finding line ends";

  public static final String SPARKS_READER =
      "org.apache.spark.sql.execution.datasources.HadoopFileLinesReader";

  /** Those that end a line unless {@code lineSep} is set. */
  public static final AnyByte CR_AND_LF = new AnyByte((byte) '\r', (byte) '\n', (byte) '\n');

  private static final String HADOOP = "org.apache.hadoop.mapreduce.lib.input.";

  /** A subclass may do anything. */
  private static final Set<String> KNOWN =
      Set.of(
          HADOOP + "LineRecordReader",
          "org.apache.spark.sql.execution.datasources.HadoopLineRecordReader",
          HADOOP + "SplitLineReader",
          HADOOP + "UncompressedSplitLineReader",
          HADOOP + "CompressedSplitLineReader");

  /** A shorter split would not pay for the finder. */
  private static final int SHORTEST_SPLIT = 1 << 14;

  /** On shorter lines, Hadoop's loop is the quicker. */
  private static final int SHORTEST_LINES = 12;

  private final Canary canary;
  private final Map<List<Object>, ScannerChoice> scanners = new ConcurrentHashMap<>();

  public LineEnds(Canary canary) {
    this.canary = canary;
  }

  /** Takes one of {@link #SPARKS_READER}, before its first line. */
  public void speedUp(Object file, Stage stage) throws ReflectiveOperationException {
    Object records = PrivateMembers.find(PrivateMembers.get(file, "_iterator"), "rowReader");
    if (records == null || !KNOWN.contains(records.getClass().getName())) {
      return;
    }
    Options options = optionsOf(stage);
    if (options.disabledBy() != null
        || options.shadow()
        || (isShort(records) && !options.waitsForKernels())) {
      return;
    }
    Field field = PrivateMembers.field(records, "in");
    SplitLineReader hadoops = (SplitLineReader) field.get(records);
    AnyByte needle = needleFor((byte[]) PrivateMembers.find(hadoops, "recordDelimiterBytes"));
    if (needle != null && KNOWN.contains(hadoops.getClass().getName()) && canary.passes()) {
      Simd simd = options.simd();
      ScannerChoice ends =
          scanners.computeIfAbsent(
              List.of(needle, simd), unused -> new ScannerChoice(needle, simd));
      field.set(records, new LineFinder(hadoops, ends, SHORTEST_LINES));
    }
  }

  /** A task may read thousands of small files. */
  private static Options optionsOf(Stage stage) {
    Supplier<@Nullable Options> read = () -> stage.optionsFor(ReaderSpec.FUNCTION.name());
    TaskScope task = TaskScope.current();
    return task == null ? read.get() : requireNonNull(task.local(Options.class, FEATURE, read));
  }

  private static boolean isShort(Object records) {
    return (Long) PrivateMembers.get(records, "end") - (Long) PrivateMembers.get(records, "start")
        < SHORTEST_SPLIT;
  }

  /** Null unless a line ends in the usual ways, or at one ASCII byte. */
  private static @Nullable AnyByte needleFor(byte @Nullable [] lineSep) {
    if (lineSep == null) {
      return CR_AND_LF;
    }
    return lineSep.length == 1 && lineSep[0] >= 0
        ? new AnyByte(lineSep[0], lineSep[0], lineSep[0])
        : null;
  }
}
