package dev.bellows.benchmarks.internal.tables;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The letters of a script, and how its made-up words are put together. */
public enum Alphabet {
  LATIN("abcdefghijklmnopqrstuvwxyz", " ", 6, 10),
  CYRILLIC("аонеитсрвлкмдпуяыгзбчйхжшюцщэф", " ", 2, 11),
  GREEK("αοιετσνηυρπκμλωδγχθφβξζψάέίόςή", " ", 2, 11),
  ARABIC("اليمونرتبةعدسفهكقأحجشطصىخإضزذث", " ", 2, 9),
  /** Chinese has no spaces, so a word here is a clause. */
  CHINESE(han(), "，", 2, 11);

  final String letters;
  public final String separator;
  final int shortestWord;
  final int longestWord;

  Alphabet(String letters, String separator, int shortestWord, int longestWord) {
    this.letters = letters;
    this.separator = separator;
    this.shortestWord = shortestWord;
    this.longestWord = longestWord;
  }

  /** 2,000 characters from all over the main block, about as many as everyday text uses. */
  private static String han() {
    return IntStream.range(0, 2000)
        .mapToObj(i -> Character.toString(0x4E00 + 10 * i))
        .collect(Collectors.joining());
  }

  public String word(Random random) {
    return word(random, random.nextInt(shortestWord, longestWord + 1));
  }

  public String word(Random random, int length) {
    return Sql.each(
        length, "", unused -> Character.toString(letters.charAt(random.nextInt(letters.length()))));
  }

  /** An expression for twelve words, with each letter drawn by itself. */
  String sentence() {
    return """
        array_join(transform(sequence(1, 12), w -> array_join(transform(\
        sequence(1, int(%d + pmod(xxhash64(w, id), %d))), \
        n -> element_at(array(%s), int(1 + pmod(xxhash64(id, w, n), %d)))), '')), '%s')\
        """
        .formatted(
            shortestWord,
            longestWord - shortestWord + 1,
            Sql.each(letters.length(), ", ", i -> Sql.quote(letters.substring(i, i + 1))),
            letters.length(),
            separator);
  }
}
