package dev.bellows.benchmarks.internal.scanner;

import static dev.bellows.benchmarks.internal.tables.Alphabet.LATIN;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import dev.bellows.benchmarks.internal.parsers.MadeUpText;
import dev.bellows.benchmarks.internal.tables.Sql;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Random;

/** Seeded documents, the same in every JVM. */
final class MadeUpJson {
  private final Random random = new Random(1);
  private final MadeUpText text = new MadeUpText(random);
  private String lastName = "";

  String next(Kind kind) {
    return switch (kind) {
      case CLICKS -> click();
      case INDENTED -> indent(document("[" + Sql.each(12, ",", unused -> click()) + "]"));
      case ESCAPES ->
          document(string(text.words(LATIN, 210, "\\n", "\\\"", "\\u00e9", "\\u2019s", "\\/")));
      case SCRIPTS -> document(string(text.inAnotherScript()));
      case IDS_AS_KEYS -> document("{" + Sql.each(7, ",", unused -> id() + ":" + item()) + "}");
    };
  }

  /** What the last document has at {@code $.user.name}. */
  String lastName() {
    return lastName;
  }

  /** Its own user is drawn last, after any in the body. */
  private String document(String body) {
    return "{\"id\":" + random.nextInt(200_000) + ",\"body\":" + body + ",\"user\":" + user() + "}";
  }

  private String click() {
    return """
        {"id":%s,"type":"%s","at":"%s","user":%s,\
        "page":{"url":"https://shop%s.example.com/%s/%s","title":"%s"%s},\
        "device":{"agent":"Mozilla/5.0 (%s) AppleWebKit/537.36 (KHTML, like Gecko) \
        Chrome/%s.0.%s Safari/537.36","screen":{"width":%s,"height":%s}},\
        "items":[%s],"seconds":%s}\
        """
        .formatted(
            random.nextInt(200_000),
            text.pick("view", "view", "view", "click", "click", "order"),
            Instant.ofEpochMilli(random.nextLong(1_420_070_400_000L, 1_735_689_600_000L)),
            user(),
            random.nextInt(300),
            text.pick("shop", "blog", "api/v2", "account"),
            random.nextInt(1_000_000) + text.pick(".html", "/reviews", "?page=2&sort=price"),
            text.pick("Your basket", "Sale: shoes & bags", "Help and contact"),
            random.nextInt(3) == 0 ? "" : ",\"referrer\":\"https://example.org/\"",
            text.pick(
                "Windows NT 10.0; Win64; x64", "Linux; Android 14; Pixel 8", "X11; Linux x86_64"),
            random.nextInt(100, 140),
            random.nextInt(7000),
            random.nextInt(320, 2320),
            random.nextInt(480, 1480),
            Sql.each(random.nextInt(4), ",", unused -> item()),
            random.nextInt(60_000) / 1000.0);
  }

  private String user() {
    lastName = text.pick("ada", "linus", "Zoë", "grace h.", "\"ace\"");
    return "{\"id\":%s,\"name\":\"%s\",\"premium\":%s}"
        .formatted(
            random.nextInt(10_000_000), lastName.replace("\"", "\\\""), random.nextInt(4) == 0);
  }

  private String item() {
    return "{\"sku\":\"SKU-%s\",\"quantity\":%s,\"price\":%s}"
        .formatted(random.nextInt(90_000), random.nextInt(1, 6), random.nextInt(9000) / 100.0);
  }

  private String id() {
    return string(Long.toHexString(random.nextLong()));
  }

  private static String string(String escaped) {
    return "\"" + escaped + "\"";
  }

  private static String indent(String json) {
    JsonFactory factory = new JsonFactory();
    StringWriter indented = new StringWriter();
    try (JsonParser in = factory.createParser(json);
        JsonGenerator out = factory.createGenerator(indented)) {
      DefaultIndenter lines = new DefaultIndenter("  ", "\n");
      DefaultPrettyPrinter printer = new DefaultPrettyPrinter();
      out.setPrettyPrinter(printer.withObjectIndenter(lines).withArrayIndenter(lines));
      in.nextToken();
      out.copyCurrentStructure(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return indented.toString();
  }
}
