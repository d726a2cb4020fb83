package dev.bellows.agent.internal.instrument;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.adapter.JsonInferenceAdapter;
import dev.bellows.agent.internal.reader.json.InferenceGuard;
import dev.bellows.agent.internal.reader.json.RecordGuard;
import dev.bellows.agent.internal.spark.Scala;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Function2;

/** The advice for Spark's JSON parser and its inference of a schema. */
public final class JsonAdvice {
  private JsonAdvice() {}

  /**
   * Lets each record pass through the parser's guard. {@link PatchedMethod} says how it is called.
   */
  public static final class Parse extends Exit {
    static final String FIELD = "bellows$recordGuard";

    /** Null once the first record has been seen. */
    private @Nullable Object parser;

    private @Nullable RecordGuard guard;

    private Parse(Object parser) {
      this.parser = parser;
    }

    public static Object prepare(
        Object parser, @Nullable Object state, String className, String method) {
      return state != null ? state : new Parse(parser);
    }

    public static Object enter(
        Object state,
        String method,
        @Nullable Object record,
        @Nullable Object createParser,
        @Nullable Object third,
        @Nullable Object fourth) {
      Parse parse = (Parse) state;
      if (record == null || createParser == null) {
        return UNCHANGED;
      }
      Object unseen = parse.parser;
      if (unseen != null) {
        parse.parser = null;
        parse.guard = Hooks.agent().readers().guardRecords(unseen, record, createParser);
      }
      RecordGuard guard = parse.guard;
      if (guard == null || !guard.takes(createParser)) {
        return UNCHANGED;
      }
      Object rows = guard.rowsOf(record);
      return rows != null ? rows : parse;
    }

    @Override
    public @Nullable Object returned(@Nullable Object rows) {
      Object instead = requireNonNull(guard).overrule(rows);
      return instead != null ? instead : rows;
    }

    @Override
    public Object threw(Throwable thrown) throws Throwable {
      Object instead = requireNonNull(guard).overrule(thrown);
      if (instead == null) {
        throw thrown;
      }
      return instead;
    }
  }

  /** For {@link JsonInferenceAdapter#PARTITION_METHOD}. */
  public static final class Infer extends Advice {
    private @Nullable InferenceGuard guard;

    @Override
    @SuppressWarnings("unchecked")
    void before() {
      int last = arguments.length - 1;
      Function2<DataType, DataType, DataType> merger =
          (Function2<DataType, DataType, DataType>) argument(last - 1);
      scala.collection.Iterator<Object> records =
          (scala.collection.Iterator<Object>) argument(last);
      InferenceGuard opened = Hooks.agent().readers().guardInference(self(), argument(1));
      if (opened != null) {
        arguments[last - 1] = opened.watch(merger);
        arguments[last] = records.filter(Scala.<Object, Object>function(opened::passesOn));
        guard = opened;
      }
    }

    /** A mismatch on the last record has to come out. */
    @Override
    public @Nullable Object returned(@Nullable Object types) {
      if (guard != null) {
        guard.endSample();
      }
      return types;
    }

    @Override
    public Object threw(Throwable thrown) throws Throwable {
      if (guard != null) {
        guard.abandon();
      }
      throw thrown;
    }
  }
}
