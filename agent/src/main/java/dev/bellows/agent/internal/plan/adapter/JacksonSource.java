package dev.bellows.agent.internal.plan.adapter;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.json.CreateJacksonParser;
import org.apache.spark.unsafe.types.UTF8String;
import scala.runtime.AbstractFunction2;

/**
 * Spark's JSON readers are given a function that opens Jackson on a record. Kernels know what
 * Spark's own functions do, and this one, which does the same for a canary. Another project's may
 * do anything.
 */
final class JacksonSource extends AbstractFunction2<JsonFactory, Object, JsonParser> {
  private static final Pattern SPARKS =
      Pattern.compile(
          "org\\.apache\\.spark\\.sql\\.(\\w+\\.)*(JsonToStructs(Evaluator)?|(TextInput|MultiLine)JsonDataSource\\$|DataFrameReader)\\$\\$Lambda");

  static boolean isKnown(Object function) {
    return function instanceof JacksonSource
        || SPARKS.matcher(function.getClass().getName()).lookingAt();
  }

  @Override
  public JsonParser apply(JsonFactory factory, Object record) {
    if (record instanceof UTF8String text) {
      return CreateJacksonParser.utf8String(factory, text);
    }
    return record instanceof Text line
        ? CreateJacksonParser.text(factory, line)
        : CreateJacksonParser.internalRow(factory, (InternalRow) record);
  }
}
