package dev.bellows.kernels.internal.json.record;

import static dev.bellows.kernels.internal.json.JsonScanner.FAILED;
import static dev.bellows.kernels.internal.json.JsonScanner.skipNumber;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.json.JsonPrinter;
import dev.bellows.kernels.internal.json.JsonScanner;
import dev.bellows.kernels.internal.number.ExactNumber;
import dev.bellows.kernels.internal.number.NumberKernels;
import dev.bellows.kernels.internal.number.NumberParser;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.number.ShortNumber;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.ValueParser;
import dev.bellows.kernels.internal.shape.Values;
import dev.bellows.kernels.internal.timestamp.Gregorian;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The converters of strings, numbers, booleans and times. */
final class Scalars {
  private Scalars() {}

  /** Checks a number, has it parsed and returns its end. */
  static int parse(NumberParser parser, byte[] bytes, int at, int to) {
    int end = skipNumber(bytes, at, to);
    return end != FAILED && parser.run(bytes, at, end) == ValueParser.VALUE ? end : FAILED;
  }

  /** It takes any value. */
  static final class OfText extends Converter {
    private final JsonScanner scanner;
    private final JsonPrinter printer;
    private final Values values;
    private final boolean keepsSpelling;

    OfText(Converters shared) {
      scanner = shared.scanner;
      printer = shared.printer;
      values = shared.values;
      keepsSpelling = shared.dialect.keepsSpelling();
    }

    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      int end = scanner.skipValue(bytes, at, to);
      if (end == FAILED) {
        return FAILED;
      }
      Object text =
          first != '"' && keepsSpelling
              ? values.text(bytes, at, end)
              : printer.textOfSkipped(bytes, at, end, values);
      into[place] = text;
      return text == null ? FAILED : end;
    }
  }

  static final class OfBoolean extends Converter {
    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      into[place] = first == 't';
      return first > '9' ? JsonScanner.skipScalar(bytes, at, to) : FAILED;
    }
  }

  static final class OfInteger extends Converter {
    private final ShortNumber quick = new ShortNumber();
    private final NumberParser parser;
    private final NumberType type;
    private final Primitive primitive;

    OfInteger(NumberType type) {
      primitive = type.primitive();
      parser = NumberKernels.parser(type, 0, 0);
      this.type = type;
    }

    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      int end = quick.read(bytes, at, to);
      long value = end == ShortNumber.NONE ? ExactNumber.NO_FIT : quick.as(type, 0, 0);
      if (value == ExactNumber.NO_FIT) {
        end = parse(parser, bytes, at, to);
        value = parser.value();
      }
      into[place] = primitive.box(value);
      return end;
    }
  }

  static final class OfFloatingPoint extends Converter {
    /**
     * An integer of up to this length is a double, so it does not matter how it becomes a float.
     */
    private static final int EXACT_LENGTH = 15;

    private final ShortNumber quick = new ShortNumber();

    private final NumberParser parser;
    private final Primitive type;

    OfFloatingPoint(NumberType number) {
      parser = NumberKernels.parser(number, 0, 0);
      type = number.primitive();
    }

    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      int end = type == Primitive.DOUBLE ? quick.read(bytes, at, to) : ShortNumber.NONE;
      if (end != ShortNumber.NONE) {
        into[place] = Double.longBitsToDouble(quick.as(NumberType.DOUBLE, 0, 0));
        return end;
      }
      end = skipNumber(bytes, at, to);
      if (end == FAILED || dependsOnJackson(bytes, at, end)) {
        return FAILED;
      }
      into[place] =
          parser.run(bytes, at, end) == ValueParser.VALUE
              ? type.box(parser.value())
              : byTheJdk(new String(bytes, at, end - at, US_ASCII));
      return end;
    }

    /** Some releases read an integer as such first, which rounds twice and loses the sign of 0. */
    private boolean dependsOnJackson(byte[] bytes, int from, int to) {
      return to - from == 2
          ? bytes[from] == '-' && bytes[from + 1] == '0'
          : to - from > EXACT_LENGTH
              && type == Primitive.FLOAT
              && JsonScanner.isInteger(bytes, from, to);
    }

    /** A record may hold thousands of numbers, and one that is hard to round is not to cost it. */
    private Object byTheJdk(String number) {
      return type == Primitive.FLOAT
          ? (Object) Float.valueOf(number)
          : (Object) Double.valueOf(number);
    }
  }

  static final class OfDecimal extends Converter {
    private final ShortNumber quick = new ShortNumber();
    private final FieldType.Numeric type;
    private final NumberParser parser;
    private final Values values;
    private final boolean readsQuoted;

    OfDecimal(FieldType.Numeric type, Converters shared) {
      this.type = type;
      parser = NumberKernels.parser(NumberType.DECIMAL, type.precision(), type.scale());
      values = shared.values;
      readsQuoted = shared.dialect.readsQuotedDecimals();
    }

    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      int end = quick.read(bytes, at, to);
      long unscaled =
          end == ShortNumber.NONE
              ? ExactNumber.NO_FIT
              : quick.as(NumberType.DECIMAL, type.precision(), type.scale());
      if (unscaled != ExactNumber.NO_FIT) {
        into[place] =
            values.decimal(
                BigDecimal.valueOf(unscaled, type.scale()), type.precision(), type.scale());
        return end;
      }
      boolean quoted = first == '"' && readsQuoted;
      end = parse(parser, bytes, quoted ? at + 1 : at, to);
      if (end == FAILED || (quoted && JsonScanner.peek(bytes, end, to) != '"')) {
        return FAILED;
      }
      into[place] = values.decimal(parser.decimal(type.scale()), type.precision(), type.scale());
      return quoted ? end + 1 : end;
    }
  }

  /** A TIMESTAMP may also be a whole number of seconds. */
  static final class OfTime extends Converter {
    private static final long MOST_SECONDS = Long.MAX_VALUE / Gregorian.MICROS_PER_SECOND;

    private final Target target;
    private final TimeReader times;
    private final NumberParser seconds = NumberKernels.parser(NumberType.BIGINT, 0, 0);

    OfTime(Target target, TimeReader times) {
      this.target = target;
      this.times = times;
    }

    @Override
    int convert(int first, byte[] bytes, int at, int to, @Nullable Object[] into, int place) {
      if (first == '"') {
        int end = times.read(bytes, at, to);
        into[place] = (target == Target.DATE ? Primitive.INT : Primitive.LONG).box(times.value());
        return end;
      }
      int end = target == Target.TIMESTAMP ? parse(seconds, bytes, at, to) : FAILED;
      into[place] = seconds.value() * Gregorian.MICROS_PER_SECOND;
      return seconds.value() >= -MOST_SECONDS && seconds.value() <= MOST_SECONDS ? end : FAILED;
    }
  }
}
