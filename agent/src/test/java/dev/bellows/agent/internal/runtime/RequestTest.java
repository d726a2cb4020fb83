package dev.bellows.agent.internal.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.agent.internal.privacy.Author;
import dev.bellows.agent.internal.privacy.Redaction;
import dev.bellows.agent.internal.settings.Settings;
import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.csv.Columns;
import dev.bellows.kernels.internal.csv.CsvDialect;
import dev.bellows.kernels.internal.json.record.Dialect;
import dev.bellows.kernels.internal.number.NumberMode;
import dev.bellows.kernels.internal.number.NumberType;
import dev.bellows.kernels.internal.regex.set.Condition;
import dev.bellows.kernels.internal.schema.SchemaText;
import dev.bellows.kernels.internal.shape.OnMalformed;
import dev.bellows.kernels.internal.spec.CastSpec;
import dev.bellows.kernels.internal.spec.ConditionsSpec;
import dev.bellows.kernels.internal.spec.CountSpec;
import dev.bellows.kernels.internal.spec.CsvInferenceSpec;
import dev.bellows.kernels.internal.spec.CsvLineSpec;
import dev.bellows.kernels.internal.spec.ExtractAllSpec;
import dev.bellows.kernels.internal.spec.GroupsSpec;
import dev.bellows.kernels.internal.spec.JsonInferenceSpec;
import dev.bellows.kernels.internal.spec.JsonPathsSpec;
import dev.bellows.kernels.internal.spec.JsonRecordSpec;
import dev.bellows.kernels.internal.spec.KernelSpec;
import dev.bellows.kernels.internal.spec.LikeListSpec;
import dev.bellows.kernels.internal.spec.MapSpec;
import dev.bellows.kernels.internal.spec.MapValueSpec;
import dev.bellows.kernels.internal.spec.NumberSpec;
import dev.bellows.kernels.internal.spec.PieceSpec;
import dev.bellows.kernels.internal.spec.ReplaceSpec;
import dev.bellows.kernels.internal.spec.Spec;
import dev.bellows.kernels.internal.spec.SplitSpec;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import dev.bellows.kernels.internal.spec.UrlPartsSpec;
import dev.bellows.kernels.internal.spec.UrlSpec;
import dev.bellows.kernels.internal.spec.VaryingSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RequestTest {
  private static final Settings SETTINGS = new Settings(Map.of("sample", "1"), Map.of());

  static Stream<Spec> specs() {
    Stream<Spec> explained =
        SqlFunctions.all().stream()
            .flatMap(function -> function.uses().stream())
            .map(use -> use.spec().apply(new Question("(a)", 1, "$1")))
            .filter(Objects::nonNull)
            .map(spec -> spec);
    return Stream.concat(
        explained,
        Stream.of(
            new LikeListSpec(List.of("a_%", "b"), true, false, 0),
            new GroupsSpec("(a)(b)", List.of(1, 2), 0),
            new PieceSpec(new SplitSpec(",", -1, 0), -2, true),
            new NumberSpec(NumberType.DECIMAL, 12, 2, NumberMode.ANSI),
            new MapValueSpec(new MapSpec("&", "=", true, 0), "q"),
            new UrlPartsSpec(List.of(new UrlSpec(List.of("QUERY", "q"), true, 0))),
            new JsonPathsSpec(List.of("$.a", "$[0]")),
            new JsonRecordSpec(
                SchemaText.parse("a ARRAY<MAP<STRING, DATE>>, b INT"),
                new Dialect(true, false, false, true)),
            new JsonInferenceSpec(List.of(), true),
            new CsvLineSpec(
                Columns.all(SchemaText.parse("a DATE, b INT").parts()), CsvDialect.DEFAULT, true),
            new CsvInferenceSpec(List.of(), CsvDialect.DEFAULT),
            new CountSpec(new ExtractAllSpec("a", 0, 0)),
            new ConditionsSpec(
                List.of(
                    new Condition.AllOf(
                        List.of(
                            new Condition.Finds("a"),
                            new Condition.Holds(Condition.Place.END, "b", true).negated()))),
                true),
            new VaryingSpec(new ReplaceSpec("a", "", 1, 0), "rule", true, true, false),
            new CastSpec(Target.TIMESTAMP, ZoneId.of("Asia/Tokyo"), OnMalformed.NULL)));
  }

  @ParameterizedTest
  @MethodSource("specs")
  void aRequestTravelsWholeAndNamesNoClassOfTheAgent(Spec spec) throws IOException {
    Request request =
        new Request(
            spec,
            "text",
            "s",
            "RLike",
            SETTINGS,
            new Author("7", new Redaction(List.of("x+"), true)),
            2,
            true);
    ByteArrayOutputStream serialized = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(serialized)) {
      out.writeObject(request.pack());
    }

    assertThat(serialized.toString(ISO_8859_1)).doesNotContain("bellows");
    assertThat(Request.unpack(request.pack())).isEqualTo(request);
    assertThat(request.pack()).isEqualTo(request.pack());
  }

  @Test
  void everySpecWithAKernelIsTriedAbove() {
    assertThat(KernelSpec.class.getPermittedSubclasses())
        .allMatch(type -> specs().anyMatch(type::isInstance));
  }

  @Test
  void aRequestOfAnotherBuildIsIgnored() {
    assertThat(Request.unpack(new Object[] {"0.1.0", "RLIKE"})).isNull();
    assertThat(Request.unpack(List.of("0.1.0/9", "RLIKE"))).isNull();
  }
}
