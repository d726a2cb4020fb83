package dev.bellows.agent.internal.runtime.evaluator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.memory.Budget;
import dev.bellows.agent.internal.memory.Reservation;
import dev.bellows.agent.internal.plan.Trees;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.shape.Primitive;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.TreeWriter;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.python.PythonUtils;
import org.apache.spark.sql.catalyst.expressions.JsonToStructs;
import org.apache.spark.sql.types.DataType;
import org.junit.jupiter.api.Test;
import scala.Option;

/**
 * A writer of the test's own reads {@code 7 a=1 b} as a row of a number, a map and an array of
 * rows.
 */
class TreeEvaluatorTest {
  private static final Shape INT = new Shape.Value(Primitive.INT, OnMalformed.DECLINE);
  private static final Shape SHAPE =
      new Shape.Row(
          List.of(
              new Shape.Decimal(5, 2, OnMalformed.DECLINE),
              new Shape.Map(new Shape.Text(), INT),
              new Shape.Array(new Shape.Row(List.of(new Shape.Text())))));

  @Test
  void itsAnswerEqualsThatOfSparksParser() {
    Evaluator evaluator = evaluator(1 << 20);
    String key = "k".repeat(1000);
    Object first = evaluate(evaluator, "725 a=1 " + key);
    Object second = evaluate(evaluator, "0");

    assertThat(Results.comparable(first))
        .isEqualTo(
            bySpark(
                "{'d':7.25,'m':{'a':1,'%s':null},'a':[{'k':'a'},{'k':'%1$s'}]}".formatted(key)));
    assertThat(Results.comparable(second)).isEqualTo(bySpark("{'d':0,'m':{},'a':[]}"));
  }

  @Test
  void aRowForWhichThereIsNoRoomIsDeclined() {
    assertThat(evaluate(evaluator(100), "1" + " k".repeat(100))).isEqualTo(Reply.DECLINED);
    assertThat(evaluate(evaluator(100), "1 " + "k".repeat(1000))).isEqualTo(Reply.DECLINED);
  }

  private static Object bySpark(String json) {
    DataType type =
        DataType.fromDDL("d DECIMAL(5, 2), m MAP<STRING, INT>, a ARRAY<STRUCT<k: STRING>>");
    return Results.comparable(
        new JsonToStructs(
                type,
                PythonUtils.toScalaMap(Map.<String, String>of()),
                Trees.text(json),
                Option.apply("UTC"),
                false)
            .eval(null));
  }

  private static Object evaluate(Evaluator evaluator, String row) {
    return evaluator.evaluate(row.getBytes(UTF_8), 0, row.length());
  }

  private static Evaluator evaluator(int scratchBytes) {
    Reservation scratch = new Reservation(new Budget(scratchBytes));
    TreeWriter writer =
        new TreeWriter(scratch) {
          @Override
          protected boolean write(byte[] bytes, int from, int to) {
            List<String> words = List.of(new String(bytes, from, to - from, UTF_8).split(" ", -1));
            List<String> pairs = words.subList(1, words.size());
            boolean fits = add(0) && add(Long.parseLong(words.get(0))) && add(pairs.size());
            for (String pair : pairs) {
              fits &=
                  addKey(pair)
                      && (pair.contains("=")
                          ? add(Long.parseLong(pair.split("=", -1)[1]))
                          : addNull());
            }
            int array = nextCell();
            fits = fits && add(0) && pairs.stream().allMatch(pair -> add(0) && addKey(pair));
            if (fits) {
              setSize(array, pairs.size());
            }
            return fits;
          }

          private boolean addKey(String pair) {
            byte[] key = pair.split("=", -1)[0].getBytes(UTF_8);
            return addText(key, 0, key.length);
          }
        };
    return WorkerEvaluator.of(SHAPE, true, writer, new Frame(), scratch);
  }
}
