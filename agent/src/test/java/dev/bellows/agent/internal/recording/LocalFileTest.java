package dev.bellows.agent.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No recording takes the place of another. */
class LocalFileTest {
  @TempDir Path folder;

  @Test
  void theNameHoldsTheLatestRecordingAndTheEarlierLiesBesideIt() throws IOException {
    Path file = folder.resolve("x.jfr");
    record(file, "earlier");
    record(file, "latest");

    assertThat(file).hasContent("latest");
    assertThat(recordings(folder)).containsExactlyInAnyOrder("earlier", "latest");
    assertThat(folder).isDirectoryContaining("regex:.*x-\\d+-\\d+\\.jfr");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.jfr", ""})
  void recordingsOfOneMillisecondAreAllKept(String name) throws IOException {
    List<String> texts = IntStream.range(0, 100).mapToObj(Integer::toString).toList();
    for (String text : texts) {
      record(folder.resolve(name), text);
    }

    assertThat(recordings(folder)).containsExactlyInAnyOrderElementsOf(texts);
  }

  @Test
  void anEmptyFileIsUsed() throws IOException {
    record(Files.createFile(folder.resolve("x.jfr")), "only");

    assertThat(recordings(folder)).containsExactly("only");
  }

  @Test
  void aLinkStaysAndItsTargetIsMovedAside() throws IOException {
    Path disk = Files.createDirectory(folder.resolve("disk"));
    Path link = Files.createSymbolicLink(folder.resolve("x.jfr"), disk.resolve("target.jfr"));
    record(link, "earlier");
    record(link, "latest");

    assertThat(link).isSymbolicLink().hasContent("latest");
    assertThat(recordings(disk)).containsExactlyInAnyOrder("earlier", "latest");
  }

  /** Another JVM moves a file that is still being written if it cannot see the lock. */
  @Test
  void sumsDoNotReplaceAFileThatHasTakenTheName() throws IOException {
    Path file = folder.resolve("x.jfr");
    try (LocalFile first = LocalFile.create(file, 1)) {
      first.append("events".getBytes(UTF_8));
      Files.move(file, folder.resolve("aside.jfr"));
      record(file, "another's");
      first.replace("sums".getBytes(UTF_8));
      first.replace("later sums".getBytes(UTF_8));
    }

    assertThat(file).hasContent("another's");
    assertThat(recordings(folder)).containsExactlyInAnyOrder("events", "later sums", "another's");
  }

  private static void record(Path named, String text) throws IOException {
    try (LocalFile file = LocalFile.create(named, LocalFile.FULL_BYTES)) {
      file.append(text.getBytes(UTF_8));
    }
  }

  private static List<String> recordings(Path folder) throws IOException {
    List<String> texts = new ArrayList<>();
    try (var files = Files.newDirectoryStream(folder, "*.jfr")) {
      for (Path file : files) {
        texts.add(Files.readString(file));
      }
    }
    return texts;
  }
}
