package dev.bellows.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.bellows.cli.internal.io.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One use of the command line, in this JVM. */
record CliRun(int exit, String out, String err) {
  static CliRun of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        new Main(new Terminal(new PrintWriter(out), new PrintWriter(err)))
            .run(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new CliRun(exit, out.toString(), err.toString());
  }

  JsonObject json() {
    return JsonParser.parseString(out).getAsJsonObject();
  }

  void failedWithOneLine(int expectedExit, String cause) {
    assertThat(err.lines()).singleElement().asString().startsWith("bellows: ").contains(cause);
    assertThat(out).isEmpty();
    assertThat(exit).isEqualTo(expectedExit);
  }
}
