package dev.bellows.kernels.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.text.Utf8;
import dev.bellows.kernels.internal.timestamp.TimestampParser;
import java.util.List;

/**
 * Converts the fields of one type by the reader's rules, which are Java's and not a cast's. A field
 * that is certainly malformed declines its line. One that a kernel does not know goes to Spark's
 * converter alone.
 */
abstract class Converter {
  /** Writes a field that is not null, and returns false if the line is to be declined. */
  abstract boolean convert(byte[] bytes, int from, int to, Cells cells, int place);

  static Converter of(FieldType type, CsvKernels.Shared shared) {
    if (type instanceof FieldType.Text) {
      return new OfText();
    } else if (type instanceof FieldType.Time time && shared.times().containsKey(time)) {
      return new OfTime(requireNonNull(shared.times().get(time)).newWorker());
    } else if (type instanceof FieldType.Numeric number) {
      NumberParser parser = NumberKernels.parser(number.type(), number.precision(), number.scale());
      return switch (number.type()) {
        case BOOLEAN -> new OfBoolean(parser);
        case TINYINT, SMALLINT, INT, BIGINT -> new OfInteger(parser);
        case FLOAT, DOUBLE ->
            new OfFloatingPoint(parser, number.type().primitive(), shared.dialect());
        case DECIMAL -> new OfDecimal(parser, number.scale());
      };
    }
    return new BySpark();
  }

  /** Delimiters and quotes are ASCII, so a field alone is decoded as it is within its line. */
  private static String decode(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  /** Whether a cast's kernel has nothing to trim, which the reader would not. */
  private static boolean isBare(byte[] bytes, int from, int to) {
    return from < to && isVisible(bytes[from]) && isVisible(bytes[to - 1]);
  }

  private static boolean isVisible(byte value) {
    return value > ' ' && value != 0x7F;
  }

  private static final class BySpark extends Converter {
    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      return cells.setBySpark(place, decode(bytes, from, to));
    }
  }

  private static final class OfText extends Converter {
    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      return Utf8.isValid(bytes, from, to)
          ? cells.setText(place, bytes, from, to)
          : cells.setBySpark(place, decode(bytes, from, to));
    }
  }

  /** Of the cast's words, only {@code true} and {@code false} are that long. */
  private static final class OfBoolean extends Converter {
    private final NumberParser parser;

    OfBoolean(NumberParser parser) {
      this.parser = parser;
    }

    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      return to - from >= "true".length()
          && isBare(bytes, from, to)
          && parser.run(bytes, from, to) == ValueParser.VALUE
          && cells.setNumber(place, parser.value());
    }
  }

  private static final class OfInteger extends Converter {
    private final NumberParser parser;

    OfInteger(NumberParser parser) {
      this.parser = parser;
    }

    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      return isBare(bytes, from, to)
          && parser.run(bytes, from, to) == ValueParser.VALUE
          && cells.setNumber(place, parser.value());
    }
  }

  /** The reader trims these, and has words of its own in place of the cast's. */
  private static final class OfFloatingPoint extends Converter {
    private final NumberParser parser;
    private final Primitive type;
    private final List<String> words;

    /** All of them are set in NaN and in the infinities. */
    private final long exponentBits;

    OfFloatingPoint(NumberParser parser, Primitive type, CsvDialect dialect) {
      this.parser = parser;
      this.type = type;
      words = dialect.nonNumbers();
      exponentBits = bitsOf(Double.POSITIVE_INFINITY);
    }

    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      int outcome = parser.run(bytes, from, to);
      if (outcome == ValueParser.VALUE && (parser.value() & exponentBits) != exponentBits) {
        return cells.setNumber(place, parser.value());
      }
      String field = decode(bytes, from, to);
      int word = words.indexOf(field);
      if (word >= 0) {
        return cells.setNumber(place, bitsOf(CsvDialect.NON_NUMBERS.get(word)));
      }
      boolean mayBeValid = outcome == Worker.DECLINED || field.endsWith("Infinity");
      return mayBeValid && cells.setBySpark(place, field);
    }

    private long bitsOf(double value) {
      return type == Primitive.FLOAT
          ? Float.floatToRawIntBits((float) value)
          : Double.doubleToRawLongBits(value);
    }
  }

  /** The reader drops all commas first. */
  private static final class OfDecimal extends Converter {
    private final NumberParser parser;
    private final int scale;

    OfDecimal(NumberParser parser, int scale) {
      this.parser = parser;
      this.scale = scale;
    }

    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      if (!isBare(bytes, from, to)) {
        return false;
      } else if (parser.run(bytes, from, to) == ValueParser.VALUE) {
        return cells.setObject(place, parser.decimal(scale));
      }
      String field = decode(bytes, from, to);
      return field.indexOf(',') >= 0 && cells.setBySpark(place, field);
    }
  }

  private static final class OfTime extends Converter {
    private final TimestampParser parser;

    OfTime(TimestampParser parser) {
      this.parser = parser;
    }

    @Override
    boolean convert(byte[] bytes, int from, int to, Cells cells, int place) {
      int outcome = from == to ? ValueParser.MALFORMED : parser.run(bytes, from, to);
      return outcome == ValueParser.VALUE
          ? cells.setNumber(place, parser.value())
          : outcome == Worker.DECLINED && cells.setBySpark(place, decode(bytes, from, to));
    }
  }
}
