package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.codegen.ScannedColumns;
import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.kernels.internal.spec.ReaderSpec;

/** Says whether a feature works on this Spark. A feature that does not is turned off. */
public interface Canaries {
  /** Passes everything, for the guards of a trial itself. */
  Canaries NONE =
      new Canaries() {
        @Override
        public boolean pass(Binding binding, boolean generated, boolean varying) {
          return true;
        }

        @Override
        public boolean passReader(ReaderSpec spec) {
          return true;
        }

        @Override
        public boolean passScan(Object scan) {
          return true;
        }
      };

  /**
   * Tries the guards of an adapter, in generated or in interpreted code.
   *
   * @param varying whether the arguments come from the row
   */
  boolean pass(Binding binding, boolean generated, boolean varying);

  /** Tries the guard of the kind of formatter that a reader uses for this spec. */
  boolean passReader(ReaderSpec spec);

  /**
   * Tries {@link ScannedColumns}.
   *
   * @param scan any scan, which the trial's plan needs as its leaf and never runs
   */
  boolean passScan(Object scan);
}
