package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that were written for the released jar keep working. */
class ReleasedCommandsTest {
  /** The released jar refused these patterns, and this one admits them. */
  private static final Set<String> ADMITTED_SINCE = Set.of("(\\w+) \\1", "(a)\\1");

  /**
   * A line of {@code commands.jsonl}.
   *
   * @param arguments those that start with {@code ./} are paths in the folder of the fixtures
   * @param json null where the command prints none
   */
  record ReleasedCommand(List<String> arguments, int exit, JsonElement json) {}

  static Stream<Named<ReleasedCommand>> commands() throws IOException {
    return Files.readAllLines(Released.FOLDER.resolve("commands.jsonl")).stream()
        .map(line -> new Gson().fromJson(line, ReleasedCommand.class))
        .map(command -> named(command.arguments().toString(), command));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandKeepsItsExitCodeAndItsJson(ReleasedCommand command, @TempDir Path folder)
      throws IOException {
    for (String input : List.of("patterns.txt", "version-1.jfr", "mismatch.jfr")) {
      Files.copy(Released.FOLDER.resolve(input), folder.resolve(input));
    }

    CliRun run =
        CliRun.of(
            command.arguments().stream()
                .map(
                    argument ->
                        argument.startsWith("./") ? folder.resolve(argument).toString() : argument)
                .toArray());

    boolean admittedSince = judgesAPatternAdmittedSince(command);
    assertThat(run.exit()).as(run.err()).isEqualTo(admittedSince ? 0 : command.exit());
    if (command.json() != null) {
      if (admittedSince) {
        takeOverNewVerdicts(command.json(), run.json());
      }
      Released.assertKept(command.json(), run.json());
    }
  }

  private static boolean judgesAPatternAdmittedSince(ReleasedCommand command) {
    List<String> arguments = command.arguments();
    return arguments.contains("explain")
        && !arguments.contains("--like")
        && (arguments.contains("./patterns.txt")
            || arguments.stream().anyMatch(ADMITTED_SINCE::contains));
  }

  /** Such a pattern keeps its place, its functions and their fields, with new values. */
  private static void takeOverNewVerdicts(JsonElement released, JsonElement now) {
    JsonArray patterns = released.getAsJsonObject().getAsJsonArray("patterns");
    for (int i = 0; i < patterns.size(); i++) {
      JsonObject before = patterns.get(i).getAsJsonObject();
      JsonObject after = now.getAsJsonObject().getAsJsonArray("patterns").get(i).getAsJsonObject();
      if (ADMITTED_SINCE.contains(before.get("pattern").getAsString())) {
        before.addProperty("admitted", true);
        JsonArray verdicts = before.getAsJsonArray("verdicts");
        for (int v = 0; v < verdicts.size(); v++) {
          JsonObject verdict = after.getAsJsonArray("verdicts").get(v).getAsJsonObject();
          verdicts
              .get(v)
              .getAsJsonObject()
              .asMap()
              .replaceAll((field, value) -> field.equals("function") ? value : verdict.get(field));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"version-1", "version-2"})
  void aReleasedRecordingGivesTheTableThatItsReleaseGave(String name) throws IOException {
    assertThat(CliRun.of("report", Released.FOLDER.resolve(name + ".jfr")).out())
        .isEqualToNormalizingNewlines(Files.readString(Released.FOLDER.resolve(name + ".txt")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{a:[1,2]}",
        "{a:[1],b:null}",
        "{a:[0,1,2],b:null}",
        "{a:[1,'2'],b:null}",
        "{a:[1,2],b:0}"
      })
  void theComparisonAllowsOnlyAdditions(String changed) {
    JsonElement released = JsonParser.parseString("{a:[1,2],b:null}");

    Released.assertKept(released, JsonParser.parseString("{c:0,a:[1,2,3],b:null}"));
    assertThatThrownBy(() -> Released.assertKept(released, JsonParser.parseString(changed)))
        .isInstanceOf(AssertionError.class);
  }
}
