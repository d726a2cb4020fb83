package dev.bellows.cli.internal.explain;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;

import dev.bellows.analyzer.internal.regex.Flavor;
import dev.bellows.analyzer.internal.regex.RegexOracle;
import dev.bellows.analyzer.internal.regex.tree.Regex;
import dev.bellows.cli.internal.io.BadFileException;
import dev.bellows.cli.internal.io.CommonOptions;
import dev.bellows.cli.internal.io.Exit;
import dev.bellows.cli.internal.io.Subcommand;
import dev.bellows.cli.internal.io.Terminal;
import dev.bellows.cli.internal.io.TextFile;
import dev.bellows.kernels.internal.spec.SqlFunction.Question;
import dev.bellows.kernels.internal.spec.SqlFunction.Syntax;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code explain}: the verdicts on a pattern, a file of them, a format or another constant. */
@Command(
    name = "explain",
    description =
        "Says whether a kernel would run a pattern, a format, a path or a schema, and why not.",
    footer =
        """

        A verdict depends on which groups are read, so --group and --replacement can
        change it. A suggested rewrite is admitted, but may capture differently: check
        it. Functions that take no pattern, such as lower or json_tuple, are always
        admitted.

        Verdicts assume the default collation, a reader's default options and a parser
        policy other than LEGACY. A schema is judged for CSV only if no column is
        nested. The prefilter is the one that runs without the Vector API. For the
        verdict in a real query, use EXPLAIN.

        FILE is UTF-8, or UTF-16 or UTF-32 with a byte order mark, and has at most 64
        MB. Blank lines are skipped. Spaces around a pattern are part of it, and there
        are no comments.

        JSON has patterns, each with pattern, line, admitted and verdicts. A verdict
        has function, supportLevel, engine, prefilter, reasonCode, reasonOffset,
        reason, rewrite, optIn (a setting's name) and engineReason. What does not
        apply is null.\
        """)
public final class ExplainCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATTERN",
      description =
          "A regex as Java reads it, without SQL's doubled backslashes. Put -- before one that"
              + " starts with a dash.")
  private @Nullable String pattern;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "A file with a pattern on each line.")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "A datetime format for parsing, such as yyyy-MM-dd.")
  private @Nullable String format;

  @Option(
      names = "--print",
      paramLabel = "FORMAT",
      description = "A format of date_format or from_unixtime.")
  private @Nullable String printFormat;

  @Option(
      names = "--cast",
      paramLabel = "TYPE",
      description = "A type that try_cast makes of a string, or STRING for the cast of a time.")
  private @Nullable String castType;

  @Option(
      names = "--url",
      paramLabel = "PART",
      description = "A part of parse_url, such as HOST or QUERY:key.")
  private @Nullable String urlPart;

  @Option(
      names = "--delimiter",
      paramLabel = "TEXT",
      description = "The delimiter of split_part, or that between the pairs of str_to_map.")
  private @Nullable String delimiter;

  @Option(
      names = "--path",
      paramLabel = "PATH",
      description = "A path of get_json_object, such as $.items[0].sku.")
  private @Nullable String jsonPath;

  @Option(
      names = "--schema",
      paramLabel = "SCHEMA",
      description =
          "The schema of from_json, from_csv or their files, such as 'id BIGINT, tags ARRAY<STRING>'.")
  private @Nullable String schema;

  @Option(
      names = "--translate",
      paramLabel = "TEXT",
      description = "The characters that translate replaces.")
  private @Nullable String characters;

  @Option(
      names = "--like",
      description = "The patterns are those of LIKE, with \\ as the escape, and not regexes.")
  private boolean like;

  @Option(
      names = "--group",
      paramLabel = "N",
      description = "The group to extract (1, or 0 if the pattern has none).")
  private @Nullable Integer group;

  @Option(
      names = "--replacement",
      paramLabel = "TEXT",
      description = "The replacement of regexp_replace or translate (empty).")
  private String replacement = "";

  public ExplainCommand(Terminal terminal, CommonOptions options) {
    super(terminal, options);
  }

  @Override
  public Integer call() throws BadFileException {
    List<Explanation> explanations = explainInput();
    if (options.json()) {
      terminal.print(JsonExplanation.of(explanations));
    } else {
      terminal.print(TextExplanation.of(explanations));
    }
    return explanations.stream().allMatch(Explanation::admitted) ? Exit.OK : Exit.FINDING;
  }

  private List<Explanation> explainInput() throws BadFileException {
    Map<Syntax, String> texts = texts();
    if (texts.size() + (file == null ? 0 : 1) != 1) {
      throw wrongUsage(
          "Give one of PATTERN, --file and --format, or of --print, --cast, --url, --delimiter, --path, --schema and --translate");
    }
    if (group != null && group < 0) {
      throw wrongUsage("--group cannot be negative");
    }
    if (file != null) {
      return TextFile.lines(file).stream()
          .map(line -> explain(patternSyntax(), line.text(), line.number()))
          .toList();
    }
    Map.Entry<Syntax, String> text = texts.entrySet().iterator().next();
    Explanation explanation = explain(text.getKey(), intact(text.getValue()), Explanation.NO_LINE);
    if (explanation.verdicts().isEmpty()) {
      throw wrongUsage(
          schema != null
              ? "--schema takes fields such as 'id BIGINT, tags ARRAY<STRING>', or a STRUCT, an ARRAY or a MAP"
              : "--cast takes TIMESTAMP, TIMESTAMP_NTZ, DATE, STRING, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE or DECIMAL");
    }
    return List.of(explanation);
  }

  /** The texts that the arguments give. */
  private Map<Syntax, String> texts() {
    Map<Syntax, String> texts = new EnumMap<>(Syntax.class);
    BiConsumer<Syntax, @Nullable String> offer =
        (syntax, text) -> texts.computeIfAbsent(syntax, unused -> text);
    offer.accept(patternSyntax(), pattern);
    offer.accept(Syntax.DATETIME_FORMAT, format);
    offer.accept(Syntax.PRINT_FORMAT, printFormat);
    offer.accept(Syntax.CAST_TYPE, castType);
    offer.accept(Syntax.URL_PART, urlPart);
    offer.accept(Syntax.DELIMITER, delimiter);
    offer.accept(Syntax.JSON_PATH, jsonPath);
    offer.accept(Syntax.SCHEMA, schema);
    offer.accept(Syntax.CHARACTERS, characters);
    return texts;
  }

  private Explanation explain(Syntax syntax, String text, int line) {
    return Explanation.of(syntax, new Question(text, groupFor(syntax, text), replacement), line);
  }

  private Syntax patternSyntax() {
    return like ? Syntax.LIKE : Syntax.REGEX;
  }

  /**
   * Without --group, functions extract a regex's first group, or the whole match if it has none.
   */
  private int groupFor(Syntax syntax, String text) {
    if (group != null) {
      return group;
    }
    return syntax == Syntax.REGEX && hasGroups(text) ? 1 : 0;
  }

  private static boolean hasGroups(String pattern) {
    Regex regex =
        RegexOracle.judge(pattern, UTF8_BINARY, Flavor.BOOLEAN, parsed -> group -> false).product();
    return regex != null && regex.groupCount() > 0;
  }

  /** The JVM decodes arguments by the locale, and replaces each byte that the locale lacks. */
  private String intact(String argument) {
    if (argument.contains("\uFFFD") && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))) {
      throw wrongUsage(
          "The locale lost characters of the argument; set LC_ALL=C.UTF-8 or use --file");
    }
    return argument;
  }
}
