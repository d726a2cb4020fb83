package dev.bellows.agent.internal.reader.csv;

import static java.util.Objects.requireNonNull;

import com.univocity.parsers.csv.CsvParser;
import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.CsvInferenceAdapter;
import dev.bellows.agent.internal.plan.adapter.FieldTypes;
import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.reader.RecordSample;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.protocol.Status;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.csv.TypeChecker;
import dev.bellows.kernels.internal.schema.FieldType;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;

/**
 * The guard of one partition's inference of CSV types. It keeps from Spark the lines that fit the
 * types so far, which it learns by watching Spark fold tokens into them. So the types are made by
 * Spark's code alone.
 *
 * <p>A sample is a line that Spark gets all the same, and that must leave the types as they are.
 */
public final class TypesGuard {
  /** Telling the kernel costs as much as several lines do, so it is done ever more rarely. */
  private static final int MOST_LINES_BETWEEN_UPDATES = 256;

  private final Frame frame = new Frame(worker -> checker = (TypeChecker) worker);
  private final @Nullable Site site;
  private final FieldTypes fieldTypes;
  private final RecordSample sample = RecordSample.ofThisThread();

  private @Nullable TypeChecker checker;
  private @Nullable Tokenizer tokenizer;
  private @Nullable Function2<DataType[], String[], DataType[]> sparksFold;

  /** Null until Spark has folded a line. Spark changes the array in place, so this is a copy. */
  private DataType @Nullable [] soFar;

  private boolean kernelKnowsTypes;
  private int linesUntilUpdate;
  private int linesBetweenUpdates = 1;

  /** Whether Spark has a sample. */
  private boolean isSampling;

  private TypesGuard(CSVOptions options, Request request, AgentRuntime runtime) {
    fieldTypes = new FieldTypes(ReaderAdapter.CSV, options);
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    site = runtime.open(request, frame, null);
  }

  /** Returns null if the partition is left to Spark. */
  public static @Nullable TypesGuard open(CSVOptions options, Stage stage, AgentRuntime runtime) {
    Request request = stage.requestFor(CsvInferenceAdapter.read(options));
    TypesGuard guard = request == null ? null : new TypesGuard(options, request, runtime);
    return guard == null || guard.site == null ? null : guard;
  }

  /** Whether Spark has to see a line. It is done with all earlier ones. */
  public boolean passesOn(@Nullable String line) {
    // Spark folds no header, comment or blank line.
    endSample(true);
    Tokenizer sparks = tokenizer;
    if (line == null || soFar == null || sparks == null || requireNonNull(site).skips(line)) {
      return true;
    } else if (checker != null
        && !kernelKnowsTypes
        && (--linesUntilUpdate > 0 || !tell(checker, soFar))) {
      return true;
    }
    sparks.look();
    byte[] bytes = sparks.isAtRest() ? sparks.bytesOf(line) : null;
    if (bytes == null) {
      return true;
    }
    frame.slots[Frame.FIRST_LENGTH] = bytes.length;
    Object unused = requireNonNull(site).apply(bytes);
    isSampling = frame.slots[Frame.STATUS] == Status.SAMPLED;
    sample.isOn = isSampling;
    return frame.slots[Frame.STATUS] != Status.ANSWERED;
  }

  /**
   * Spark's tokens of the lines, under the guard's eyes. Unless they are folded, all lines pass.
   */
  public Iterator<String[]> watch(Iterator<String[]> tokens) {
    Object tokenize = requireNonNull(PrivateMembers.ofType(tokens, Function1.class));
    tokenizer = new Tokenizer(requireNonNull(PrivateMembers.ofType(tokenize, CsvParser.class)));
    return new AbstractIterator<>() {
      @Override
      public boolean hasNext() {
        return tokens.hasNext();
      }

      @Override
      public String[] next() {
        return tokens.next();
      }

      @Override
      @SuppressWarnings("unchecked")
      public <B> B foldLeft(B start, Function2<B, String[], B> fold) {
        return start instanceof DataType[] types
            ? (B) infer(tokens, types, (Function2<DataType[], String[], DataType[]>) fold)
            : tokens.foldLeft(start, fold);
      }
    };
  }

  private DataType[] infer(
      Iterator<String[]> tokens,
      DataType[] start,
      Function2<DataType[], String[], DataType[]> fold) {
    sparksFold = fold;
    DataType[] types = start;
    try {
      while (tokens.hasNext()) {
        types = fold.apply(types, tokens.next());
        boolean areKept = Arrays.equals(types, soFar);
        if (!areKept) {
          soFar = types.clone();
          kernelKnowsTypes = false;
        }
        endSample(areKept);
      }
      endSample(true);
      return types;
    } finally {
      sample.isOn = false;
    }
  }

  private void endSample(boolean keptTypes) {
    if (isSampling) {
      isSampling = false;
      sample.isOn = false;
      boolean unused = requireNonNull(site).test(keptTypes);
    }
  }

  private boolean tell(TypeChecker worker, DataType[] types) {
    linesUntilUpdate = linesBetweenUpdates;
    linesBetweenUpdates = Math.min(2 * linesBetweenUpdates, MOST_LINES_BETWEEN_UPDATES);
    try {
      worker.expect(
          Stream.of(types).map(this::typeForKernel).toList(),
          (column, field) -> keepsType(types[column], field));
      kernelKnowsTypes = true;
    } catch (OutOfMemoryError | StackOverflowError shortage) {
      // The line goes to Spark, and a later one tries again.
    }
    return kernelKnowsTypes;
  }

  /** A reader would round a fraction to a decimal's scale, where inference widens the type. */
  private FieldType typeForKernel(DataType type) {
    return type instanceof DecimalType
        ? new FieldType.Other(type.typeName())
        : fieldTypes.ofColumn(type);
  }

  private boolean keepsType(DataType type, String field) {
    try {
      return requireNonNull(sparksFold)
          .apply(new DataType[] {type}, new String[] {field})[0]
          .equals(type);
    } catch (Exception | AssertionError sparkThrowsItAgain) {
      return false;
    }
  }
}
