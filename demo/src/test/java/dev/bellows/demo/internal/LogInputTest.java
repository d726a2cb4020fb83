package dev.bellows.demo.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogInputTest {
  private static final String LOG = "first caf\u00e9\nsecond\n";

  @TempDir Path folder;

  @Test
  void aLogReadsTheSameHoweverItWasSaved() throws Exception {
    String windows = "\uFEFF" + LOG.replace("\n", "\r\n\r\n");
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(gzipped)) {
      out.write(LOG.getBytes(UTF_8));
    }

    for (byte[] saved :
        List.of(windows.getBytes(UTF_8), windows.getBytes(UTF_16LE), gzipped.toByteArray())) {
      assertThat(input(saved, 2).excerpt().file()).content(UTF_8).isEqualTo(LOG);
    }
  }

  @Test
  void invalidBytesReachSparkAsTheyAre() throws Exception {
    byte[] latin = LOG.getBytes(ISO_8859_1);

    assertThat(input(latin, 2).excerpt().file()).hasBinaryContent(latin);
  }

  @Test
  void aShortLogIsRepeatedAndSaysSo() throws Exception {
    Excerpt input = input(LOG.getBytes(UTF_8), 7).excerpt();

    assertThat(input.file()).content(UTF_8).isEqualTo(LOG.repeat(3));
    assertThat(input.lines()).isEqualTo(6);
    assertThat(input.description()).startsWith("2 lines of ").endsWith("repeated 3 times");
  }

  @Test
  void whatIsNoLogIsRefused() {
    assertThatThrownBy(() -> input(new byte[0], 9)).hasMessageContaining("the file is empty");
    assertThatThrownBy(() -> input(new byte[64], 9)).hasMessageContaining("not a text file");
  }

  @ParameterizedTest
  @CsvSource({
    "ISO, 2025-06-24 14:36:25 startup archives unpack",
    "SPARK, 25/06/24 14:36:25 INFO SparkContext: Running",
    "WEB_SERVER, ::1 - - [24/Jun/2025:14:36:25 +0200] GET /",
    "SYSLOG, Jun  4 14:36:25 host cron[1]: started",
    "ISO, no time at all"
  })
  void findsHowTheLogWritesTheTime(TimeStyle style, String line) throws Exception {
    assertThat(input(line.getBytes(UTF_8), 1).timeStyle()).isEqualTo(style);
  }

  private LogInput input(byte[] saved, long lines) throws Exception {
    return LogInput.copyOf(
        Files.write(folder.resolve("saved"), saved), folder.resolve("copy"), lines);
  }
}
