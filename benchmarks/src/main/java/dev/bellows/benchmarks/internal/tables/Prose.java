package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.concat;
import static dev.bellows.benchmarks.internal.tables.Sql.oneOf;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

import java.util.List;

/** Expressions for made-up running text. */
final class Prose {
  private static final List<String> VOCABULARY =
      List.of(
          """
          the the the of of and and to to a in is that for it with as was on be by at this have from
          or had not but what all were when river market winter engine garden history council
          journey painter harbour library railway village science morning weather kitchen because
          through between however another several against café naïve 1998 2024 42 Lisbon Oslo
          Nairobi
          """
              .split("\\s+"));

  private Prose() {}

  /** Words of Cyrillic letters. */
  static String russian(int words) {
    return """
        array_join(transform(sequence(1, %s), w -> substr('аонеитсрвлкмдпуяыгзбчйхжшюцщэф', \
        int(1 + pmod(xxhash64(id, w), 18)), int(2 + pmod(xxhash64(w, id), 10)))), ' ')\
        """
        .formatted(words);
  }

  /** A message to a help desk. Four in seven hold something personal. */
  static String ticket() {
    return concat(
        text(27, "Hello,", "Good morning.", "Hi team,", "Grüße aus Köln."),
        "' my order '",
        below(100_000_000, 28),
        text(
            29,
            " has not arrived yet and the tracking page shows nothing.",
            " was charged twice, please look into it.",
            " came with a broken lid."),
        oneOf(
            30,
            "''",
            "''",
            "''",
            concat("' Write to user'", below(100_000, 31), "'@example.org.'"),
            concat(
                "' Call me on 555-'",
                "100 + " + below(900, 32),
                "'-'",
                "1000 + " + below(9000, 33),
                "'.'"),
            concat("' See '", WebTraffic.url(), "' for a photo.'"),
            concat("' I was logged in from '", WebTraffic.address(), "'.'")),
        text(34, " Thanks!", "  Best regards", " Thank you for your help."));
  }

  /** Fifty sentences of fourteen words, with some tags, links and repeated marks between them. */
  static String page() {
    String words = Sql.each(VOCABULARY.size(), ", ", i -> Sql.quote(VOCABULARY.get(i)));
    String sentence =
        """
        array_join(transform(sequence(1, 14), w -> element_at(array(%s), \
        int(1 + pmod(xxhash64(id, n, w), %s)))), ' ')\
        """
            .formatted(words, VOCABULARY.size());
    return """
        array_join(transform(sequence(1, 50), n -> concat(initcap(%s), \
        elt(int(1 + pmod(xxhash64(id, n), 8)), '. ', '. ', '. ', ', ', '.\\n\\n', \
        '.</p><p class=\\"body\\">', '!!!!!  ', \
        concat(' (https://example.org/wiki/', id, '). ')))), '')\
        """
        .formatted(sentence);
  }
}
