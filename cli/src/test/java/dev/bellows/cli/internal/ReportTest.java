package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.jfr.internal.BellowsEvent;
import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.StatusEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import dev.bellows.jfr.internal.files.ChunkWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String MARKUP = "</td><b id=\"x\">'&%s\u001b[2J\n\u202e";

  @TempDir Path folder;

  @Test
  void addsUpTheExecutorsAndNamesFallbacksAndLosses() throws IOException {
    record("0.jfr", savings("a+", 1000, 200), savings("b+", 10, -16), refusal("(a)\\1"));
    record("1.jfr", savings("a+", 3000, 200), refusal("(a)\\1"));

    CliRun run = CliRun.of("report", folder);

    assertThat(run.exit()).isZero();
    assertThat(run.out().lines().map(line -> line.replaceAll(" +", " ")))
        .startsWith(
            "expression kernel rows memo rows Spark rows bytes saved per row",
            "line RLIKE a+ 4,000 0 0 800.0 kB 200 B",
            "line RLIKE b+ 10 0 0 -160 B -16 B",
            " A loss: the kernel allocated more than Spark's code.",
            "rlike((a)\\1) - - - - -",
            " Left to Spark (Unsupported, BACK_REFERENCE at offset 3): Spell it out.",
            "total 4,010 0 0 799.8 kB 199 B");
  }

  @Test
  void saysWhenCountsAreIncomplete() throws IOException {
    SavingsEvent first = savings("a+", 1, 8);
    SavingsEvent fourth = savings("a+", 1, 8);
    first.jvm = fourth.jvm = 7;
    fourth.sequence = 3;
    Path page = folder.resolve("page.html");

    CliRun run = CliRun.of("report", record("0.jfr", first, fourth), "--html", page);

    assertThat(run.err()).contains("0.jfr: lacks 2 of its JVM's events");
    assertThat(run.out()).contains("counts are incomplete");
    assertThat(page).content().contains("counts are incomplete");
  }

  @Test
  void aShadowRunAddsTime() throws IOException {
    SavingsEvent shadow = savings("a+", 0, 100);
    shadow.stockRows = 2000;
    shadow.nanosSavedPerRow = 750;
    shadow.nanosSaved = 1_500_000;
    Path page = folder.resolve("page.html");

    CliRun run = CliRun.of("report", record("0.jfr", shadow), "--html", page);

    assertThat(run.out()).contains("time saved", "1.5 ms", "750 ns", "kernels would save");
    assertThat(page).content().contains("Time saved by expression", "Time saved over time");
  }

  @Test
  void whatWasNotMeasuredIsNullInJson() throws IOException {
    JsonObject total =
        CliRun.of("--json", "report", record("0.jfr", savings("a+", 5, 8)))
            .json()
            .getAsJsonObject("total");

    assertThat(total.get("bytesSaved").getAsLong()).isEqualTo(40);
    assertThat(total.get("nanosSaved").isJsonNull()).isTrue();
  }

  @Test
  void jsonKeepsItsDocumentedNames() throws IOException {
    RerouteEvent reroute = new RerouteEvent();
    MismatchEvent mismatch = new MismatchEvent();
    VerdictEvent verdict = new VerdictEvent();
    verdict.supportLevel = "Compatible";

    JsonObject report =
        CliRun.of("report", "--json", record("0.jfr", reroute, mismatch, verdict)).json();

    JsonObject expression = first(report, "expressions");
    assertThat(report.keySet())
        .containsExactly("recordings", "skipped", "warnings", "total", "expressions");
    assertThat(expression.getAsJsonObject("verdict").keySet())
        .containsExactly(
            "supportLevel", "reasonCode", "reasonOffset", "reason", "engine", "prefilter");
    assertThat(first(expression, "reroutes").keySet())
        .containsExactly("from", "to", "reason", "times");
    assertThat(first(expression, "mismatchCauses").keySet())
        .containsExactly("cause", "rowLength", "times");
  }

  @Test
  void aMismatchSetsTheExitCode() throws IOException {
    MismatchEvent mismatch = new MismatchEvent();
    mismatch.function = "rlike";
    mismatch.pattern = "a+";
    mismatch.cause = "answer";
    mismatch.rowLength = 12;

    CliRun run = CliRun.of("report", record("0.jfr", savings("a+", 5, 8), mismatch));

    assertThat(run.exit()).isEqualTo(Exit.FINDING);
    assertThat(run.out()).contains("MISMATCH (answer) on a row of 12 bytes", "1 mismatch.");
  }

  @Test
  void aPatternStaysTextEverywhere() throws IOException {
    Path recording = record("0.jfr", savings(MARKUP, 5, 8), refusal(MARKUP));
    Path page = folder.resolve("page.html");

    CliRun text = CliRun.of("report", recording, "--html", page);
    CliRun json = CliRun.of("report", recording, "--json");

    assertThat(text.out()).contains("\\x{1B}[2J\\n\\x{202E}").doesNotContain("\u001b", "\u202e");
    assertThat(page).content().contains("&lt;b id=&quot;x&quot;&gt;").doesNotContain("<b ");
    assertThat(json.out()).matches("[ -~\\r\\n]*");
    assertThat(first(json.json(), "expressions").get("pattern").getAsString()).isEqualTo(MARKUP);
  }

  @Test
  void thePageHasChartsAndFetchesNothing() throws IOException {
    Path page = folder.resolve("page.html");

    CliRun.of("report", "--html", page, record("0.jfr", savings("a+", 5, 8)));

    assertThat(page)
        .content()
        .contains("<div class=bars>", "<polyline")
        .doesNotContain("<script", "src=", "href=", "url(");
  }

  @Test
  void aRecordingThatWasCutOffGivesWhatItHas() throws IOException {
    byte[] first = Files.readAllBytes(record("0.jfr", savings("a+", 70, 8)));
    byte[] second = Files.readAllBytes(record("1.jfr", savings("a+", 5, 8)));
    byte[] joined = Arrays.copyOf(first, first.length + 100);
    System.arraycopy(second, 0, joined, first.length, 100);

    CliRun run = CliRun.of("report", "--json", Files.write(folder.resolve("cut.jfr"), joined));

    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("warning", "cut.jfr: cut off");
    assertThat(run.json().getAsJsonObject("total").get("kernelRows").getAsLong()).isEqualTo(70);
  }

  @Test
  void aRunningJvmThatHasWrittenNoCountsYetSaysSo() throws IOException {
    StatusEvent started = new StatusEvent();
    started.jvm = 1;
    started.status = StatusEvent.STARTED;
    byte[] chunk = new ChunkWriter().write(List.of(new ChunkWriter.Timed(started, Instant.now())));

    assertThat(CliRun.of("report", Files.write(folder.resolve("0.jfr"), chunk)).out())
        .startsWith("Bellows is on, and has written no counts yet");
  }

  @Test
  void anAddressGetsTheWayToFetchIt() {
    assertThat(CliRun.of("report", "s3a://bucket/bellows").err()).contains("hadoop fs -get");
  }

  @Test
  void aRecordingWithoutOurEventsSaysSo() throws IOException {
    Path page = folder.resolve("page.html");

    assertThat(CliRun.of("report", record("0.jfr"), "--html", page).out()).startsWith("No events");
    assertThat(page).content().contains("No events");
  }

  @Test
  void aBadPathGetsOneLine() throws IOException {
    CliRun.of("report").failedWithOneLine(Exit.USAGE, "Name a recording");
    CliRun.of("report", folder).failedWithOneLine(Exit.BAD_FILE, "holds no .jfr file");
    CliRun.of("report", folder.resolve("x")).failedWithOneLine(Exit.BAD_FILE, "no such file");
    CliRun.of("report", Files.createFile(folder.resolve("empty.jfr")))
        .failedWithOneLine(Exit.BAD_FILE, "the file is empty");
    CliRun.of("report", Files.writeString(folder.resolve("text.jfr"), "some text"))
        .failedWithOneLine(Exit.BAD_FILE, "not a flight recording");
  }

  @Test
  void thePageNeverOverwritesARecording() throws IOException {
    Path other = record("other.bin", savings("a+", 5, 8));
    byte[] before = Files.readAllBytes(other);

    CliRun run = CliRun.of("report", record("0.jfr"), "--html", other);

    assertThat(run.exit()).isEqualTo(Exit.BAD_FILE);
    assertThat(other).hasBinaryContent(before);
  }

  private static JsonObject first(JsonObject parent, String array) {
    return parent.getAsJsonArray(array).get(0).getAsJsonObject();
  }

  private Path record(String name, Event... events) throws IOException {
    BellowsEvent.TYPES.forEach(FlightRecorder::register);

    try (Recording recording = new Recording()) {
      recording.start();
      Arrays.stream(events).forEach(Event::commit);
      recording.stop();
      recording.dump(folder.resolve(name));
    }
    return folder.resolve(name);
  }

  private static SavingsEvent savings(String pattern, long rows, long bytesPerRow) {
    SavingsEvent savings = new SavingsEvent();
    savings.function = "rlike";
    savings.pattern = pattern;
    savings.expression = "line RLIKE " + pattern;
    savings.nanosSaved = savings.nanosSavedPerRow = SavingsEvent.UNKNOWN;
    savings.bytesSaved = rows * bytesPerRow;
    savings.bytesSavedPerRow = bytesPerRow;
    savings.kernelRows = rows;
    return savings;
  }

  private static VerdictEvent refusal(String pattern) {
    VerdictEvent verdict = new VerdictEvent();
    verdict.function = "rlike";
    verdict.pattern = pattern;
    verdict.supportLevel = "Unsupported";
    verdict.reasonCode = "BACK_REFERENCE";
    verdict.reasonOffset = 3;
    verdict.reason = "Spell it out.";
    return verdict;
  }
}
