package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;

/**
 * What the released jar wrote and printed. docs/reference/testing.md says how the files were made.
 */
public final class Released {
  public static final Path FOLDER = Path.of("src/test/resources/released");

  private Released() {}

  /**
   * Asserts that everything released is still there, at the same place and with the same value. An
   * object may have more fields, and an array more elements at its end.
   */
  public static void assertKept(JsonElement released, JsonElement now) {
    assertKept("$", released, now);
  }

  private static void assertKept(String place, JsonElement released, JsonElement now) {
    if (released instanceof JsonObject before && now instanceof JsonObject after) {
      before
          .asMap()
          .forEach((name, value) -> assertKept(place + "." + name, value, after.get(name)));
    } else if (released instanceof JsonArray before && now instanceof JsonArray after) {
      assertThat(after).as(place).hasSizeGreaterThanOrEqualTo(before.size());
      for (int i = 0; i < before.size(); i++) {
        assertKept(place + "[" + i + "]", before.get(i), after.get(i));
      }
    } else {
      assertThat(now).as(place).hasToString(released.toString());
    }
  }
}
