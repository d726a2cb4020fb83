package dev.bellows.analyzer.internal;

import org.jspecify.annotations.Nullable;

/**
 * Each cause for which an expression is left to Spark. The names are stable: they appear in events
 * and reports.
 *
 * <p>A code has a message here unless the message names something from the expression. Then the
 * caller writes it, and uses a constructor of {@link Refusal}.
 */
public enum ReasonCode {
  // Patterns that are Unsupported.
  INVALID_PATTERN("Java does not accept this pattern, so Spark raises its own error; correct it."),
  INVALID_LIKE_ESCAPE(
      "LIKE's escape character goes before %, _ or itself, so Spark raises its own error; double"
          + " it to match it."),
  COLLATION("The column has a collation other than UTF8_BINARY; use (?iu) on a binary column."),
  BACK_REFERENCE(
      "This back-reference names a group that does not end before it; correct the number, or move the group."),
  CONDITIONAL("Java has no conditional groups; write an alternation with look-aheads."),
  COMMENTS_FLAG(
      "Under (?x), Java reads the white space or comment here irregularly; remove it, or escape it."),
  CANONICAL_EQUIVALENCE("(?c) is not admitted; normalise the column and remove the flag."),
  GRAPHEME("Grapheme clusters are not admitted; \\P{M}\\p{M}* matches a letter with its accents."),
  PREVIOUS_MATCH("\\G is not admitted; in a single search it means \\A."),
  LONE_SURROGATE("Half of a surrogate pair is not a character; write the whole as \\x{...}."),
  COUNT_OF_NOTHING("This count has nothing to repeat, so Java ignores it; remove it."),
  IRREGULAR_INTERSECTION("Java reads this && irregularly; put each side in brackets."),
  LINE_BREAK_IN_LOOP("Java matches \\R irregularly in a repeated group; write (?:\\r\\n|\\v)."),
  MIXED_WORD_BOUNDARIES("\\b is used both with and without (?U); put the flag at the start."),
  UNBOUNDED_LOOK_BEHIND(
      "A look-behind may span at most "
          + RegexLimits.LOOK_BEHIND
          + " characters; bound its counts."),
  TOO_LONG("The pattern is longer than " + RegexLimits.LENGTH + " characters; split it."),
  TOO_DEEP("Groups or classes nest more than " + RegexLimits.DEPTH + " deep; flatten them."),
  TOO_LARGE("The pattern is too large to compile quickly; lower its counts, or split it."),

  // Patterns that are Incompatible.
  EMPTY_LOOP(
      "Java leaves a loop in a way of its own when the body matches nothing; make the body take"
          + " at least one character."),
  LEAKING_CAPTURE(
      "Java does not undo this group when it backs out of the enclosing count, look-around or"
          + " atomic group; capture outside of it."),
  NESTED_REPEATED_CAPTURE(
      "Java may report an earlier iteration of a repeated group inside another loop; move the"
          + " count inside the group."),

  // Formats and casts.
  /** A letter that Spark refuses, such as {@code Y}, or {@code E} for parsing. */
  FORMAT_BANNED_LETTER,
  /** A letter with no meaning, such as a {@code T} outside quotes. */
  FORMAT_UNKNOWN_LETTER,
  /** A letter that stands too often or too seldom, as in {@code aa}. */
  FORMAT_LETTER_COUNT,
  /** A {@code #}, a brace or a stray {@code ]} outside quotes. */
  FORMAT_RESERVED_CHARACTER,
  /** A quote that is never closed. */
  FORMAT_OPEN_QUOTE,
  /** A letter that no kernel reads or prints, such as {@code g} or {@code v}. */
  FORMAT_RARE_LETTER,
  /** Half a surrogate pair, or quoted text that Spark splits by rules of its own. */
  FORMAT_ODD_LITERAL,
  /** Too many characters, or sections that nest too deep. */
  FORMAT_TOO_LARGE,
  /** Names of months, AM or PM that are not plain US letters. */
  FORMAT_LOCALE_DATA,
  /** The JVM has no rules for the session's zone. */
  UNKNOWN_ZONE,
  /** The JVM's default charset, by which Spark decodes zones, does not extend ASCII. */
  DEFAULT_CHARSET,

  // URLs and delimited text.
  /** A part or a query key of {@code parse_url} that has no kernel. */
  URL_PART,
  /** A delimiter of {@code str_to_map} or {@code split_part} that has no kernel. */
  DELIMITER,

  // JSON.
  JSON_PATH_SYNTAX(
      "Spark cannot read the path here, and gives NULL; after $, write .name, ['name'], [0] or [*]."),
  JSON_PATH_ANY_KEY("Spark finds nothing for .*, ['*'] and .., and gives NULL; name the key."),
  JSON_PATH_BLANK("Spark drops this blank, or gives NULL for it; remove it."),
  JSON_PATH_RELEASES(
      "Releases differ on a ? in brackets and on a huge index; write .name, or a smaller index."),
  JSON_PATH_TOO_LONG("The path has more than 60 steps; split it."),
  /** A type without a kernel, a default value, a repeated name, or too many levels. */
  JSON_SCHEMA,
  /** An option that keeps a JSON reader on Spark. */
  JSON_OPTION,

  // CSV.
  /** A VARIANT or user-defined type, a repeated column, or too many columns. */
  CSV_SCHEMA,
  /** An option that keeps a CSV reader on Spark. */
  CSV_OPTION,

  // Causes in the call or the session, whatever the pattern or format is.
  VARYING_PATTERN(
      "The pattern or format is a constant that Spark has not folded, or repeats a nondeterministic argument; use a literal or a column."),
  VARYING_ARGUMENT(
      "An argument after the pattern is a constant that Spark has not folded, or repeats a nondeterministic argument; use a literal or a column."),
  NOT_A_LITERAL("This function has a kernel only if its later arguments are literals."),
  NULL_PATTERN("The list holds a NULL; remove it."),
  /** The list of {@code LIKE ALL} or {@code LIKE ANY} has too many patterns. */
  PATTERN_COUNT,
  LEGACY_PARSER_POLICY(
      "spark.sql.legacy.timeParserPolicy is LEGACY, which is another parser; set it to CORRECTED."),
  OTHER_FORMATTER("Spark builds no java.time formatter from this format."),
  COMPILE_FAILURE;

  private final @Nullable String message;

  ReasonCode() {
    this(null);
  }

  ReasonCode(@Nullable String message) {
    this.message = message;
  }

  /** A refusal of the whole expression, with this code's fixed message. */
  public Refusal refusal() {
    return at(Refusal.NO_OFFSET);
  }

  /** A refusal of the construct at {@code offset}, with this code's fixed message. */
  public Refusal at(int offset) {
    if (message == null) {
      throw new IllegalStateException(this + " has no fixed message");
    }
    return new Refusal(this, offset, message);
  }

  /** A refusal that says nothing of a pattern, which is hidden. */
  public Refusal withoutDetails() {
    return message == null ? new Refusal(this, "The details would show hidden text.") : refusal();
  }
}
