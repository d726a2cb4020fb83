package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.adapter.CsvInferenceAdapter;
import dev.bellows.agent.internal.reader.csv.TypesGuard;
import dev.bellows.agent.internal.spark.Scala;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;

/** The advice for Spark's CSV parser and its inference of types. */
public final class CsvAdvice {
  private CsvAdvice() {}

  /**
   * For the method by which a parser gives its function of a line, which Spark calls for each line.
   * {@link PatchedMethod} says how it is called.
   */
  public static final class GetParse {
    static final String FIELD = "bellows$stringParser";

    private GetParse() {}

    /** The state is the function to give instead, or an {@link Exit}. */
    public static Object prepare(
        Object parser, @Nullable Object state, String className, String method) {
      Object known = state != null ? state : Hooks.agent().readers().guardStrings(parser);
      return known != null ? known : Exit.UNCHANGED;
    }

    public static Object enter(
        Object state,
        String method,
        @Nullable Object first,
        @Nullable Object second,
        @Nullable Object third,
        @Nullable Object fourth) {
      return state;
    }
  }

  /** For the method that checks a file's header, and returns an iterator of its rows. */
  public static final class ReadFile extends Advice {
    @Override
    @Nullable Object after(@Nullable Object rows) {
      Object instead = Hooks.agent().readers().guardFile(argument(0), argument(1), argument(3));
      return instead != null ? instead : rows;
    }
  }

  /** For {@link CsvInferenceAdapter#PARTITION_METHOD}. */
  public static final class Infer extends Advice {
    private @Nullable TypesGuard guard;

    @Override
    @SuppressWarnings("unchecked")
    void before() {
      TypesGuard opened = Hooks.agent().readers().guardTypes(self());
      if (opened != null) {
        arguments[2] =
            ((Iterator<String>) argument(2))
                .filter(Scala.<String, Object>function(opened::passesOn));
        guard = opened;
      }
    }

    @Override
    @SuppressWarnings("unchecked")
    @Nullable Object after(@Nullable Object tokens) {
      return guard == null ? tokens : guard.watch((Iterator<String[]>) requireNonNull(tokens));
    }
  }
}
