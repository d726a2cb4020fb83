package dev.bellows.demo.internal;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The endless log of a web shop, the same on each run. Few of its lines repeat. */
final class MadeUpLog implements Supplier<String> {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS");

  private final SplittableRandom random = new SplittableRandom(1);
  private LocalDateTime time = LocalDateTime.of(2025, 3, 8, 0, 0);

  @Override
  public String get() {
    time = time.plus(random.nextInt(200), ChronoUnit.MILLIS);
    int kind = random.nextInt(100);
    String level = kind < 2 ? "ERROR" : kind < 8 ? "WARN" : "INFO";
    String message = kind < 8 ? trouble() : kind < 70 ? request() : activity();
    String trace = Long.toHexString(random.nextLong());
    return TIME.format(time)
        + " "
        + level
        + " [http-"
        + number(64)
        + "] "
        + message
        + " trace="
        + trace;
  }

  private String request() {
    String target =
        pick("GET /api/items/", "GET /api/users/", "POST /api/orders/") + number(99_999);
    return "Gateway: " + target + " from " + address() + " took " + number(900) + " ms";
  }

  private String activity() {
    String goods = pick("kettle", "desk lamp", "cr\u00e8me br\u00fbl\u00e9e torch", "\u6025\u9808");
    return "Basket: customer " + number(999_999) + pick(" added ", " removed ", " viewed ") + goods;
  }

  private String trouble() {
    String cause =
        pick(
            "timed out", "was refused", "is slow", "failed on the the last try", "will be retried");
    return "Payments: the call to " + address() + " " + cause;
  }

  private String address() {
    return "10." + number(255) + "." + number(255) + "." + number(255);
  }

  private int number(int most) {
    return 1 + random.nextInt(most);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
