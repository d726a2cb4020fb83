package dev.bellows.agent.internal.reader;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.kernels.internal.schema.FieldFilter;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.NoopFilters;
import org.apache.spark.sql.catalyst.StructFilters;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.jspecify.annotations.Nullable;

/** Shows a kernel's rows to the filters of a parser, field by field, as the parser would. */
public final class PushedFilters implements FieldFilter {
  private final StructFilters filters;

  /** For each field, what is tested there: one predicate or null in CSV, and an array in JSON. */
  private final @Nullable Object[] predicates;

  private PushedFilters(StructFilters filters) {
    this.filters = filters;
    predicates = (Object[]) PrivateMembers.get(filters, "predicates");
  }

  /** Returns null if the parser drops no row. */
  public static @Nullable PushedFilters of(JacksonParser parser) {
    // The parser has compiled them, and only a closure of its own keeps them.
    return of(
        PrivateMembers.ofType(PrivateMembers.get(parser, "rootConverter"), StructFilters.class));
  }

  /** Returns null if the parser drops no row. */
  public static @Nullable PushedFilters of(UnivocityParser parser) {
    return of((StructFilters) PrivateMembers.get(parser, "csvFilters"));
  }

  private static @Nullable PushedFilters of(@Nullable StructFilters filters) {
    return requireNonNull(filters) instanceof NoopFilters ? null : new PushedFilters(filters);
  }

  @Override
  public boolean needs(int field) {
    return predicates[field] instanceof Object[] several
        ? several.length > 0
        : predicates[field] != null;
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
