package dev.bellows.it.url;

/** Makes up URLs. */
final class RandomUrl {
  private final Dice dice;

  RandomUrl(Dice dice) {
    this.dice = dice;
  }

  /** One that {@link java.net.URI} accepts, but for a rare {@code //} with nothing after it. */
  String wellFormed() {
    String start =
        switch (dice.below(16)) {
          case 0 -> dice.pick("", "page", "../up", "file:", "file://") + "/";
          case 1 -> dice.pick("", "index.html", "mailto:me@example.org", "localhost:80", "urn:[1]");
          case 2 ->
              dice.pick("//", "android-app://", "HTTP://", "s3a://", "a+b.c://") + authority();
          default -> dice.pick("http://", "https://") + authority();
        };
    return start
        + (dice.oneIn(6) ? "" : "/" + dice.joined(4, "/", this::text))
        + (dice.oneIn(3) ? "" : "?" + dice.joined(dice.oneIn(10) ? 30 : 5, "&", this::parameter))
        + (dice.oneIn(5) ? "#" + dice.pick("", "top", "!/a?q=1", "[2]", "é") : "");
  }

  /** A short row of the characters that decide how a URL is read. Many are malformed. */
  String jumble() {
    return dice.oneIn(2)
        ? dice.joined(9, "", () -> dice.pick("/", "//", ":", "?", "#", "a", "1", "%41", "@", "q="))
        : "//"
            + dice.joined(14, "", () -> dice.pick(".", ".", "-", "a", "bc", "1", "25", ":", "@"));
  }

  private String authority() {
    String host =
        switch (dice.below(100) / 5) {
          case 0, 1 -> number() + "." + number() + "." + number() + "." + number();
          case 2 -> dice.pick("a_b.example", "bücher.example", "a%41.example", "x.1a", "7", "7.");
          case 3 -> dice.oneIn(8) ? dice.pick("[::1]", "[fe80::1%eth0]") : "localhost";
          default -> dice.joined(4, ".", this::label) + dice.pick(".com", ".org", ".example.", "");
        };
    String user = dice.oneIn(8) ? dice.pick("me@", "me:p%40ss@", "@", "a@b@", "é;=@") : "";
    return user + host + (dice.oneIn(5) ? ":" + port() : "");
  }

  private String label() {
    return dice.pick("www", "a", "shop12", "my-site", "xn--bcher-kva", "3m", "CDN", "0");
  }

  private String number() {
    return dice.oneIn(8)
        ? dice.pick("256", "007", "0000000000255", "4294967297")
        : "" + dice.below(256);
  }

  private String port() {
    return dice.pick("", "80", "8080", "2147483647", "2147483648", "000000000000443", "x", "+1");
  }

  private String parameter() {
    return dice.pick("q", "q", "sort", "utm_source", "user.id", "user-id", "ключ", "a[]", "", "qq")
        + dice.pick("=", "=", "=", "=", "", "==", "=?/")
        + text();
  }

  private String text() {
    return dice.pick(
        "",
        "shop",
        "a.html",
        "red+shoes",
        "%C3%a9%20",
        "größe",
        "注文",
        "😀",
        "~a!$'()*,;:@",
        "4711");
  }
}
