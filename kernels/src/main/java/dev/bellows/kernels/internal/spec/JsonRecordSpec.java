package dev.bellows.kernels.internal.spec;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.json.record.Dialect;
import dev.bellows.kernels.internal.json.record.RecordKernels;
import dev.bellows.kernels.internal.json.record.RecordParser;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.schema.SchemaText;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record of {@code from_json}, of a JSON file or of a dataset of JSON strings. */
public record JsonRecordSpec(FieldType schema, Dialect dialect)
    implements KernelSpec<RecordParser> {
  public static final SqlFunction FROM_JSON =
      SqlFunction.named("from_json", "from_json(document, 'line STRING, stamp TIMESTAMP')")
          .explained(Syntax.SCHEMA, question -> asked(question, false));

  public static final SqlFunction READ_JSON =
      SqlFunction.named("read_json", "(SELECT sum(hash(*)) FROM records)", "json")
          .explained(Syntax.SCHEMA, question -> asked(question, true));

  private static final int BYTES_PER_TYPE = 150;

  @Override
  public SqlFunction function() {
    return dialect.arraysAreRows() ? READ_JSON : FROM_JSON;
  }

  /** Turning the readers off turns it off too. */
  @Override
  public List<String> functionNames() {
    return List.of(function().name(), ReaderSpec.FUNCTION.name());
  }

  @Override
  public String pattern() {
    return schema.outline();
  }

  @Override
  public Shape shape() {
    return new Shape.Nested();
  }

  @Override
  public Verdict<Blueprint<RecordParser>> judge() {
    return RecordKernels.read(schema, dialect);
  }

  @Override
  public int weight() {
    return KernelSpec.super.weight() + BYTES_PER_TYPE * count(schema);
  }

  private static @Nullable KernelSpec<?> asked(Question question, boolean ofAFile) {
    FieldType schema = SchemaText.parse(question.text());
    return schema == null
        ? null
        : new JsonRecordSpec(schema, new Dialect(ofAFile, false, false, true));
  }

  private static int count(FieldType type) {
    return 1 + type.parts().stream().mapToInt(JsonRecordSpec::count).sum();
  }
}
