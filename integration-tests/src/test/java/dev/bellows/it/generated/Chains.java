package dev.bellows.it.generated;

/**
 * Calls that make text of text, one inside the other. An inner call lends its result to the next.
 * None of them throws, and each template has {@code @} for its subject.
 */
final class Chains {
  private Chains() {}

  static String of(Dice dice) {
    String chain = "@";
    for (int links = dice.between(2, 4); links > 0; links--) {
      chain = (dice.oneIn(2) ? mapping(dice) : regexCall(dice)).replace("@", chain);
    }
    return chain;
  }

  static String mapping(Dice dice) {
    return dice.pick("lower(@)", "upper(@)", "initcap(@)", translate(dice));
  }

  /** The first changes few lines, and the second deletes characters and changes their lengths. */
  static String translate(Dice dice) {
    return dice.pick(
        "translate(@, '=,', ':;')", "translate(@, 'e\u00e9\ud83d\ude00/t', '\u20acex')");
  }

  /** Spark's replace returns its very subject if that ends before the position. */
  private static String regexCall(Dice dice) {
    return dice.pick(
        "regexp_replace(@, ' +', ' ')",
        "regexp_replace(@, r'\\d', '#')",
        "regexp_replace(@, '[a-e]', '', 12)",
        "regexp_extract(@, r'\\S+ (.*)', 1)",
        "get(split(@, ','), 0)");
  }
}
