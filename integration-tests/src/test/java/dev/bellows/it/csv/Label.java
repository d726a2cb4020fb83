package dev.bellows.it.csv;

import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.SQLUserDefinedType;
import org.apache.spark.sql.types.UserDefinedType;
import org.apache.spark.unsafe.types.UTF8String;

/** A user-defined type that is stored as a string. */
@SQLUserDefinedType(udt = Label.SqlType.class)
public record Label(String text) {
  public static final class SqlType extends UserDefinedType<Label> {
    private static final long serialVersionUID = 1;

    @Override
    public DataType sqlType() {
      return DataTypes.StringType;
    }

    @Override
    public Object serialize(Label label) {
      return UTF8String.fromString(label.text());
    }

    @Override
    public Label deserialize(Object stored) {
      return new Label(stored.toString());
    }

    @Override
    public Class<Label> userClass() {
      return Label.class;
    }
  }
}
