package dev.bellows.benchmarks.internal.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.benchmarks.internal.tables.Alphabet;
import dev.bellows.benchmarks.internal.tables.Sql;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Seeded rows, the same in every JVM. */
final class MadeUpRows {
  private final Random random = new Random(1);

  private MadeUpRows() {}

  static Rows of(int count, Function<MadeUpRows, String> row) {
    MadeUpRows maker = new MadeUpRows();
    return new Rows(Stream.generate(() -> row.apply(maker)).limit(count).toList());
  }

  /** A service's log line of about 125 bytes. One in sixteen is not ASCII. */
  String logLine() {
    String message =
        switch (random.nextInt(8)) {
          case 0 ->
              "wrote %d records to s3a://lake/orders/part-%05d.%s"
                  .formatted(
                      below(90_000), below(9000), pick("parquet", "csv", "orc", "avro", "tmp"));
          case 1 ->
              "peer 172.%d.%d.%d:%d joined the ring with weight=%d zone=west"
                  .formatted(below(32), below(256), below(256), below(65_536), below(100));
          case 2 ->
              "trace %012x-%04x closed after %d spans, status=%s"
                  .formatted(
                      random.nextLong() >>> 16, below(65_536), below(40), pick("ok", "slow"));
          case 3 ->
              "%s customer%d@mail.example"
                  .formatted(pick("invoice mailed to", "reçu envoyé à"), below(99_999));
          case 4 ->
              "checkpoint %d is durable on all replicas, and the flush needed %ds"
                  .formatted(below(99_999), below(120));
          case 5 ->
              "request %d refused: %s"
                  .formatted(
                      below(999_999),
                      pick(
                          "disk quota exceeded",
                          "Unauthorized caller",
                          "token EXPIRED",
                          "queue full"));
          case 6 ->
              "lease renewed by the owner of shard %d while no election is pending"
                  .formatted(below(4096));
          default ->
              "query plan cached: tables=%d joins=%d hint=none user=analyst%d"
                  .formatted(below(12), below(9), below(500));
        };
    return "%s %s (worker %d) shop.%s - %s"
        .formatted(
            stamp("yyyy-MM-dd'T'HH:mm:ss.SSS"),
            random.nextInt(6) == 0 ? pick("WARN", "WARN", "SEVERE") : pick("INFO", "INFO", "FINE"),
            below(48),
            pick("billing.Ledger", "cluster.Membership", "gateway.Router", "lake.Committer"),
            message);
  }

  /** Words of {@code bytes} bytes in all, with {@code needle} somewhere among them. */
  String words(int bytes, boolean ascii, String needle) {
    StringBuilder text = new StringBuilder();
    for (int room = bytes - needle.length(); room > 0; ) {
      String word =
          ascii || random.nextBoolean()
              ? pick("order ", "no ", "the ", "item 12 ", "is ", "ready, ", "for ", "dispatch ")
              : pick("größe ", "заказ ", "注文 ", "é ");
      int length = word.getBytes(UTF_8).length;
      text.append(length <= room ? word : ".".repeat(room));
      room -= length;
    }
    return text.insert(below(text.length() + 1), needle).toString();
  }

  /** Twelve words. */
  String sentence(Alphabet alphabet) {
    return Sql.each(12, alphabet.separator, unused -> alphabet.word(random));
  }

  /** The row, with one of the keywords after it in one case of ten. */
  String sometimesWith(String row, List<String> keywords) {
    return below(10) == 0 ? row + " " + keywords.get(below(keywords.size())) : row;
  }

  /** A moment from 2010 to 2030. */
  String stamp(String format) {
    return stamp(format, Workload.ZONE.getId());
  }

  String stamp(String format, String zone) {
    Instant moment = Instant.ofEpochSecond(1_262_304_000L + below(631_000_000), below(999_999_999));
    return DateTimeFormatter.ofPattern(format, Locale.US).format(moment.atZone(ZoneId.of(zone)));
  }

  /** Two thirds are usual timestamps, and the rest unpadded, foreign or junk. */
  String dirtyStamp() {
    return switch (below(9)) {
      case 0 -> stamp("yyyy-M-d H:m:s");
      case 1 -> stamp("dd.MM.yyyy HH:mm");
      case 2 -> pick("", "null", "unknown", "2023-13-01 00:00:00");
      default -> stamp("yyyy-MM-dd HH:mm:ss");
    };
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  String pick(String... choices) {
    return choices[below(choices.length)];
  }
}
