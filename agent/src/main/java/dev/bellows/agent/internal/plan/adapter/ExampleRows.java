package dev.bellows.agent.internal.plan.adapter;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * The canary's rows. Beside plain ones, there is a row for each rule that is known to have changed
 * between Spark's releases, so that a release or a vendor's build that a kernel does not fit is
 * caught before a query runs.
 */
final class ExampleRows {
  /** Matches some of the {@link #TEXT} rows, and some twice. */
  static final String PATTERN = "0(\\d):";

  static final List<UTF8String> TEXT =
      List.of(
          UTF8String.fromString("2021-03-04 05:06:07"),
          UTF8String.fromString("1999-12-31 23:59:59"),
          // Whether a position past the end changes the row, and what an empty pattern splits.
          UTF8String.fromString(""),
          UTF8String.fromString("ab"),
          // Whether a position counts UTF-16 units or code points.
          UTF8String.fromString("a\ud83d\ude00b05:ab"),
          // Whether LIKE takes a supplementary character for one.
          UTF8String.fromString("\ud83d\ude000"),
          // Whether a row that stays unchanged is repaired.
          UTF8String.fromBytes(new byte[] {(byte) 0xFF, 0}));

  static final List<UTF8String> TIMES =
      rows(
          "2021-03-04 05:06:07",
          "1999-12-31 23:59:59",
          "2021-02-30 00:00:00",
          // What is trimmed.
          " \t2021-3-4\r\n",
          "\0012021-03-04",
          "2021-03-04\177",
          "2021-03-04 05:06:07\000",
          // Whether white space may precede a time without a date.
          " T12:00:00",
          // What becomes of a fraction's last digits, and of a short offset.
          "2021-03-04T05:06:07.123456789+5:30");

  static final List<UTF8String> WORDS =
      rows(
          "",
          // Where a word starts.
          "it's I.e.  o'NEIL\tand-1st (Mc)",
          // Letters that change in length, or by their neighbours.
          "I \u00dfi \u0130\u00df \u01c6\u01c4 \ud801\udc28\ud801\udc00\ud83d\ude00",
          "\u03a3\u039f\u03a3\u039f\u03a3, \u0391\u03a3");

  /** Matches those of the {@link #FIELDS} that each kind of formatter reads. */
  static final String PLAIN_FIELD = "1.*|.* 00:06:07";

  static final List<UTF8String> FIELDS =
      rows(
          "2021-03-04 00:06:07",
          "1969-12-31 23:59:59.5",
          "1500-02-28 12:00:00.123",
          // What is trimmed, and what becomes of a fraction's last digits and of a short offset.
          " \t2021-3-4\r\n",
          "2021-03-04\177",
          "2021-03-04T05:06:07.123456789",
          "2021-03-04 05:06:07+5:30",
          "2021-02-30 00:00:00",
          "soon",
          "");

  static final List<UTF8String> NUMBERS =
      rows(
          "12",
          " -7 ",
          "true",
          "n/a",
          "1,234.5",
          "0.30000000000000004",
          // How decimals round and overflow.
          "99.995",
          "-0.005",
          "0e37",
          // Which of Java's and Spark's spellings count.
          ".",
          "1d",
          "-NaN",
          "+Inf",
          // What is trimmed.
          "\0011",
          "true\177");

  /** As microseconds, seconds and days, some of them before the year 1. */
  static final List<UTF8String> EPOCH_COUNTS =
      rows("1614863167120000", "-735525", "-3000000000", "0");

  /** With {@code &} and {@code =} they are maps too, without duplicate keys. */
  static final List<UTF8String> URLS =
      rows(
          "https://me@a-1.example.org:80/p%20\u00e9?x=1&q=b#top",
          "http://a_b.example.org/",
          "mailto:a@example.org",
          "http://example.org/b c",
          "a=1&b&q=&d=x=y",
          "");

  static final List<UTF8String> DOCUMENTS =
      rows(
          "{\"a\":\"x\",\"b\":[{\"c\":[]},{\"c\":[7]}],\"n\":12,\"t\":\"2021-03-04 05:06:07\"}",
          // How other values are printed, and how strings are escaped anew.
          "{\"a\":2.50,\"b\":[2e23,-0,1.10000000000000000001],\"n\":99.995}",
          "{ \"a\" : [ \"\\/\\u001f\\u00e9\ud83d\ude80\" , 1e2 ] , \"b\" : [ \"\ud83d\ude80\" , null ] }",
          "{\"\\u0061\":\"\\\"\\n\\ud83d\\ude80\",\"n\":\"1.5\",\"t\":86400} and more",
          "{\"a\":null,\"b\":[],\"n\":1,\"n\":null}",
          "[{\"a\":true},{}]",
          " ",
          "soon");

  /** A string, a decimal, a double, a boolean and a timestamp. */
  static final List<UTF8String> LINES =
      rows(
          "x,12,0.30000000000000004,true,2021-03-04 05:06:07",
          // Quotes and escapes, what is trimmed, and Java's and Spark's spellings.
          "\"a,\\\"\\\\\\n\u00e9\" ,+7, 2d ,FALSE,\" 2021-3-4\"",
          "5\" \\,,-Inf,,",
          "\"\",99.995,NaN,True,2021-03-04T05:06:07.123456789+5:30",
          " \"NA\",\"1,234.5\",\"1e-3\",\"false\",\"1500-02-28\"");

  private ExampleRows() {}

  private static List<UTF8String> rows(String... texts) {
    return Stream.of(texts).map(UTF8String::fromString).toList();
  }
}
