package dev.bellows.benchmarks.internal.urls;

import java.util.Random;

/** Seeded URLs of a clickstream, the same in every JVM. */
final class Clicks {
  private final Random random = new Random(1);

  /** One in 32 is malformed, and one in 16 is not ASCII. */
  String url() {
    return pick("https://", "https://", "https://www.", "http://")
        + pick("shop", "news-desk", "m.video", "api")
        + random.nextInt(300)
        + pick(".example.com", ".example.org", ".example.net", ".example.com:8443")
        + pick("/products/", "/blog/2024/", "/search/", "/account/orders/")
        + (random.nextInt(16) == 0 ? "größe-" : "")
        + (random.nextInt(32) == 0 ? "my page" : random.nextInt(1_000_000))
        + (random.nextInt(4) == 0 ? pick("", ".html") : "?" + query())
        + (random.nextInt(8) == 0 ? "#reviews" : "");
  }

  /** Two to five parameters. */
  String query() {
    return "page="
        + random.nextInt(40)
        + pick("", "&q=red+shoes", "&q=caf%C3%A9%20table")
        + pick("&sort=price", "&sort=newest", "&debug")
        + pick("", "&utm_source=newsletter&utm_medium=email");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
