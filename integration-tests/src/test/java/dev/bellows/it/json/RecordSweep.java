package dev.bellows.it.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.json.record.RecordParser;
import dev.bellows.kernels.internal.schema.FieldFilter;
import dev.bellows.kernels.internal.schema.FieldType;
import dev.bellows.kernels.internal.spec.JsonRecordSpec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.json.JsonFilters;
import org.apache.spark.sql.sources.AlwaysFalse;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.GreaterThan;
import org.apache.spark.sql.sources.IsNotNull;
import org.apache.spark.sql.sources.IsNull;
import org.apache.spark.sql.sources.Or;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import scala.runtime.AbstractFunction1;
import scala.runtime.AbstractFunction2;

/** Holds the kernel of {@code from_json}, of files and of datasets against Spark's parser. */
final class RecordSweep {
  private RecordSweep() {}

  static void run(Dice dice, int columns) {
    for (Source source : Source.values()) {
      Tally tally = new Tally("records of " + source);
      for (int column = 0; column < columns; column++) {
        check(tally, dice, source, false, Column.isLong(column));
      }
      tally.report();
    }
    Tally tally = new Tally("records with filters");
    for (int column = 0; column < columns; column++) {
      check(tally, dice, dice.pick(List.of(Source.FILE, Source.FILE_IN_UTF8)), true, false);
    }
    tally.report();
  }

  private static void check(
      Tally tally, Dice dice, Source source, boolean isFiltered, boolean isLong) {
    RandomSchema schema = new RandomSchema(dice);
    if (source == Source.FILE_IN_UTF8) {
      schema.options.put("encoding", "UTF-8");
    }
    boolean arraysAreRows = source.dialect().arraysAreRows();
    FieldType written = arraysAreRows || isLong ? schema.struct() : schema.root();
    FieldType read = dice.oneIn(3) ? coarser(dice, written, true) : written;
    DataType type = Stock.typeOf(read);
    List<Filter> filters = isFiltered ? filters(dice, (StructType) type) : List.of();
    JacksonParser stock =
        Stock.construct(
            JacksonParser.class, type, Stock.optionsOf(schema), arraysAreRows, Stock.seq(filters));
    Allowance scratch = dice.allowance();
    RecordParser kernel =
        new JsonRecordSpec(read, source.dialect())
            .compile(dice.simd())
            .product()
            .newWorker(scratch);
    kernel.buildWith(new SparkValues());
    if (!filters.isEmpty()) {
      kernel.filterBy(new Pushed(filters, (StructType) type));
    }
    for (Row row : new Column(dice, written).withRootArrays(arraysAreRows).rows(isLong)) {
      if (source.canHold(row)) {
        tally.check(
            List.of(filters, type),
            scratch,
            row,
            () -> SparkValues.answer(kernel, row),
            () -> Stock.answer(() -> parse(stock, source, row)));
      }
    }
  }

  /** A type that leaves some fields out, and reads some values as strings. */
  private static FieldType coarser(Dice dice, FieldType type, boolean isRoot) {
    if (!isRoot && dice.oneIn(4)) {
      return new FieldType.Text();
    } else if (type instanceof FieldType.ArrayOf array) {
      return new FieldType.ArrayOf(coarser(dice, array.element(), false));
    } else if (type instanceof FieldType.Struct struct) {
      List<String> names = struct.names().stream().filter(name -> !dice.oneIn(4)).toList();
      return new FieldType.Struct(
          names,
          names.stream()
              .map(name -> coarser(dice, struct.parts().get(struct.names().indexOf(name)), false))
              .toList());
    }
    return type;
  }

  private static List<Filter> filters(Dice dice, StructType type) {
    List<StructField> fields =
        Stream.of(type.fields()).filter(field -> field.name().matches("[a-zA-Z_]+")).toList();
    return fields.isEmpty()
        ? List.of()
        : Stream.generate(() -> filter(dice, fields)).limit(dice.between(1, 2)).toList();
  }

  private static Filter filter(Dice dice, List<StructField> fields) {
    StructField field = dice.pick(fields);
    if (dice.oneIn(4)) {
      return new Or(filter(dice, fields), filter(dice, fields));
    } else if (field.dataType().equals(DataTypes.StringType)) {
      return new GreaterThan(field.name(), "x");
    } else if (field.dataType().equals(DataTypes.LongType)) {
      return new GreaterThan(field.name(), 0L);
    } else if (field.dataType().equals(DataTypes.BooleanType)) {
      return new EqualTo(field.name(), true);
    }
    return switch (dice.below(10)) {
      case 0 -> new AlwaysFalse();
      case 1, 2 -> new IsNull(field.name());
      default -> new IsNotNull(field.name());
    };
  }

  private static Object parse(JacksonParser parser, Source source, Row row) {
    return parser.parse(
        row,
        new AbstractFunction2<JsonFactory, Row, JsonParser>() {
          @Override
          public JsonParser apply(JsonFactory factory, Row record) {
            return source.open(factory, record);
          }
        },
        new AbstractFunction1<Row, UTF8String>() {
          @Override
          public UTF8String apply(Row record) {
            return UTF8String.fromBytes(record.bytes());
          }
        });
  }

  /** Shows the kernel's rows to Spark's filters, as the agent does. */
  private static final class Pushed implements FieldFilter {
    private final List<Filter> pushed;
    private final String[] fields;
    private final JsonFilters filters;

    Pushed(List<Filter> pushed, StructType type) {
      this.pushed = pushed;
      fields = type.fieldNames();
      filters = Stock.construct(JsonFilters.class, Stock.seq(pushed), type);
    }

    @Override
    public boolean needs(int field) {
      return pushed.stream()
          .map(filter -> List.of(filter.references()))
          .anyMatch(names -> names.isEmpty() || names.contains(fields[field]));
    }

    @Override
    public void rowBegins() {
      filters.reset();
    }

    @Override
    public Finding test(Object row, int field) {
      try {
        return filters.skipRow((InternalRow) row, field) ? Finding.DROPPED : Finding.GOES_ON;
      } catch (AssertionError testedTwice) {
        return Finding.UNKNOWN;
      }
    }
  }
}
