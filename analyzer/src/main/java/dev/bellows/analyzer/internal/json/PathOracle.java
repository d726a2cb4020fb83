package dev.bellows.analyzer.internal.json;

import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses and judges a path of {@code get_json_object}. It admits the paths that every release of
 * Spark reads alike, and that can find something.
 */
public final class PathOracle {
  /** Kernels keep the containers along a path in the bits of a {@code long}. */
  private static final int MOST_STEPS = 60;

  /** Spark skips blanks before a name, so an admitted one starts with none. */
  private static final Pattern STEP =
      Pattern.compile(
          "\\.(?<plain>[^.\\[*\\s][^.\\[]*)|\\['(?!\\*'])(?<quoted>[^'?\\s][^'?]*)']|\\[(?<index>\\d{1,9})]|\\[\\*]");

  private static final Pattern ANY_KEY = Pattern.compile("\\.[.*]|\\['\\*']");
  private static final Pattern BLANK = Pattern.compile("(?:\\.|\\['?)?\\s");
  private static final Pattern READ_DIFFERENTLY = Pattern.compile("\\['[^']*\\?|\\[\\d{10}");

  private PathOracle() {}

  public static Verdict<List<PathStep>> judge(String path) {
    if (!path.startsWith("$")) {
      return Verdict.unsupported(ReasonCode.JSON_PATH_SYNTAX.at(0));
    }
    List<PathStep> steps = new ArrayList<>();
    Matcher step = STEP.matcher(path);
    for (int at = 1; at < path.length(); at = step.end()) {
      if (!step.region(at, path.length()).lookingAt()) {
        return Verdict.unsupported(faultOf(path.substring(at)).at(at));
      } else if (steps.size() == MOST_STEPS) {
        return Verdict.unsupported(ReasonCode.JSON_PATH_TOO_LONG.at(at));
      }
      steps.add(read(step));
    }
    return Verdict.compatible(List.copyOf(steps));
  }

  private static PathStep read(Matcher step) {
    String name = step.group("plain") != null ? step.group("plain") : step.group("quoted");
    if (name != null) {
      return new PathStep.Name(name);
    }
    String index = step.group("index");
    return index != null ? new PathStep.Index(Integer.parseInt(index)) : new PathStep.Each();
  }

  private static ReasonCode faultOf(String rest) {
    if (ANY_KEY.matcher(rest).lookingAt()) {
      return ReasonCode.JSON_PATH_ANY_KEY;
    } else if (BLANK.matcher(rest).lookingAt()) {
      return ReasonCode.JSON_PATH_BLANK;
    }
    return READ_DIFFERENTLY.matcher(rest).lookingAt()
        ? ReasonCode.JSON_PATH_RELEASES
        : ReasonCode.JSON_PATH_SYNTAX;
  }
}
