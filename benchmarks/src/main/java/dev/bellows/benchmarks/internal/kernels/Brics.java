package dev.bellows.benchmarks.internal.kernels;

import dk.brics.automaton.RegExp;
import dk.brics.automaton.RunAutomaton;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** dk.brics, whose syntax has no flags, anchors or shorthands. They are spelled out for it. */
final class Brics {
  private static final Pattern TOKEN = Pattern.compile("(?s)\\\\.|\\(\\?:|\\[\\^?|.");
  private static final Pattern BEYOND_BRICS =
      Pattern.compile("\\\\[^dwsS\\p{Punct} ]|\\(\\?[^:]|[*+?}]\\+|&&");
  private static final Map<String, String> SHORTHANDS =
      Map.of("\\d", "0-9", "\\w", "a-zA-Z0-9_", "\\s", " \t-\r", "\\S", "\0-\b\16-\37!-\uffff");

  private Brics() {}

  static Rows.@Nullable Answer answer(Workload workload) {
    String pattern = workload.pattern();
    boolean ignoresCase = pattern.startsWith("(?i)");
    pattern = pattern.substring(ignoresCase ? 4 : 0);
    boolean atStart = pattern.startsWith("^");
    boolean atEnd = pattern.endsWith("$") && !pattern.endsWith("\\$");
    pattern = pattern.substring(atStart ? 1 : 0, pattern.length() - (atEnd ? 1 : 0));
    String spelled = BEYOND_BRICS.matcher(pattern).find() ? null : spell(pattern, ignoresCase);
    if (spelled == null) {
      return null;
    }
    RegExp whole = new RegExp((atStart ? "(" : ".*(") + spelled + ")", RegExp.NONE);
    RunAutomaton dfa = new RunAutomaton(whole.toAutomaton(), true);
    return (bytes, from, to) -> accepts(dfa, Stock.decode(bytes, from, to), atEnd) ? 1 : 0;
  }

  private static boolean accepts(RunAutomaton dfa, String row, boolean atEnd) {
    int state = dfa.getInitialState();
    for (int i = 0; i < row.length() && state >= 0 && (atEnd || !dfa.isAccept(state)); i++) {
      state = dfa.step(state, row.charAt(i));
    }
    return state >= 0 && dfa.isAccept(state);
  }

  private static @Nullable String spell(String pattern, boolean ignoresCase) {
    StringBuilder spelled = new StringBuilder();
    boolean inClass = false;
    for (Matcher tokens = TOKEN.matcher(pattern); tokens.find(); ) {
      String token = tokens.group();
      String members = SHORTHANDS.get(token);
      if (ignoresCase && token.matches("[A-Za-z]")) {
        if (inClass) {
          return null;
        }
        members = token.toLowerCase(Locale.ROOT) + token.toUpperCase(Locale.ROOT);
      }
      if (!inClass && (token.equals("^") || token.equals("$"))) {
        return null;
      } else if (members != null) {
        spelled.append(inClass ? members : "[" + members + "]");
      } else if (inClass && token.equals("-") && pattern.startsWith("]", tokens.end())) {
        spelled.append("\\-");
      } else {
        spelled.append(token.replace("(?:", "(").replaceFirst("^\"", "\\\\\""));
      }
      inClass = token.startsWith("[") || (inClass && !token.equals("]"));
    }
    return spelled.toString();
  }
}
