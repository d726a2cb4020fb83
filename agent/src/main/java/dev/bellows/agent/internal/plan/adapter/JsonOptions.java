package dev.bellows.agent.internal.plan.adapter;

import dev.bellows.agent.internal.spark.Charsets;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.analyzer.internal.ReasonCode;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.json.JsonScanner;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.jspecify.annotations.Nullable;

/** Says which of a JSON reader's options keep it on Spark. */
final class JsonOptions {
  /** Each lets Spark read what is not JSON. */
  private static final List<String> LOOSENING =
      List.of(
          "allowComments",
          "allowUnquotedFieldNames",
          "allowNumericLeadingZeros",
          "allowBackslashEscapingAnyCharacter",
          "allowUnquotedControlChars");

  /** Jackson's defaults, within which the scanner stays. */
  private static final Map<String, Integer> LIMITS =
      Map.of("maxNestingDepth", 1000, "maxNumLen", 1000, "maxStringLen", JsonScanner.LONGEST_ROW);

  /** Each changes the form of the rows. */
  private static final List<String> RESHAPING =
      List.of("singleVariantColumn", "explodeEmbeddedArray", "useUnsafeRow");

  private JsonOptions() {}

  /**
   * @param readsBytes whether the records are a file's, to which two more options apply
   */
  static @Nullable Refusal refusalOf(JSONOptions options, boolean readsBytes) {
    if (readsBytes && options.multiLine()) {
      return refuse(
          "With multiLine, Spark streams each file through its own parser; write a record on each line.");
    } else if (readsBytes
        && options.encoding().isDefined()
        && !Charsets.isUtf8(options.encoding().get())) {
      return refuse("Kernels read UTF-8 only; convert the files, and drop the option encoding.");
    }
    for (String name : LOOSENING) {
      if (PrivateMembers.isOn(options, name)) {
        return refuse(
            "The option " + name + " changes the grammar; drop it if the text is plain JSON.");
      }
    }
    for (Map.Entry<String, Integer> limit : new TreeMap<>(LIMITS).entrySet()) {
      if (PrivateMembers.find(options, limit.getKey()) instanceof Integer most
          && most < limit.getValue()) {
        return refuse("The option " + limit.getKey() + " is below its default; drop it.");
      }
    }
    return RESHAPING.stream()
        .filter(name -> PrivateMembers.isOn(options, name))
        .map(JsonOptions::unsupported)
        .findFirst()
        .orElse(null);
  }

  static Refusal unsupported(String option) {
    return refuse("No kernel has the option " + option + "; drop it if you can.");
  }

  private static Refusal refuse(String message) {
    return new Refusal(ReasonCode.JSON_OPTION, message);
  }
}
