package dev.bellows.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonWriter;
import dev.bellows.text.internal.Printable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** Where commands write: results to stdout, and all else to stderr. */
public record Terminal(PrintWriter out, PrintWriter err) {
  /** One JSON document. */
  public interface JsonSource {
    void writeTo(JsonWriter writer) throws IOException;
  }

  /** Writes UTF-8, whatever the locale. */
  public static Terminal system() {
    return new Terminal(
        new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8));
  }

  public void print(List<String> lines) {
    lines.forEach(this::printLine);
  }

  public void printLine(String line) {
    out.println(Printable.of(line));
  }

  public void print(JsonElement json) {
    printJson(writer -> new Gson().getAdapter(JsonElement.class).write(writer, json));
  }

  /** Prints ASCII only, which survives any charset and holds no control character. */
  public void printJson(JsonSource source) {
    try {
      JsonWriter writer = new JsonWriter(new AsciiWriter(new BufferedWriter(out)));
      writer.setIndent("  ");
      source.writeTo(writer);
      writer.flush();
      out.println();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void warn(String message) {
    tell("warning: " + message);
  }

  public void tell(String message) {
    err.println("bellows: " + Printable.of(message));
  }
}
