package dev.bellows.agent.internal.plan.adapter;

import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.bellows.agent.internal.spark.PrivateMembers;
import dev.bellows.analyzer.internal.Refusal;
import dev.bellows.kernels.internal.csv.CsvDialect;
import dev.bellows.kernels.internal.csv.FieldFinder;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.jspecify.annotations.Nullable;

/** Reads a CSV reader's options, mostly from what Spark tells its tokenizer. */
final class CsvSettings {
  private final CSVOptions options;
  private final CsvParserSettings settings;

  CsvSettings(CSVOptions options) {
    this.options = options;
    settings = options.asParserSettings();
  }

  CsvDialect dialect() {
    CsvFormat format = settings.getFormat();
    return new CsvDialect(
        format.getDelimiterString(),
        format.getQuote(),
        format.getQuoteEscape(),
        settings.isCommentProcessingEnabled() ? format.getComment() : null,
        settings.getIgnoreLeadingWhitespaces(),
        settings.getIgnoreTrailingWhitespaces(),
        String.valueOf(settings.getNullValue()),
        String.valueOf(settings.getEmptyValue()),
        Stream.of(options.nanValue(), options.negativeInf(), options.positiveInf())
            .map(String::valueOf)
            .toList());
  }

  /** Why an option that is no part of the dialect keeps the reader on Spark, if one does. */
  @Nullable Refusal refusal() {
    if (options.multiLine()) {
      return CsvDialect.refuse(
          "With multiLine, Spark streams each file through its own parser; drop it if no field holds a line break.");
    } else if (Arrays.asList(
            settings.getNullValue(),
            settings.getEmptyValue(),
            options.nanValue(),
            options.negativeInf(),
            options.positiveInf())
        .contains(null)) {
      return CsvDialect.refuse("An option for a special value is null; drop it.");
    }
    String other = otherOption();
    return other == null
        ? null
        : CsvDialect.refuse("No kernel has this value of " + other + "; drop it if you can.");
  }

  private @Nullable String otherOption() {
    if (settings.getUnescapedQuoteHandling() != UnescapedQuoteHandling.STOP_AT_DELIMITER) {
      return "unescapedQuoteHandling";
    } else if (options.charToEscapeQuoteEscaping().isDefined()) {
      return "charToEscapeQuoteEscaping";
    } else if (settings.getMaxCharsPerColumn() != -1) {
      return "maxCharsPerColumn";
    } else if (settings.getMaxColumns() < FieldFinder.MOST_FIELDS) {
      return "maxColumns";
    } else if (settings.getInputBufferSize() <= FieldFinder.LONGEST_LINE) {
      return "inputBufferSize";
    }
    return PrivateMembers.isOn(options, "singleVariantColumn") ? "singleVariantColumn" : null;
  }
}
