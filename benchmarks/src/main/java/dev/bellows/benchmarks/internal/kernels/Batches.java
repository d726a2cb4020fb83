package dev.bellows.benchmarks.internal.kernels;

import dev.bellows.arrow.ArrowMatcher;
import dev.bellows.arrow.ArrowRewriter;
import dev.bellows.arrow.ArrowTimestampParser;
import dev.bellows.arrow.CastMode;
import dev.bellows.arrow.StringColumn;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.TimeStampMicroTZVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VarCharVector;
import org.jspecify.annotations.Nullable;

/** The Arrow API, from an off-heap VarCharVector to an output vector. */
final class Batches {
  private static final BufferAllocator ALLOCATOR = new RootAllocator();

  private Batches() {}

  static @Nullable Pass prepare(Workload workload) {
    String pattern = workload.pattern();
    Rows rows = workload.rows();
    return switch (workload.function()) {
      case RLIKE -> {
        BitVector out = new BitVector("out", ALLOCATOR);
        yield pass(rows, ArrowMatcher.compile(pattern)::match, out, out::get);
      }
      case EXTRACT -> rewrite(rows, ArrowRewriter.extract(pattern, Workload.GROUP));
      case REPLACE -> rewrite(rows, ArrowRewriter.replace(pattern, Workload.REPLACEMENT));
      case SPLIT -> null;
      case CAST, CAST_WITH_OFFSET ->
          parse(rows, ArrowTimestampParser.cast(Workload.ZONE, CastMode.TRY));
      case FORMAT -> parse(rows, ArrowTimestampParser.format(pattern, Workload.ZONE, CastMode.TRY));
    };
  }

  private static Pass rewrite(Rows rows, ArrowRewriter rewriter) {
    VarCharVector out = new VarCharVector("out", ALLOCATOR);
    return pass(rows, rewriter::rewrite, out, out::getValueLength);
  }

  private static Pass parse(Rows rows, ArrowTimestampParser parser) {
    TimeStampMicroTZVector out = new TimeStampMicroTZVector("out", ALLOCATOR, "UTC");
    return pass(rows, parser::parse, out, out::get);
  }

  private static <V extends ValueVector> Pass pass(
      Rows rows, BiConsumer<StringColumn, V> call, V out, IntToLongFunction answer) {
    VarCharVector in = new VarCharVector("in", ALLOCATOR);
    for (int row = 0; row < rows.count(); row++) {
      in.setSafe(row, rows.copyOf(row));
    }
    in.setValueCount(rows.count());
    return new Pass() {
      @Override
      public long run() {
        call.accept(StringColumn.of(in), out);
        return out.getValueCount();
      }

      @Override
      public long checksum() {
        return IntStream.range(0, (int) run())
            .filter(row -> !out.isNull(row))
            .mapToLong(answer)
            .sum();
      }

      @Override
      public void close() {
        in.close();
        out.close();
      }
    };
  }
}
