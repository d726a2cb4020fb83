package dev.bellows.kernels.internal.spec;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.Verdict;
import dev.bellows.kernels.internal.Blueprint;
import dev.bellows.kernels.internal.shape.Shape;
import dev.bellows.kernels.internal.shape.Slicer;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import dev.bellows.kernels.internal.url.UrlCall;
import dev.bellows.kernels.internal.url.UrlKernels;
import java.util.List;

/**
 * {@code parse_url(subject, part, [key])}.
 *
 * @param arguments the part, and the key if there is one
 * @param failsOnMalformed whether Spark raises an error, rather than giving NULL, for a bad URL
 */
public record UrlSpec(List<String> arguments, boolean failsOnMalformed, int collation)
    implements KernelSpec<Slicer> {
  public static final SqlFunction FUNCTION =
      SqlFunction.named(
              "parse_url",
              "parse_url(concat('https://example.org/?day=', left(stamp, 10)), 'QUERY', 'day')",
              "try_parse_url")
          .explained(
              Syntax.URL_PART,
              asked -> new UrlSpec(List.of(asked.text().split(":", 2)), true, UTF8_BINARY));

  @Override
  public SqlFunction function() {
    return FUNCTION;
  }

  @Override
  public String pattern() {
    return String.join(":", arguments);
  }

  @Override
  public Shape shape() {
    return Shape.Pieces.ONE;
  }

  public UrlCall call() {
    return new UrlCall(arguments.get(0), arguments.size() > 1 ? arguments.get(1) : null);
  }

  @Override
  public Verdict<Blueprint<Slicer>> judge() {
    return UrlKernels.parseUrl(call().part(), call().key(), failsOnMalformed, collation);
  }

  @Override
  public SharedWork sharedWork() {
    return new SharedWork.Url();
  }
}
