package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.KeyFinder;
import dev.bellows.kernels.internal.schema.FieldFilter;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Values;
import org.jspecify.annotations.Nullable;

/** Reads an object as a row. Of repeated keys the last counts, as in Spark. */
final class StructConverter extends Converter {
  private final KeyFinder keys;
  private final Converter[] fields;
  private final JsonScanner scanner;
  private final Values values;
  private final boolean[] filtered;
  private @Nullable FieldFilter filter;

  StructConverter(FieldType.Struct type, Converters shared) {
    scanner = shared.scanner;
    values = shared.values;
    keys = new KeyFinder(type.names(), scanner, shared.printer);
    fields = type.parts().stream().map(shared::of).toArray(Converter[]::new);
    filtered = new boolean[fields.length];
  }

  /** A row that the filter drops becomes null, and its record ends at the field that decided. */
  void filterBy(FieldFilter given) {
    filter = given;
    for (int field = 0; field < fields.length; field++) {
      filtered[field] = given.needs(field);
    }
  }

  @Override
  int convert(int first, byte[] bytes, int opener, int to, @Nullable Object[] into, int place) {
    if (first != '{') {
      return FAILED;
    }
    @Nullable Object[] parts = new Object[fields.length];
    Object row = values.row(parts);
    if (filter != null) {
      filter.rowBegins();
    }
    int at = keys.first(bytes, opener, to);
    for (; at >= 0; at = keys.next(bytes, at, to)) {
      int field = keys.index();
      if (field == KeyFinder.OTHER) {
        at = scanner.skipValue(bytes, at, to);
        continue;
      }
      at = fields[field].read(bytes, at, to, parts, field);
      if (filtered[field]) {
        // The value is whole only if what follows it is in order.
        boolean isWhole = JsonScanner.nextItem(bytes, at, to, '}') != ~FAILED;
        FieldFilter.Finding finding =
            isWhole ? requireNonNull(filter).test(row, field) : FieldFilter.Finding.UNKNOWN;
        if (finding != FieldFilter.Finding.GOES_ON) {
          into[place] = null;
          return finding == FieldFilter.Finding.DROPPED ? at : FAILED;
        }
      }
    }
    into[place] = row;
    return ~at;
  }
}
