package dev.bellows.agent.internal.explain;

import dev.bellows.agent.internal.runtime.Decision;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.kernels.internal.spec.SharedWork;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.text.internal.Figures;
import dev.bellows.text.internal.Printable;
import java.util.ArrayList;
import java.util.List;

/**
 * What the section says about one call: its route, and under that why, if it is Spark.
 *
 * @param sharers how many calls its work on a row serves, itself included
 */
record Entry(String text, Spec spec, Decision decision, int sharers) {
  private static final int COLUMNS = 160;

  boolean isGuarded() {
    return decision instanceof Decision.Guarded;
  }

  /**
   * @param builds whether a kernel is built for the sake of naming its engine
   */
  List<String> lines(boolean builds) {
    String engine = null;
    if (decision instanceof Decision.Guarded guarded) {
      if (builds) {
        guarded.kernel().findEngine();
      }
      engine = guarded.kernel().engine();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        decision.route()
            + (engine == null ? "" : " (" + engine + ")")
            + ": "
            + Printable.abridged(text, COLUMNS)
            + sharing());
    notes().forEach(note -> lines.add("  " + note));
    return lines;
  }

  private String sharing() {
    SharedWork work = spec.sharedWork();
    return sharers == 1
        ? ""
        : " [one "
            + (work == null ? "pass" : work.noun())
            + " for "
            + Figures.count(sharers, "expression")
            + "]";
  }

  private List<String> notes() {
    if (decision instanceof Decision.Guarded guarded) {
      return guarded.kernel().level().refusal().stream()
          .map(
              ignored ->
                  "Opted in despite " + ignored.code() + ", so answers may differ from Spark's.")
          .toList();
    }
    List<String> notes = new ArrayList<>(List.of(decision.reason()));
    if (decision instanceof Decision.Refused refused) {
      String rewrite = refused.level().refusal().orElseThrow().rewrite();
      if (rewrite != null) {
        notes.add("Admitted, if it means what you need: " + Printable.abridged(rewrite, COLUMNS));
      }
      if (refused.level() instanceof SupportLevel.Incompatible) {
        notes.add(
            "To opt in, unchecked: SET "
                + Setting.SPARK_PREFIX
                + Setting.ALLOW_INCOMPATIBLE.key(spec.function().name())
                + "=true");
      }
    }
    return notes;
  }
}
