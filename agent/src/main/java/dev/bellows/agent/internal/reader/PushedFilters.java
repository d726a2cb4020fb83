package dev.bellows.agent.internal.reader;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.adapter.JsonRecordAdapter;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.kernels.internal.json.record.FieldFilter;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.NoopFilters;
import org.apache.spark.sql.catalyst.StructFilters;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Shows a kernel's rows to the filters of a JSON parser, field by field, as the parser would. */
final class PushedFilters implements FieldFilter {
  private final StructFilters filters;
  private final List<String[]> references;
  private final String[] fields;

  private PushedFilters(StructFilters filters, List<String[]> references, StructType schema) {
    this.filters = filters;
    this.references = references;
    fields = schema.fieldNames();
  }

  /** The Scala {@code Seq} of a parser's filters. */
  static Object givenTo(JacksonParser parser) {
    return requireNonNull(PrivateMembers.find(parser, "filters"));
  }

  /** Returns null if the parser drops no row. */
  static @Nullable PushedFilters of(JacksonParser parser) {
    List<Object> pushed = Scala.list(givenTo(parser));
    if (pushed.isEmpty() || !(JsonRecordAdapter.schemaOf(parser) instanceof StructType schema)) {
      return null;
    }
    // The parser has compiled them, and only a closure of its own keeps them.
    Object closure = requireNonNull(PrivateMembers.find(parser, "rootConverter"));
    StructFilters filters =
        (StructFilters)
            requireNonNull(
                PrivateMembers.find(closure, field -> field.getType() == StructFilters.class));
    return filters instanceof NoopFilters
        ? null
        : new PushedFilters(
            filters,
            pushed.stream().map(filter -> ((Filter) filter).references()).toList(),
            schema);
  }

  /** Spark tests a filter without a column at every field. */
  @Override
  public boolean needs(int field) {
    return references.stream()
        .anyMatch(names -> names.length == 0 || List.of(names).contains(fields[field]));
  }

  @Override
  public void rowBegins() {
    filters.reset();
  }

  @Override
  public Finding test(Object row, int field) {
    try {
      return filters.skipRow((InternalRow) row, field) ? Finding.DROPPED : Finding.GOES_ON;
    } catch (Exception | AssertionError makesTheRecordCorrupt) {
      // A repeated key does that.
      return Finding.UNKNOWN;
    }
  }
}
