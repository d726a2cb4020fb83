package dev.bellows.agent.internal.runtime.memo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.canary.ScanCanary;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.spark.DictionaryCursor;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.io.api.Binary;
import org.apache.spark.sql.execution.datasources.parquet.ParquetDictionary;
import org.apache.spark.sql.execution.vectorized.OnHeapColumnVector;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.Test;

/** A site whose rows come from one of Spark's vectors, as a scan would hand them over. */
class DictionaryMemoTest {
  private static final int ROWS = 1000;

  private final OnHeapColumnVector vector = new OnHeapColumnVector(ROWS, DataTypes.StringType);
  private final int[] row = {0};
  private final Object[] offers = new Object[DictionaryCursor.OFFERS];
  private final Frame frame = new Frame();
  private TestRuntime jvm = TestRuntime.withRealKernels();

  @Test
  void anIdStandsForAnotherEntryInEachRowGroupAndTheColumnMayTurnPlain() {
    TestRuntime.inTask(
        0,
        () -> {
          Site site = site();
          scan(site, List.of("a1", "b22", "c"), true);
          scan(site, List.of("c333", "a1", "d4444", ""), true);
          assertThat(jvm.counts().kernelRows()).isEqualTo(7);
          scan(site, List.of("e55", "f"), false);
        });

    assertThat(jvm.counts().answeredRows()).isEqualTo(3 * ROWS);
    assertThat(jvm.bytesHeldBySites()).isZero();
  }

  @Test
  void theScanIsOfferedEachEntrysStringOnceAndItDoesNotFillItsArray() {
    scan(site(), List.of("a1", "b22"), true);
    Supplier<?> strings = (Supplier<?>) offers[DictionaryCursor.STRINGS];
    Object first = strings.get();
    UTF8String kept = (UTF8String) strings.get();

    assertThat(kept)
        .isEqualTo(first)
        .isEqualTo(vector.getUTF8String(row[0]))
        .isSameAs(strings.get());
    assertThat(kept.getBytes()).as("which a UDF may write to").isNotSameAs(kept.getBaseObject());
  }

  @Test
  void withoutRoomForItsTablesEachRowMeetsTheKernel() {
    jvm = new TestRuntime(Spec::judge, 1 << 20);
    scan(site(), IntStream.range(0, 30_000).mapToObj(id -> "n" + id).toList(), true);

    assertThat(jvm.counts().kernelRows()).isEqualTo(ROWS);
  }

  @Test
  void theCursorPassesItsCanaryOnThisSpark() {
    assertThat(ScanCanary.of(jvm.runtime.faults()).passes()).isTrue();
  }

  private Site site() {
    Request request = TestRuntime.request(new ExtractSpec("\\d+", 0, 0), Map.of("sample", "0"));
    return jvm.runtime.open(
        request, frame, new DictionaryCursor(new Object[] {vector}, 0, row, offers));
  }

  private void scan(Site site, List<String> entries, boolean encoded) {
    vector.reset();
    vector.setDictionary(encoded ? new ParquetDictionary(dictionaryOf(entries), false) : null);
    for (int at = 0; at < ROWS; at++) {
      String text = entries.get(at % entries.size());
      vector.reserveDictionaryIds(ROWS).putInt(at, at % entries.size());
      vector.putByteArray(at, text.getBytes(UTF_8));
    }
    for (int at = 0; at < ROWS; at++) {
      row[0] = at;
      String text = vector.getUTF8String(at).toString();
      assertThat(TestRuntime.ask(site, frame, text)).hasToString(text.replaceAll("\\D", ""));
    }
  }

  private static Dictionary dictionaryOf(List<String> entries) {
    return new Dictionary(Encoding.PLAIN) {
      @Override
      public int getMaxId() {
        return entries.size() - 1;
      }

      @Override
      public Binary decodeToBinary(int id) {
        return Binary.fromString(entries.get(id));
      }
    };
  }
}
