package dev.bellows.it.generated;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The tables' values, as the bytes of their text. They are the same for every seed. */
public final class Values {
  /** Lines are made of these. Some are not ASCII, and some change their length with their case. */
  public static final List<String> WORDS =
      List.of(
          "GET",
          "get",
          "/api",
          "bot/2.1",
          "Gecko",
          "crawler",
          "200",
          "404",
          "x",
          "a,b",
          "",
          "k=v",
          "caf\u00e9",
          "\u041a\u043e\u0442",
          "\ud83d\ude00",
          "\u212Aelvin",
          "\u0130d",
          "Ma\u00df",
          "\u039f\u03a3");

  /** Each has two groups or more, and fewer than nine. */
  static final List<String> PATTERNS =
      List.of(
          "^(\\S+) (\\S*) ?(\\d+)?",
          "(\\w+)=(\\w+)|(bot)/(\\d)",
          "(?i)(get) (/?\\w+)",
          "(.)(.)\\b");

  /** The format of a well-formed {@link Column#TIME_TEXT}. */
  static final String TIME_FORMAT = "yyyy-MM-dd HH:mm:ss";

  /** Only where an id leaves this remainder by 4 can a value be malformed. */
  static final int MALFORMED = 3;

  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(TIME_FORMAT, Locale.US);
  private static final LocalDateTime BEFORE_A_GAP = LocalDateTime.of(2021, 3, 14, 0, 0);

  private final Dice dice;
  private final boolean odd;

  private Values(Column column, int key) {
    dice = new Dice(column.sqlName.hashCode(), key);
    odd = key % 4 == MALFORMED;
  }

  /** Returns null for NULL. */
  static byte[] of(Column column, int id) {
    if (column == Column.ID) {
      return String.valueOf(id).getBytes(UTF_8);
    }
    Values values = new Values(column, column == Column.REPEATED_LINE ? id % 60 : id);
    if (values.dice.oneIn(25)) {
      return null;
    }
    byte[] bytes = values.text(column).getBytes(UTF_8);
    boolean breaks = column.sqlType.equals("string") && column != Column.PATTERN;
    return breaks && values.odd && values.dice.oneIn(8) ? values.broken(bytes) : bytes;
  }

  private String text(Column column) {
    return switch (column) {
      case ID -> throw new IllegalArgumentException();
      case LINE, REPEATED_LINE ->
          dice.oneIn(40) ? "null" : dice.several(0, 7, " ", () -> dice.pick(WORDS));
      case NUMBER -> number();
      case TIME_TEXT -> timeText();
      case URL -> url();
      case PAIRS -> pairs();
      case DOCUMENT -> document();
      case PATTERN -> dice.pick(PATTERNS);
      case TIMESTAMP, LOCAL_TIMESTAMP -> time().format(TIME) + dice.pick("", ".5", ".000123");
      case DATE -> time().toLocalDate().toString();
    };
  }

  private String number() {
    return odd
        ? dice.pick(
            "-0.0",
            "1.5",
            " 7 ",
            "1e3",
            "NaN",
            "-inf",
            "99.995",
            "",
            "n/a",
            "0x1p3",
            "yes",
            "F",
            "3000000000",
            "1e999",
            "\u0661\u0662")
        : String.valueOf(dice.between(-120, 120));
  }

  private String timeText() {
    String time = time().format(TIME);
    return odd
        ? dice.pick(
            time + "Z",
            time + ".25 Europe/Paris",
            time.replace(' ', 'T'),
            " " + time,
            "2021-3-4",
            "2021-02-30 00:00:00",
            "1582-10-10 00:00:00",
            "soon",
            "")
        : time;
  }

  private LocalDateTime time() {
    return dice.oneIn(4)
        ? BEFORE_A_GAP.plusMinutes(dice.below(300))
        : BEFORE_A_GAP.plusSeconds(dice.between(-1_700_000_000, 400_000_000));
  }

  /** These are only ever read as text. */
  private String url() {
    String host = dice.pick("example.com", "me@www.example.org:8080", "a-b.example");
    String rest = dice.pick("", "/", "/a/b.html") + dice.pick("", "?q=" + dice.below(99), "?r&q=");
    return odd
        ? dice.pick("http://a b/", "mailto:x", "/only?q=1", "%zz", "", "http://caf\u00e9.example/")
        : dice.pick("http://", "https://") + host + rest + dice.pick("", "#top");
  }

  private String pairs() {
    String pairs = "a=" + dice.below(50) + dice.pick("", "&b=" + dice.pick(WORDS), "&b");
    return odd ? dice.pick(pairs + "&a=again", "", "&", "=", "a=b=c", pairs) : pairs;
  }

  /** An object with some of the keys a, b, k, o and t, or at times an array. */
  private String document() {
    List<String> members = new ArrayList<>();
    members.add("\"a\":" + scalar());
    members.add("\"b\":[" + dice.several(0, 3, ",", () -> "{\"c\":" + scalar() + "}") + "]");
    members.add("\"k\":" + number());
    members.add("\"o\": {\"a\": [" + dice.several(0, 3, ", ", this::scalar) + "]}");
    members.add("\"t\":\"" + timeText() + "\"");
    Collections.rotate(members, dice.oneIn(5) ? dice.below(members.size()) : 0);
    String inside = String.join(",", members.subList(dice.below(4) / 3, members.size()));
    String object = "{" + inside + "}";
    if (!odd) {
      return dice.oneIn(4) ? "[" + dice.several(0, 3, ",", () -> object) + "]" : object;
    }
    return dice.pick(
        object,
        object + " tail",
        object.replace('"', '\''),
        object.substring(0, dice.below(object.length())),
        "{" + inside + ",}",
        "{\"a\":null," + inside + ",\"k\":null}",
        "{\"\\u0061\":\"\\ud83d\"," + inside + "}",
        "[" + object + ",null]",
        scalar(),
        " ");
  }

  private String scalar() {
    return dice.oneIn(2)
        ? "\"" + dice.pick(WORDS) + dice.pick("", "", "\\n\\\"", "\\u00e9\\/") + "\""
        : dice.pick("7", "-0", "2.50", "1e2", "12345678901234567890", "true", "null");
  }

  /** Inserts the first two bytes of a character of three. */
  private byte[] broken(byte[] bytes) {
    StringBuilder text = new StringBuilder(new String(bytes, ISO_8859_1));
    return text.insert(dice.below(bytes.length + 1), "\u00e2\u0082")
        .toString()
        .getBytes(ISO_8859_1);
  }
}
