package dev.bellows.it.csv;

import java.util.ArrayList;
import java.util.List;

/** A way in which a line is not plain. */
enum Damage {
  STRAY_QUOTE,
  UNCLOSED_QUOTE,
  TEXT_AFTER_A_QUOTE,
  FIELD_TOO_FEW,
  FIELD_TOO_MANY,
  WRONG_TYPE,
  BLANK_FIELD,
  BLANK_LINE,
  ONLY_DELIMITERS,
  COMMENT,
  INVALID_UTF8,
  BYTE_ORDER_MARK,
  NUL,
  /** A line break, or the character at which {@code from_csv} ends a record. */
  END_OF_RECORD;

  /** Stands for bytes that are no UTF-8, which a string cannot hold. */
  static final String BAD_BYTES = "\ue000";

  private static final List<String> MISFITS =
      List.of(
          "secret",
          "1.5",
          "-",
          "1e999",
          "99999999999999999999",
          "1,234",
          " 1",
          "+7",
          "0x1F",
          "1d",
          "t",
          "Infinity",
          "\u0663",
          "2021-02-30",
          "2021-03-04",
          "2021-03-04 05:06:07 UTC");

  String line(List<String> plain, Dice dice, Dialect dialect) {
    List<String> fields = new ArrayList<>(plain);
    int at = dice.pick(List.of(0, fields.size() - 1, dice.below(fields.size())));
    String field = fields.get(at);
    String quote = dialect.quote();
    switch (this) {
      case STRAY_QUOTE -> fields.set(at, insert(dice.pick(quote, dialect.escape()), field, dice));
      case UNCLOSED_QUOTE -> fields.set(at, quote + "secret" + dice.pick("", dialect.escape()));
      case TEXT_AFTER_A_QUOTE ->
          fields.set(at, quote + "1" + quote + dice.pick(" ", "2", quote + "2" + quote));
      case FIELD_TOO_FEW -> fields.remove(at);
      case FIELD_TOO_MANY -> fields.add(at, dice.pick("", field));
      case WRONG_TYPE -> fields.set(at, dialect.field(dice.pick(MISFITS)));
      case BLANK_FIELD -> fields.set(at, dice.pick(" ", "\t ", quote + " " + quote, " " + field));
      case BLANK_LINE -> fields = List.of(dice.pick("", " ", "\t "));
      case ONLY_DELIMITERS -> fields.replaceAll(unused -> dice.pick("", "", " "));
      case COMMENT -> fields.set(0, dice.pick("", " ") + dialect.get("comment", "#") + field);
      case INVALID_UTF8 -> fields.set(at, insert(BAD_BYTES, field, dice));
      case BYTE_ORDER_MARK -> fields.set(at, "\ufeff" + field);
      case NUL -> fields.set(at, insert("\0", field, dice));
      case END_OF_RECORD ->
          fields.set(at, insert(dice.pick("\uffff", "\uffff", "\n", "\r"), field, dice));
    }
    return String.join(dialect.sep(), fields);
  }

  private static String insert(String piece, String field, Dice dice) {
    return new StringBuilder(field).insert(dice.below(field.length() + 1), piece).toString();
  }
}
