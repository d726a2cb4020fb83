package dev.bellows.cli.internal.explain;

import static java.util.Objects.requireNonNullElse;

import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Printable;
import dev.bellows.text.internal.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Explanations for a terminal: a table of functions, and under it each distinct reason once. */
final class TextExplanation {
  private static final int TITLE_COLUMNS = 200;
  private static final String INDENT = "  ";

  private TextExplanation() {}

  static List<String> of(List<Explanation> explanations) {
    List<String> lines = new ArrayList<>();
    for (Explanation explanation : explanations) {
      if (!lines.isEmpty()) {
        lines.add("");
      }
      lines.add(title(explanation));
      details(explanation).forEach(line -> lines.add(line.isEmpty() ? "" : INDENT + line));
    }
    if (explanations.size() > 1) {
      long admitted = explanations.stream().filter(Explanation::admitted).count();
      lines.add("");
      lines.add(
          "%s of %s are admitted for every function."
              .formatted(Figures.count(admitted), Figures.count(explanations.size(), "pattern")));
    }
    return lines;
  }

  private static String title(Explanation explanation) {
    String text = explanation.text();
    return text.isEmpty() ? "(empty)" : Printable.of(text, TITLE_COLUMNS);
  }

  private static List<String> details(Explanation explanation) {
    Table table = new Table(4).row("function", "verdict", "engine", "prefilter");
    for (FunctionVerdict verdict : explanation.verdicts()) {
      table.row(
          verdict.function(),
          verdict.level().label(),
          requireNonNullElse(verdict.engine(), "-"),
          requireNonNullElse(verdict.prefilter(), "-"));
    }
    List<String> lines = new ArrayList<>(table.lines());
    lines.addAll(engineReasons(explanation));
    groupBy(explanation, verdict -> verdict.level().refusal())
        .forEach((reason, refused) -> lines.addAll(refusal(explanation, reason, refused)));
    return lines;
  }

  /** The verdicts that have a key, by that key, in the order of the table. */
  private static <K> Map<K, List<FunctionVerdict>> groupBy(
      Explanation explanation, Function<FunctionVerdict, Optional<K>> keyOf) {
    Map<K, List<FunctionVerdict>> groups = new LinkedHashMap<>();
    for (FunctionVerdict verdict : explanation.verdicts()) {
      keyOf
          .apply(verdict)
          .ifPresent(key -> groups.computeIfAbsent(key, k -> new ArrayList<>()).add(verdict));
    }
    return groups;
  }

  /** Such as {@code " for rlike, split"}, or nothing where all functions are meant. */
  private static String forFunctions(Explanation explanation, List<FunctionVerdict> some) {
    return some.size() == explanation.verdicts().size()
        ? ""
        : " for " + String.join(", ", some.stream().map(FunctionVerdict::function).toList());
  }

  private static List<String> engineReasons(Explanation explanation) {
    List<String> lines = new ArrayList<>();
    groupBy(explanation, verdict -> Optional.ofNullable(verdict.engineReason()))
        .forEach((why, some) -> lines.add("Engine" + forFunctions(explanation, some) + ": " + why));
    if (!lines.isEmpty()) {
      lines.add(0, "");
    }
    return lines;
  }

  private static List<String> refusal(
      Explanation explanation, Refusal reason, List<FunctionVerdict> refused) {
    String functions = forFunctions(explanation, refused);
    String place =
        explanation.line() == Explanation.NO_LINE ? "" : " on line " + explanation.line();
    List<String> lines =
        new ArrayList<>(List.of("", reason.code() + place + functions + ": " + reason.message()));
    if (reason.offset() >= 0) {
      Caret.under(explanation.text(), reason.offset()).forEach(line -> lines.add(INDENT + line));
    }
    if (reason.rewrite() != null) {
      lines.add("Admitted, if it means what you need:");
      lines.add(INDENT + reason.rewrite());
    }
    List<String> settings =
        refused.stream().map(FunctionVerdict::optIn).filter(Objects::nonNull).toList();
    if (!settings.isEmpty()) {
      lines.add("To run it on a kernel as it is, with answers that may differ from Spark's:");
      settings.forEach(setting -> lines.add(INDENT + "SET " + setting + "=true"));
    }
    return lines;
  }
}
