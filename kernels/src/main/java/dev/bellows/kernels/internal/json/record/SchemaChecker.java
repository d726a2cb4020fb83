package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static dev.bellows.kernels.internal.json.JsonScanner.firstItem;
import static dev.bellows.kernels.internal.json.JsonScanner.nextItem;
import static dev.bellows.kernels.internal.json.JsonScanner.peek;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Kernel;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.json.KeyFinder;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/**
 * Shows that a record <em>fits</em> the schema which Spark has inferred so far: merging the
 * record's own type into it would change nothing. {@link #run} gives {@link #FITS} or declines.
 *
 * <p>Spark only ever adds fields and widens types, so what fits an earlier schema fits the later
 * ones too. A null and an empty string fit any type, and any value fits STRING.
 */
public final class SchemaChecker extends Worker {
  public static final int FITS = 1;

  /** Bounds the memory. A record with a field beyond these is declined. */
  private static final int MOST_FIELDS = 5_000;

  /** Spark widens a decimal to this many digits where it meets a BIGINT. */
  private static final int DIGITS_FOR_BIGINT = 20;

  /** So many digits always fit a BIGINT. */
  private static final int SAFE_DIGITS = 18;

  /** Steps over a value that is not null, and fails unless it fits. */
  private interface Check {
    int skip(int first, byte[] bytes, int at, int to);
  }

  private static final Check NOTHING = (first, bytes, at, to) -> FAILED;

  private final Map<Target, TimeReader> times = new HashMap<>();
  private final boolean decodesAhead;
  private final JsonScanner scanner;
  private final JsonPrinter printer;
  private final NumberParser longs = NumberKernels.parser(NumberType.BIGINT, 0, 0);
  private Check ofObjects = NOTHING;
  private Check ofArrays = NOTHING;
  private int fieldsLeft;

  SchemaChecker(
      Map<FieldType.Time, Kernel<TimestampParser>> kernels,
      boolean decodesAhead,
      JsonScanner scanner,
      Allowance scratch) {
    this.decodesAhead = decodesAhead;
    this.scanner = scanner;
    printer = new JsonPrinter(scanner, scratch);
    kernels.forEach(
        (time, kernel) -> times.put(time.target(), new TimeReader(kernel, scanner, printer)));
  }

  /** Of a time in it, only the target counts. */
  public void expect(FieldType.Struct schema) {
    fieldsLeft = MOST_FIELDS;
    ofObjects = checkOf(schema, 0);
    ofArrays = arrayOf(ofObjects);
  }

  @Override
  public int run(byte[] bytes, int from, int to) {
    int at = scanner.begin(bytes, from, to);
    if (at == FAILED || ofObjects == NOTHING || (decodesAhead && !Utf8.isValid(bytes, from, to))) {
      return DECLINED;
    }
    int first = peek(bytes, at, to);
    return at == to || (first == '[' ? ofArrays : ofObjects).skip(first, bytes, at, to) != FAILED
        ? FITS
        : DECLINED;
  }

  @Override
  public void shrink() {
    printer.shrink();
  }

  private static int skip(Check check, byte[] bytes, int at, int to) {
    int first = peek(bytes, at, to);
    if (first == 'n') {
      return JsonScanner.skipScalar(bytes, at, to);
    }
    return first == '"' && peek(bytes, at + 1, to) == '"'
        ? at + 2
        : check.skip(first, bytes, at, to);
  }

  private Check checkOf(FieldType type, int depth) {
    if (depth > RecordKernels.MOST_LEVELS
        || type instanceof FieldType.Other
        || type instanceof FieldType.MapOf) {
      return NOTHING;
    } else if (type instanceof FieldType.Text) {
      return (first, bytes, at, to) -> scanner.skipValue(bytes, at, to);
    } else if (type instanceof FieldType.Struct struct) {
      fieldsLeft -= struct.names().size();
      // Spark merges names that differ only in case in some orders of rows, and not in others.
      boolean isPlain =
          fieldsLeft >= 0
              && RecordKernels.areDistinct(
                  struct.names(), new TreeSet<>(String.CASE_INSENSITIVE_ORDER));
      return isPlain ? new OfStruct(struct, depth) : NOTHING;
    } else if (type instanceof FieldType.ArrayOf array) {
      return arrayOf(checkOf(array.element(), depth + 1));
    } else if (type instanceof FieldType.Time time) {
      TimeReader reader = times.get(time.target());
      return reader == null
          ? NOTHING
          : (first, bytes, at, to) -> first == '"' ? reader.read(bytes, at, to) : FAILED;
    }
    return numberOf((FieldType.Numeric) type);
  }

  private Check numberOf(FieldType.Numeric number) {
    return switch (number.type()) {
      case BOOLEAN ->
          (first, bytes, at, to) -> first > '9' ? JsonScanner.skipScalar(bytes, at, to) : FAILED;
      case BIGINT -> (first, bytes, at, to) -> skipLong(bytes, at, to);
      case DOUBLE -> (first, bytes, at, to) -> JsonScanner.skipNumber(bytes, at, to);
      case DECIMAL ->
          number.scale() == 0 && number.precision() >= DIGITS_FOR_BIGINT
              ? integerOf(number.precision())
              : NOTHING;
      case TINYINT, SMALLINT, INT, FLOAT -> NOTHING;
    };
  }

  private int skipLong(byte[] bytes, int at, int to) {
    int end = JsonScanner.skipInteger(bytes, at, to);
    return end == FAILED || end - at <= SAFE_DIGITS ? end : Scalars.parse(longs, bytes, at, to);
  }

  private static Check integerOf(int digits) {
    return (first, bytes, at, to) -> {
      int end = JsonScanner.skipInteger(bytes, at, to);
      return end - at <= digits + (first == '-' ? 1 : 0) ? end : FAILED;
    };
  }

  private static Check arrayOf(Check element) {
    return (first, bytes, opener, to) -> {
      if (first != '[') {
        return FAILED;
      }
      int at = firstItem(bytes, opener, to, ']');
      while (at >= 0) {
        at = nextItem(bytes, skip(element, bytes, at, to), to, ']');
      }
      return ~at;
    };
  }

  /** A repeated key does not fit, since Spark makes two fields of it. */
  private final class OfStruct implements Check {
    private final KeyFinder keys;
    private final Check[] fields;

    /** For each field, the number of the last object that had it. */
    private final long[] lastSeenIn;

    private long objects;

    OfStruct(FieldType.Struct type, int depth) {
      keys = new KeyFinder(type.names(), scanner, printer);
      fields = type.parts().stream().map(part -> checkOf(part, depth + 1)).toArray(Check[]::new);
      lastSeenIn = new long[fields.length];
    }

    @Override
    public int skip(int first, byte[] bytes, int opener, int to) {
      if (first != '{') {
        return FAILED;
      }
      long object = ++objects;
      int at = keys.first(bytes, opener, to);
      for (; at >= 0; at = keys.next(bytes, at, to)) {
        int field = keys.index();
        if (field == KeyFinder.OTHER || lastSeenIn[field] == object) {
          return FAILED;
        }
        lastSeenIn[field] = object;
        at = SchemaChecker.skip(fields[field], bytes, at, to);
      }
      return ~at;
    }
  }
}
