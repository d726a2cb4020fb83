package dev.bellows.agent.internal.instrument;

import dev.bellows.agent.internal.plan.adapter.Bindings;
import dev.bellows.agent.internal.plan.adapter.CsvInferenceAdapter;
import dev.bellows.agent.internal.plan.adapter.JsonInferenceAdapter;
import dev.bellows.agent.internal.plan.adapter.ReaderAdapter;
import dev.bellows.agent.internal.reader.lines.LineEnds;
import java.util.ArrayList;
import java.util.List;

/** The changes to Spark's readers, but for the methods by which they get their formatters. */
final class ReaderPatches {
  private final List<Patch> all = new ArrayList<>();

  private ReaderPatches() {
    Bindings.FORMATTERS.forEach(this::addFormatter);
    addJson();
    addCsv();
    all.add(
        new Patch(
            LineEnds.SPARKS_READER,
            "hasNext",
            0,
            ReaderAdvice.HasLine.class,
            LineEnds.FEATURE,
            ReaderAdvice.HasLine.FIELD));
  }

  static List<Patch> all() {
    return new ReaderPatches().all;
  }

  private void addFormatter(String formatter) {
    List<String> methods =
        formatter.endsWith("DateFormatter")
            ? List.of("parse")
            : List.of(
                "parse", "parseOptional", "parseWithoutTimeZone", "parseWithoutTimeZoneOptional");
    for (String method : methods) {
      all.add(
          new Patch(
              formatter,
              method,
              method.contains("WithoutTimeZone") ? 2 : 1,
              ReaderAdvice.Parse.class,
              "reader",
              ReaderAdvice.Parse.FIELD));
    }
  }

  private void addJson() {
    for (String function : List.of("from_json", "read_json")) {
      all.add(
          new Patch(
              ReaderAdapter.JSON,
              "parse",
              3,
              JsonAdvice.Parse.class,
              function,
              JsonAdvice.Parse.FIELD));
    }
    all.add(
        new Patch(
            ReaderAdapter.JSON_INFERENCE,
            JsonInferenceAdapter.PARTITION_METHOD,
            Patch.ANY_COUNT,
            JsonAdvice.Infer.class,
            "infer_json"));
  }

  private void addCsv() {
    for (String function : List.of("from_csv", "read_csv")) {
      all.add(
          new Patch(
              ReaderAdapter.CSV,
              "parse",
              0,
              CsvAdvice.GetParse.class,
              function,
              CsvAdvice.GetParse.FIELD));
    }
    all.add(
        new Patch(
            ReaderAdapter.CSV + "$", "parseIterator", 4, CsvAdvice.ReadFile.class, "read_csv"));
    all.add(
        new Patch(
            CsvInferenceAdapter.SOURCE,
            CsvInferenceAdapter.PARTITION_METHOD,
            3,
            CsvAdvice.Infer.class,
            "infer_csv"));
  }
}
