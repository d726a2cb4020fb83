package dev.bellows.cli.internal.explain;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.bellows.analyzer.internal.Refusal;
import java.util.List;
import java.util.Optional;

/** Explanations for programs. A field that does not apply is null. */
final class JsonExplanation {
  private JsonExplanation() {}

  static JsonObject of(List<Explanation> explanations) {
    JsonArray patterns = new JsonArray();
    explanations.forEach(explanation -> patterns.add(of(explanation)));
    JsonObject json = new JsonObject();
    json.add("patterns", patterns);
    return json;
  }

  private static JsonObject of(Explanation explanation) {
    JsonObject json = new JsonObject();
    json.addProperty("pattern", explanation.text());
    json.addProperty("line", explanation.line() == Explanation.NO_LINE ? null : explanation.line());
    json.addProperty("admitted", explanation.admitted());
    JsonArray verdicts = new JsonArray();
    explanation.verdicts().forEach(verdict -> verdicts.add(of(verdict)));
    json.add("verdicts", verdicts);
    return json;
  }

  private static JsonObject of(FunctionVerdict verdict) {
    Optional<Refusal> reason = verdict.level().refusal();
    JsonObject json = new JsonObject();
    json.addProperty("function", verdict.function());
    json.addProperty("supportLevel", verdict.level().label());
    json.addProperty("engine", verdict.engine());
    json.addProperty("prefilter", verdict.prefilter());
    json.addProperty("reasonCode", reason.map(refusal -> refusal.code().name()).orElse(null));
    json.addProperty("reasonOffset", reason.map(Refusal::offset).orElse(null));
    json.addProperty("reason", reason.map(Refusal::message).orElse(null));
    json.addProperty("rewrite", reason.map(Refusal::rewrite).orElse(null));
    json.addProperty("optIn", verdict.optIn());
    json.addProperty("engineReason", verdict.engineReason());
    return json;
  }
}
