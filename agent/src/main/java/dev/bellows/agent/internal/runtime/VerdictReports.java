package dev.bellows.agent.internal.runtime;

import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.recording.Events;
import dev.bellows.agent.internal.recording.Label;
import dev.bellows.agent.internal.runtime.counts.JvmCounts;
import dev.bellows.analyzer.internal.SupportLevel;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Emits Verdict events. That of an admitted spec names its engine, so it waits for the kernel, but
 * no longer than until the next report. A kernel that is built after that has a second event.
 */
final class VerdictReports {
  private static final String NONE = "none";

  private final Events events;
  private final JvmCounts counts;
  private final long mostHeldBytes;
  private final Set<Candidate> held = new LinkedHashSet<>();
  private long heldBytes;

  VerdictReports(Events events, JvmCounts counts, long mostHeldBytes) {
    this.events = events;
    this.counts = counts;
    this.mostHeldBytes = mostHeldBytes;
  }

  synchronized void judged(Candidate candidate) {
    if (candidate.reportedAs == null) {
      return;
    }
    SupportLevel level = candidate.info.level();
    if (level.refusal().isPresent()) {
      counts.countRefusal();
    }
    if (level instanceof SupportLevel.Unsupported) {
      held.remove(candidate);
      emit(candidate, NONE, NONE);
      return;
    }
    held.add(candidate);
    heldBytes += candidate.spec.weight();
    if (heldBytes > mostHeldBytes) {
      emitHeld();
    }
  }

  synchronized void built(Candidate candidate, Kernel<?> kernel) {
    held.remove(candidate);
    emit(candidate, kernel.engine(), kernel.prefilter());
  }

  synchronized void emitHeld() {
    held.forEach(candidate -> emit(candidate, NONE, NONE));
    held.clear();
    heldBytes = 0;
  }

  private void emit(Candidate candidate, String engine, String prefilter) {
    Redaction redaction = candidate.reportedAs;
    if (redaction == null) {
      return;
    }
    List<Label> labels =
        candidate.spec instanceof ConditionsSpec list
            ? list.calls().stream().map(call -> Label.of(call, redaction)).toList()
            : List.of(Label.of(candidate.spec, redaction));
    labels.forEach(label -> events.verdict(label, candidate.info.level(), engine, prefilter));
  }
}
