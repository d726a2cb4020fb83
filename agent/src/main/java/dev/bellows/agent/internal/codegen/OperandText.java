package dev.bellows.agent.internal.codegen;

import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.spec.Operand;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * The pieces of a guard's text that concern one operand.
 *
 * @param type its Java type
 * @param position its place among the group's operands
 * @param scanned null unless it is a column of a scan whose read is rewritten
 */
record OperandText(
    String name, String type, boolean string, int position, @Nullable ScannedColumn scanned) {
  private static final Template WRITE_STRING =
      new Template(
          """
          Object base${n} = ${name}.getBaseObject();
          long offset${n} = ${name}.getBaseOffset();
          int length${n} = ${name}.numBytes();
          slots[${valueSlot}] = offset${n};
          slots[${lengthSlot}] = length${n};
          """);

  private static final Template WRITE_NUMBER =
      new Template(
          """
          slots[${valueSlot}] = ${name};
          slots[${lengthSlot}] = 0;
          """);

  private static final Template REBUILD_STRING =
      new Template(
          """
          ${name} = UTF8String.fromAddress(
              ${keptBase}, ${SLOTS}[${valueSlot}], (int) ${SLOTS}[${lengthSlot}]);
          """);

  static OperandText of(
      Operand operand, DataType dataType, int position, @Nullable ScannedColumn scanned) {
    return new OperandText(
        "bellows" + operand.name(),
        CodeGenerator.javaType(dataType),
        operand.isText(),
        position,
        scanned);
  }

  String isNull() {
    return name + "IsNull";
  }

  String parameters() {
    return "boolean " + isNull() + ", " + type + " " + name;
  }

  String arguments() {
    return isNull() + ", " + name;
  }

  /** Whether it is NULL, by its flag or by its value. */
  String isAbsent() {
    return string ? isNull() + " || " + name + " == null" : isNull();
  }

  /** Statements that put it into the frame. */
  String write() {
    if (!string) {
      return WRITE_NUMBER.fill(holes());
    }
    String storeBase = keptBase() + " = " + base() + ";\n";
    return WRITE_STRING.fill(holes()) + (position == 0 ? "" : storeBase);
  }

  /** Its base object, once it is written. */
  String base() {
    return string ? "base" + position : "null";
  }

  /** Arguments that do not name the string's object, and leave it to {@link #rebuild}. */
  String argumentsWithoutString() {
    return "false, " + (string ? "null" : name);
  }

  /** A statement that makes a string again from the frame, and from {@code bellowsBase}. */
  String rebuild() {
    return string && sparksRead() == null ? REBUILD_STRING.fill(holes()) : "";
  }

  /** In the place of {@link #rebuild}, a statement that takes it from the scan in Spark's way. */
  String readAgain() {
    return sparksRead() == null
        ? ""
        : "if (!" + isNull() + ") " + name + " = " + sparksRead() + ";\n";
  }

  /** A statement that gives it bytes of its own. */
  String copy() {
    return "if (!(" + isAbsent() + ")) " + name + " = " + name + ".copy();\n";
  }

  private @Nullable String sparksRead() {
    return scanned == null ? null : scanned.sparksRead();
  }

  private Map<String, Object> holes() {
    return Map.of(
        "name",
        name,
        "n",
        position,
        "SLOTS",
        GeneratedClass.SLOTS,
        "valueSlot",
        Frame.valueSlot(position),
        "lengthSlot",
        Frame.lengthSlot(position),
        "keptBase",
        position == 0 ? "bellowsBase" : keptBase());
  }

  private String keptBase() {
    return GeneratedClass.BASES + "[" + position + "]";
  }
}
