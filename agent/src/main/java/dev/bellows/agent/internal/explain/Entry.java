package dev.bellows.agent.internal.explain;

import dev.bellows.agent.internal.plan.Decision;
import dev.bellows.agent.internal.plan.PlanListing;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.kernels.internal.spec.ExtractSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.PieceSpec;
import dev.bellows.kernels.internal.spec.RLikeSpec;
import dev.bellows.kernels.internal.spec.SplitPartSpec;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the section says about one expression: its route, and under that why, if it is Spark. */
record Entry(List<String> lines) {
  private static final int COLUMNS = 160;

  /**
   * @param engine null for a kernel that is not built
   */
  static Entry of(PlanListing.Line line, Supplier<@Nullable String> engine) {
    List<String> lines = new ArrayList<>();
    lines.add(
        route(line, engine) + ": " + Printable.abridged(line.text(), COLUMNS) + sharing(line));
    notes(line).forEach(note -> lines.add("  " + note));
    return new Entry(lines);
  }

  /** Why an expression is left to Spark. */
  static String reasonFor(PlanListing.Line line) {
    return notes(line).get(0);
  }

  private static String route(PlanListing.Line line, Supplier<@Nullable String> engines) {
    if (!(line.decision() instanceof Decision.Guarded guarded)) {
      return "Spark";
    }
    String engine = engines.get();
    return (guarded.shadow() ? "shadow" : "kernel") + (engine == null ? "" : " (" + engine + ")");
  }

  private static String sharing(PlanListing.Line line) {
    if (line.sharers() == 1) {
      return "";
    }
    KernelSpec<?> spec = line.spec();
    boolean matches = spec instanceof RLikeSpec || spec instanceof ExtractSpec;
    boolean splits = spec instanceof PieceSpec || spec instanceof SplitPartSpec;
    String work = matches ? "match" : splits ? "split" : "pass";
    return " [one " + work + " for " + Figures.count(line.sharers(), "expression") + "]";
  }

  private static List<String> notes(PlanListing.Line line) {
    Decision decision = line.decision();
    if (decision instanceof Decision.Guarded guarded) {
      return guarded.kernel().level().refusal().stream()
          .map(
              ignored ->
                  "Opted in despite " + ignored.code() + ", so answers may differ from Spark's.")
          .toList();
    } else if (decision instanceof Decision.Refused refused) {
      return notesOnRefusal(refused.level(), line);
    } else if (decision instanceof Decision.Disabled disabled) {
      return List.of("Turned off. To opt in: " + set(disabled.setting()));
    }
    return List.of("Turned off by a fault, which this JVM's log names.");
  }

  private static List<String> notesOnRefusal(SupportLevel level, PlanListing.Line line) {
    Refusal refusal = level.refusal().orElseThrow();
    String place = refusal.offset() == Refusal.NO_OFFSET ? "" : " at offset " + refusal.offset();
    List<String> notes = new ArrayList<>();
    notes.add(refusal.code() + place + ": " + Printable.of(refusal.message()));
    // A rewrite may spell the hidden part of a pattern in a way that redaction does not know.
    String pattern = line.spec().pattern();
    if (refusal.rewrite() != null && line.author().redaction().apply(pattern).equals(pattern)) {
      notes.add(
          "Admitted, if it means what you need: " + Printable.abridged(refusal.rewrite(), COLUMNS));
    }
    if (level instanceof SupportLevel.Incompatible) {
      notes.add(
          "To opt in, unchecked: "
              + set(Setting.ALLOW_INCOMPATIBLE.key(line.spec().function().name())));
    }
    return notes;
  }

  private static String set(String key) {
    return "SET " + Setting.SPARK_PREFIX + key + "=true";
  }
}
