package dev.bellows.agent.internal.reader;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.runtime.TestRuntime;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.spec.ReaderSpec;
import dev.bellows.kernels.internal.spec.RefusedSpec;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.sql.catalyst.util.Iso8601TimestampFormatter;
import org.apache.spark.sql.catalyst.util.LegacyDateFormats;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldGuardTest {
  private static final String TEXT = "2021-03-04";
  private static final int DAY = (int) LocalDate.parse(TEXT).toEpochDay();

  private final TestRuntime test = TestRuntime.withRealKernels();

  @Test
  void takesNoCallFromAnotherThreadOrForAnotherType() {
    FieldGuard zoned = guard(Target.TIMESTAMP, null, 0);
    FieldGuard local = guard(Target.TIMESTAMP_NTZ, null, 0);

    assertThat(zoned.takes(TEXT, null)).isTrue();
    assertThat(local.takes(TEXT, false)).isTrue();
    assertThat(zoned.takes(TEXT, false)).isFalse();
    assertThat(local.takes(TEXT, true)).isFalse();
    assertThat(local.takes(TEXT, null)).isFalse();
    assertThat(zoned.takes(null, null)).isFalse();
    assertThat(CompletableFuture.supplyAsync(() -> zoned.takes(TEXT, null)).join()).isFalse();
  }

  @Test
  void takesNoCallThatSparksCodeMakesForADeclinedField() {
    FieldGuard guard = guard(Target.DATE, null, 0);

    assertThat(guard.answers("soon")).isFalse();
    assertThat(guard.takes("soon", null)).isFalse();
    assertThat(guard.overrules(new DateTimeException("soon"))).isFalse();
    assertThat(guard.takes(TEXT, null)).isTrue();
  }

  @Test
  void noCharacterPassesForAnother() {
    FieldGuard guard = guard(Target.DATE, "yyyy?MM-dd", 0);

    assertThat(guard.answers("2021?03-04")).isTrue();
    assertThat(guard.answer()).isEqualTo(DAY);
    // UTF-8 has a question mark for a lone surrogate, and the low byte of U+0134 is a 4.
    assertThat(guard.answers("2021\ud83d03-04")).isFalse();
    assertThat(guard.answers("2021?03-0\u0134")).isFalse();
  }

  @Test
  void aSampleThatDiffersRetiresTheKernel() {
    FieldGuard guard = guard(Target.DATE, null, 1);

    assertThat(guard.answers(TEXT)).isFalse();
    assertThat(guard.overrules(DAY)).isFalse();
    assertThat(test.counts().mismatches()).isZero();

    assertThat(guard.answers(TEXT)).isFalse();
    assertThat(guard.overrules(DAY + 1)).isFalse();
    assertThat(test.counts().mismatches()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"csv.UnivocityParser, yyyy-MM-dd", "json.JacksonParser,"})
  void explainTakesAReadersDefaultsFromSpark(String reader, String dateFormat) {
    String name = "org.apache.spark.sql.catalyst." + reader;
    ReaderAdapter.Read read =
        ReaderAdapter.predict(
            name,
            ReaderAdapter.optionsOf(name, Map.of("TIMEZONE", "Asia/Tokyo"), "UTC"),
            Target.DATE);

    assertThat(read.spec())
        .isEqualTo(new ReaderSpec(Target.DATE, dateFormat, ZoneOffset.UTC, Locale.US));
  }

  @Test
  void aFormatterSaysItselfWhatItComputes() {
    Object formatter =
        new Iso8601TimestampFormatter(
            "d.M.y",
            ZoneOffset.ofHours(2),
            Locale.GERMANY,
            LegacyDateFormats.FAST_DATE_FORMAT(),
            true);

    assertThat(ReaderAdapter.read(ReaderAdapter.CSV, "timestampFormatter", formatter).spec())
        .isEqualTo(
            new ReaderSpec(Target.TIMESTAMP, "d.M.y", ZoneOffset.ofHours(2), Locale.GERMANY));
    assertThat(ReaderAdapter.read(ReaderAdapter.CSV, "timestampFormatter", "another class").spec())
        .isInstanceOf(RefusedSpec.class);
  }

  private FieldGuard guard(Target target, @Nullable String format, int sample) {
    ReaderSpec spec = new ReaderSpec(target, format, ZoneOffset.UTC, Locale.US);
    Frame frame = new Frame();
    Map<String, String> settings = Map.of("adaptive", "false", "sample", String.valueOf(sample));
    return new FieldGuard(spec, frame, requireNonNull(test.open(spec, frame, settings)));
  }
}
