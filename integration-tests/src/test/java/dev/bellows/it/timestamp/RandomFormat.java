package dev.bellows.it.timestamp;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A format, from one that people write to letters thrown together, and rows that nearly fit it. */
record RandomFormat(String text, List<String> tokens) {
  private static final Pattern TOKEN = Pattern.compile("(?s)(?:'[^']*')+|([A-Za-z])\\1*|.");
  private static final Map<String, DateTimeFormatter> PRINTERS = new HashMap<>();
  private static final List<String> DATES =
      split(
          "yyyy-MM-dd|yyyy-MM-dd|yyyyMMdd|dd/MM/yyyy|MM/dd/yy|M/d/yyyy|d.M.y|dd-MMM-yyyy|ddMMMyyyy"
              + "|MMMM d, yyyy|yyMMdd|yyyy-DDD|yyyy-MM|yyyy年MM月dd日|yyyy[-MM[-dd]]|MMddyyyy|MMM dd");
  private static final List<String> TIMES =
      split(
          "HH:mm:ss|HH:mm:ss|HH:mm|HHmmss|H:m:s|H:mm|hh:mm:ss a|h:mma|kk:mm|HH:mm:ss.SSS|HHmmssSSS"
              + "|HH:mm:ss,SSSSSS|HH:mm:ss.S|HH:mm:ss[.SSSSSSSSS]|HH:mm[:ss[.SSS]]|KK:mm a|hh:mm:ss");
  private static final List<String> ZONES =
      split("X|XX|XXX|XXXX|XXXXX|x|xx|xxx|xxxx|xxxxx|Z|ZZZZ|ZZZZZ|O|OOOO|VV|z|zzzz|'Z'|[XXX]");
  private static final List<String> FIELDS =
      split(
          "y|yy|yyy|yyyy|yyyyy|yyyyyy|M|MM|MMM|MMMM|L|LL|LLL|LLLL|d|dd|D|DD|DDD|H|HH|h|hh|k|kk|K|KK"
              + "|a|m|mm|s|ss|S|SS|SSS|SSSSSS|SSSSSSSSS");
  private static final List<String> OTHERS =
      split(
          "-|-|:|:|/|.| | |,|+|0|1|[|[|]|]|'T'|'at'|'s'|'k'|'y'|'S'|''|'o''c'|é|年|ß|\n|😀"
              + "|'|E|Y|u|G|aa|MMMMM|#|T|SSSSSSSSSS|yyyyyyy");

  static RandomFormat of(Dice dice) {
    if (dice.oneIn(10)) {
      String iso = "yyyy-MM-dd" + dice.pick(" ", "'T'") + "HH:mm:ss";
      iso += dice.oneIn(3) ? "" : dice.pick(".", ",") + "S".repeat(1 + dice.below(9));
      iso += dice.pick("", "XXX", "'Z'");
      return new RandomFormat(iso, tokenize(iso));
    }
    List<String> tokens = new ArrayList<>();
    if (!dice.oneIn(4)) {
      String usual = dice.pick(DATES);
      usual += dice.oneIn(4) ? "" : dice.pick(" ", "'T'", "", ":") + dice.pick(TIMES);
      usual += dice.oneIn(3) ? dice.pick("", " ") + dice.pick(ZONES) : "";
      tokens.addAll(tokenize(usual));
    }
    for (int edits = tokens.isEmpty() ? 1 + dice.below(7) : dice.below(3); edits > 0; edits--) {
      int at = dice.below(tokens.size() + 1);
      if (at < tokens.size() && dice.oneIn(3)) {
        tokens.remove(at);
      }
      tokens.add(at, dice.pick(dice.oneIn(8) ? ZONES : dice.oneIn(3) ? OTHERS : FIELDS));
    }
    String text = String.join("", tokens);
    return new RandomFormat(text, tokenize(text));
  }

  /** Prints a moment, less some optional sections, and now and then a field of another moment. */
  String row(Dice dice, ZonedDateTime moment) {
    StringBuilder row = new StringBuilder();
    int skippedDepth = 0;
    for (String token : tokens) {
      if (token.equals("[")) {
        skippedDepth += skippedDepth > 0 || dice.oneIn(3) ? 1 : 0;
      } else if (token.equals("]")) {
        skippedDepth = Math.max(0, skippedDepth - 1);
      } else if (skippedDepth == 0) {
        ZonedDateTime other = moment.plusSeconds(dice.below(100_000_000));
        row.append(print(dice, token, dice.oneIn(30) ? other : moment));
      }
    }
    return row.toString();
  }

  private static String print(Dice dice, String token, ZonedDateTime moment) {
    if (token.startsWith("S") && dice.oneIn(3)) {
      return dice.digits(dice.below(token.length() + 2));
    }
    if (ZONES.contains(token) && dice.oneIn(4)) {
      return dice.oneIn(2)
          ? print(dice, dice.pick(ZONES), moment)
          : dice.pick(
              "+00", "+0000", "-00:00", "+0030", "+00:00:30", "+18:01", "+24", "UT", "GMT0");
    }
    return PRINTERS
        .computeIfAbsent(token, letters -> DateTimeFormatter.ofPattern(letters, Locale.US))
        .format(moment);
  }

  private static List<String> tokenize(String format) {
    return TOKEN.matcher(format).results().map(MatchResult::group).toList();
  }

  private static List<String> split(String choices) {
    return List.of(choices.split("\\|"));
  }
}
