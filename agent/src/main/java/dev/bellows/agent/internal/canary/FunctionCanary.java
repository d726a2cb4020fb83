package dev.bellows.agent.internal.canary;

import dev.bellows.agent.internal.plan.adapter.Binding;
import dev.bellows.agent.internal.plan.adapter.Expressions;
import dev.bellows.agent.internal.runtime.counts.Ledger;
import dev.bellows.agent.internal.settings.Setting;
import dev.bellows.agent.internal.spark.Scala;
import dev.bellows.agent.internal.spark.Session;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Generator;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeProjection$;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * The canary of a binding: the adapter's examples have to compile, to reach their kernels, and to
 * answer the example rows as Spark's own code does.
 */
final class FunctionCanary {
  private static final Expression SUBJECT = new BoundReference(0, DataTypes.StringType, true);

  private static final Map<String, String> WITHOUT_GUARDS =
      Map.of(Setting.SPARK_PREFIX + Setting.ENABLED.key(""), "false");

  private final Binding binding;
  private final boolean varying;

  private FunctionCanary(Binding binding, boolean varying) {
    this.binding = binding;
    this.varying = varying;
  }

  static boolean run(Binding binding, boolean generated, boolean varying, Ledger ledger) {
    FunctionCanary canary = new FunctionCanary(binding, varying);
    List<Expression> examples = canary.newExamples();
    UnaryOperator<InternalRow> guarded =
        generated ? compile(examples)::apply : row -> interpret(examples, row);
    try {
      // Spark gives a time without a date today's, and midnight may fall between two evaluations.
      return IntStream.range(0, 2)
              .anyMatch(attempt -> canary.answers(examples, guarded).equals(canary.stockAnswers()))
          // Answers equal to Spark's prove nothing if Spark gave them.
          && binding.adapter().leavesSites(ledger.sitesWithKernelRows(), examples)
          && ledger.total().kernelRows() > 0
          && ledger.total().mismatches() == 0;
    } finally {
      // A site is counted only while it is reachable.
      Reference.reachabilityFence(guarded);
    }
  }

  private List<Expression> newExamples() {
    return binding.adapter().examples(binding, SUBJECT).stream()
        .map(example -> varying ? withVaryingArguments(example) : example)
        .map(example -> example instanceof Generator ? Expressions.hashOfRows(example) : example)
        .toList();
  }

  private static Expression withVaryingArguments(Expression call) {
    return call.mapChildren(
        Scala.function(
            child -> child instanceof Literal ? new If(new IsNull(SUBJECT), child, child) : child));
  }

  private List<@Nullable Object> stockAnswers() {
    return Session.withSettings(
        WITHOUT_GUARDS,
        () -> {
          List<Expression> examples = newExamples();
          return answers(examples, row -> interpret(examples, row));
        });
  }

  /** Of each example for each row, and for NULL. */
  private List<@Nullable Object> answers(
      List<Expression> examples, UnaryOperator<InternalRow> evaluate) {
    List<@Nullable UTF8String> rows = new ArrayList<>(binding.adapter().exampleRows());
    rows.add(null);
    List<@Nullable Object> answers = new ArrayList<>();
    for (UTF8String row : rows) {
      InternalRow values = evaluate.apply(new GenericInternalRow(new Object[] {row})).copy();
      for (int i = 0; i < examples.size(); i++) {
        DataType type = examples.get(i).dataType();
        answers.add(
            elements(
                values.get(i, type),
                type instanceof ArrayType array ? array.elementType() : DataTypes.StringType));
      }
    }
    return answers;
  }

  /** A projection copies an array or a map into another class, which {@code equals} tells apart. */
  private static @Nullable Object elements(@Nullable Object value, DataType ofElement) {
    if (value instanceof MapData map) {
      return Arrays.asList(
          elements(map.keyArray(), ofElement), elements(map.valueArray(), ofElement));
    }
    return value instanceof ArrayData array
        ? IntStream.range(0, array.numElements()).mapToObj(i -> array.get(i, ofElement)).toList()
        : value;
  }

  private static InternalRow interpret(List<Expression> examples, InternalRow row) {
    return new GenericInternalRow(examples.stream().map(example -> example.eval(row)).toArray());
  }

  @SuppressWarnings("unchecked")
  private static UnsafeProjection compile(List<Expression> examples) {
    Object generator = GenerateUnsafeProjection$.MODULE$;
    return ((CodeGenerator<Object, UnsafeProjection>) generator)
        .generate(Scala.seq(examples.toArray()));
  }
}
