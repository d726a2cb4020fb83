package dev.bellows.cli.internal.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonWriter;
import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.jfr.internal.totals.Totals;
import java.io.IOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A report for programs. Nothing is cut short, and what is unknown is null. */
final class JsonReport {
  private static final Gson GSON = new Gson();
  private static final TypeAdapter<JsonElement> ELEMENTS = GSON.getAdapter(JsonElement.class);

  private JsonReport() {}

  /** Writes one expression at a time, since there may be more than memory holds. */
  static void write(Report report, JsonWriter out) throws IOException {
    JsonObject total = new JsonObject();
    addFigures(total, report.total());
    total.addProperty("mismatches", report.mismatches());

    out.beginObject();
    out.name("recordings").value(report.recordings());
    ELEMENTS.write(out.name("skipped"), GSON.toJsonTree(report.skipped()));
    ELEMENTS.write(out.name("warnings"), GSON.toJsonTree(report.warnings()));
    ELEMENTS.write(out.name("total"), total);
    out.name("expressions").beginArray();
    for (ExpressionSummary expression : report.expressions()) {
      ELEMENTS.write(out, of(expression));
    }
    out.endArray().endObject();
  }

  private static JsonObject of(ExpressionSummary expression) {
    JsonObject json = new JsonObject();
    json.addProperty("function", expression.function());
    json.addProperty("pattern", expression.pattern());
    json.addProperty("expression", expression.expression());
    addFigures(json, expression.counts());
    json.addProperty("mismatches", expression.counts().mismatches());
    json.add("verdict", GSON.toJsonTree(expression.verdict()));
    json.add("reroutes", GSON.toJsonTree(expression.reroutes()));
    json.add("mismatchCauses", GSON.toJsonTree(expression.mismatches()));
    return json;
  }

  private static void addFigures(JsonObject json, Totals counts) {
    json.addProperty("kernelRows", counts.kernelRows());
    json.addProperty("memoRows", counts.memoRows());
    json.addProperty("stockRows", counts.stockRows());
    json.addProperty("sampledRows", counts.sampledRows());
    json.addProperty("bytesSaved", orNull(counts.bytes().total()));
    json.addProperty("bytesSavedPerRow", orNull(counts.bytes().perRow()));
    json.addProperty("nanosSaved", orNull(counts.nanos().total()));
    json.addProperty("nanosSavedPerRow", orNull(counts.nanos().perRow()));
  }

  private static @Nullable Long orNull(OptionalLong value) {
    return value.isPresent() ? value.getAsLong() : null;
  }
}
