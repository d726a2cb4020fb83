package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.concat;
import static dev.bellows.benchmarks.internal.tables.Sql.stamp;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

import java.util.List;

/** Expressions for made-up addresses, URLs, user agents and lines of an access log. */
public final class WebTraffic {
  /** The names of the crawlers that make a fifth of the visits. */
  public static final List<String> CRAWLERS =
      List.of(
          """
          Aardvark Badger Capybara Dingo Egret Ferret Gecko Heron Ibis Jackal Kestrel Lemur Marmot
          Newt Ocelot Puffin Quokka Raven Stoat Tapir Urchin Vole Wombat Xerus Yak Zebu Avocet Bison
          Civet Dugong Eland Falcon Gannet Hyrax Impala Jerboa Kudu Loris Mantis Numbat Oryx Pika
          Quail Rhea Serval Tern Uakari Vicuna Weasel Zorilla
          """
              .split("\\s+"));

  private WebTraffic() {}

  static String address() {
    return "concat_ws('.', %s, %s, %s, %s)"
        .formatted(below(223, 1), below(256, 2), below(256, 3), below(256, 4));
  }

  static String url() {
    return concat(
        text(8, "http://", "https://", "https://www."),
        text(9, "news", "shop", "mail", "video", "maps"),
        below(300, 10),
        text(11, ".example.com", ".example.org", ".example.net"),
        path());
  }

  private static String path() {
    return concat(
        "'/'",
        text(5, "shop", "blog", "static", "api/v2", "account", "search"),
        "'/'",
        below(1_000_000, 6),
        text(7, ".html", ".png", ".js", "/reviews", "?page=2&sort=price", "?q=red+shoes"));
  }

  /** Chrome's user agent on one of four systems, and then the rest, from the version on. */
  static String chrome(int salt, String... rest) {
    return concat(
        "'Mozilla/5.0 ('",
        text(
            salt,
            "Windows NT 10.0; Win64; x64",
            "Macintosh; Intel Mac OS X 10_15_7",
            "Linux; Android 14; Pixel 8",
            "iPhone; CPU iPhone OS 17_5 like Mac OS X"),
        "') AppleWebKit/537.36 (KHTML, like Gecko) Chrome/'",
        Sql.list(rest));
  }

  static String browser() {
    return chrome(
        12,
        "100 + " + below(40, 13),
        "'.0.'",
        below(7000, 14),
        "'.'",
        below(200, 15),
        text(16, " Safari/537.36", " Safari/537.36", " Mobile Safari/537.36"));
  }

  static String userAgent() {
    String crawler =
        concat(
            text(17, CRAWLERS.toArray(String[]::new)),
            text(18, "Bot/", "-crawler/", " Fetcher v"),
            below(9, 19),
            "'.'",
            below(9000, 20));
    return "if(%s = 0, concat('Mozilla/5.0 (compatible; ', %s, '; +https://example.org/about)'), %s)"
        .formatted(below(5, 21), crawler, browser());
  }

  /** A line in Apache's combined log format. */
  static String accessLine() {
    return """
        concat(%s, ' - ', %s, ' [', %s, '] "', %s, ' ', %s, ' HTTP/1.1" ', %s, ' ', %s, \
        ' "', %s, '" "', %s, '"')\
        """
        .formatted(
            address(),
            text(22, "-", "-", "-", "frank"),
            stamp("dd/MMM/yyyy:HH:mm:ss Z", 23),
            text(24, "GET", "GET", "GET", "POST", "HEAD"),
            path(),
            text(25, "200", "200", "200", "200", "200", "200", "304", "302", "404", "500"),
            below(90_000, 26),
            url(),
            userAgent());
  }
}
