package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.reader.FieldGuard;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** The advice for the readers and their formatters. {@link PatchedMethod} says how it is called. */
public final class ReaderAdvice {
  private ReaderAdvice() {}

  /**
   * For a method by which a reader gets one of its formatters, which it calls for each field. The
   * formatter is shown to the agent the first time. Those of expressions never come this way.
   */
  public static final class GetFormatter extends Exit {
    private final String reader;
    private final String method;
    private @Nullable Object seen;

    private GetFormatter(String reader, String method) {
      this.reader = reader;
      this.method = method;
    }

    static String fieldFor(String method) {
      return "bellows$" + method;
    }

    public static Object prepare(
        Object reader, @Nullable Object state, String className, String method) {
      return state != null ? state : new GetFormatter(className, method);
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

    @Override
    public @Nullable Object returned(@Nullable Object formatter) {
      if (formatter != seen && formatter != null) {
        seen = formatter;
        Hooks.agent().readers().guardFormatter(formatter, reader, method);
      }
      return formatter;
    }
  }

  /** For {@code hasNext} of a file's lines. The file is shown to the agent the first time. */
  public static final class HasLine {
    static final String FIELD = "bellows$isSeen";

    private HasLine() {}

    public static Object prepare(
        Object file, @Nullable Object state, String className, String method) {
      if (state == null) {
        Hooks.agent().readers().findLineEnds(file);
      }
      return Exit.UNCHANGED;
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

  /** Lets a formatter's parsing pass through its guard, if it has one. */
  public static final class Parse extends Exit {
    static final String FIELD = "bellows$fieldGuard";

    private final FieldGuard guard;

    /** Whether the call that the guard has taken returns an {@code Option}. */
    private boolean optional;

    Parse(FieldGuard guard) {
      this.guard = guard;
    }

    /** Only {@link ReaderHooks#guardFormatter} sets the field. */
    public static @Nullable Object prepare(
        Object formatter, @Nullable Object state, String className, String method) {
      return state;
    }

    public static Object enter(
        @Nullable Object state,
        String method,
        @Nullable Object text,
        @Nullable Object allowsZone,
        @Nullable Object third,
        @Nullable Object fourth) {
      if (!(state instanceof Parse parse) || !parse.guard.takes((String) text, allowsZone)) {
        return Exit.UNCHANGED;
      }
      parse.optional = method.endsWith("Optional");
      return parse.guard.answers((String) requireNonNull(text)) ? parse.answer() : parse;
    }

    @Override
    public @Nullable Object returned(@Nullable Object result) {
      return guard.overrules(result) ? answer() : result;
    }

    @Override
    public Object threw(Throwable thrown) throws Throwable {
      if (guard.overrules(thrown)) {
        return answer();
      }
      throw thrown;
    }

    private Object answer() {
      return optional ? Option.apply(guard.answer()) : guard.answer();
    }
  }
}
