package dev.bellows.it.mapping;

import static dev.bellows.analyzer.internal.regex.RegexOracle.UTF8_BINARY;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.Worker;
import dev.bellows.kernels.internal.mapping.CharacterMapper;
import dev.bellows.kernels.internal.mapping.MappingKernels;
import dev.bellows.kernels.internal.shape.Mapping;
import dev.bellows.kernels.internal.shape.Mapping.Kind;
import dev.bellows.kernels.internal.shape.TextWriter;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.InitCap;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.StringTranslate;
import org.apache.spark.sql.catalyst.expressions.Upper;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * One function's kernel beside Spark's expression, in the JVM's locale. It prints what it finds,
 * and belongs to the thread that made it.
 */
final class Call {
  static final String ICU = "spark.sql.icu.caseMappings.enabled";
  static final String FAULT = "FAULT ";
  static final String SUMMARY = "SUMMARY ";
  private static final int FAULTS_SHOWN = 10;

  /** One that is neither before a Greek letter, nor plainly at the end of a Greek word. */
  private static final Pattern UNCLEAR_SIGMA =
      Pattern.compile("Σ(?![Α-ΡΣ-ώ])(?!(?<=[Α-ΡΣ-ώ]Σ)[.,]?( |\\z))");

  private final Mapping mapping;
  private final String language = Locale.getDefault().getLanguage();
  private final CharacterMapper kernel;
  private final Expression spark;
  private final GenericInternalRow input = new GenericInternalRow(1);
  private long answered;
  private long declined;
  private long faults;

  Call(Mapping mapping) {
    this.mapping = mapping;
    kernel = MappingKernels.of(mapping, UTF8_BINARY).product().build(Simd.WORDS).newWorker();
    kernel.learnFrom(agentsTeacher(mapping));
    SQLConf.get().setConfString(ICU, String.valueOf(mapping.icu()));
    Expression column = new BoundReference(0, DataTypes.StringType, true);
    spark =
        switch (mapping.kind()) {
          case LOWER -> new Lower(column);
          case UPPER -> new Upper(column);
          case INITCAP -> new InitCap(column);
          case TRANSLATE ->
              new StringTranslate(
                  column, literal(mapping.characters()), literal(mapping.replacements()));
        };
  }

  /** Returns Spark's answer, or null if the kernel declined the row. */
  UTF8String check(String row) {
    return check(row.getBytes(UTF_8));
  }

  UTF8String check(byte[] row) {
    UTF8String answer = compare(row);
    if (answer == null) {
      declined++;
      if (!mayDecline(row)) {
        fault("declined " + shown(row));
      }
    }
    return answer;
  }

  /** The same for a row that is checked in parts if it is declined, so that does not count. */
  UTF8String compare(byte[] row) {
    int outcome = kernel.run(row, 0, row.length);
    if (outcome == Worker.DECLINED) {
      return null;
    }
    answered++;
    UTF8String answer =
        outcome == TextWriter.PART
            ? UTF8String.fromBytes(row, kernel.partStart(), kernel.partEnd() - kernel.partStart())
            : UTF8String.fromBytes(kernel.output(), 0, outcome);
    input.update(0, UTF8String.fromBytes(row));
    UTF8String expected = (UTF8String) spark.eval(input);
    if (!answer.equals(expected)) {
      fault(
          "%s: kernel %s, Spark %s"
              .formatted(shown(row), shown(answer.getBytes()), shown(expected.getBytes())));
    }
    return expected;
  }

  /** Ends a sweep, which proves little if the kernel declined its rows. */
  void report(String sweep, long fewestAnswered) {
    if (answered < fewestAnswered) {
      fault("too few answered rows of " + sweep);
    }
    System.out.printf(
        Locale.ROOT,
        "%s%s, %s: %d answered, %d declined%n",
        SUMMARY,
        this,
        sweep,
        answered,
        declined);
    answered = 0;
    declined = 0;
  }

  @Override
  public String toString() {
    return mapping.kind() + (mapping.icu() ? " with ICU in " : " in ") + language;
  }

  private boolean mayDecline(byte[] row) {
    String text = new String(row, UTF_8);
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      if (dependsOnNeighbours(text.codePointAt(at))) {
        return true;
      }
    }
    return (lowers() && UNCLEAR_SIGMA.matcher(text).find())
        || !Arrays.equals(text.getBytes(UTF_8), row);
  }

  /** ICU moves accents then, so every Greek letter depends on its neighbours. */
  boolean makesGreekCapitals() {
    return language.equals("el") && mapping.icu() && mapping.kind() == Kind.UPPER;
  }

  private boolean lowers() {
    return mapping.kind() == Kind.LOWER || mapping.kind() == Kind.INITCAP;
  }

  private boolean dependsOnNeighbours(int codePoint) {
    return switch (language) {
      case "tr", "az" -> lowers() && mayBeAMark(codePoint);
      case "lt" -> mapping.kind() != Kind.TRANSLATE && mayBeAMark(codePoint);
      case "el" -> makesGreekCapitals() && (mayBeAMark(codePoint) || isGreek(codePoint));
      default -> false;
    };
  }

  /** ICU may know a mark that this JVM does not. */
  private static boolean mayBeAMark(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK || type == Character.UNASSIGNED;
  }

  private static boolean isGreek(int codePoint) {
    return (codePoint >= 0x370 && codePoint <= 0x3FF)
        || Character.UnicodeScript.of(codePoint) == Character.UnicodeScript.GREEK;
  }

  private void fault(String what) {
    if (faults++ < FAULTS_SHOWN) {
      System.out.println(FAULT + this + ": " + what);
    }
  }

  private static String shown(byte[] text) {
    String plain = new String(text, UTF_8).replaceAll("\\p{Cc}", "?");
    return "[" + plain + "] (" + HexFormat.of().formatHex(text) + ")";
  }

  private static Expression literal(String text) {
    return new Literal(UTF8String.fromString(text), DataTypes.StringType);
  }

  /** The agent's jar has a relocated copy of {@link Mapping}, which only reflection can name. */
  @SuppressWarnings("unchecked")
  private static UnaryOperator<String> agentsTeacher(Mapping mapping) {
    try {
      Constructor<?> teacher =
          Class.forName("dev.bellows.agent.internal.spark.SparkMappings").getConstructors()[0];
      Constructor<?> copy = teacher.getParameterTypes()[0].getConstructors()[0];
      Object kind = copy.getParameterTypes()[0].getField(mapping.kind().name()).get(null);
      return (UnaryOperator<String>)
          teacher.newInstance(
              copy.newInstance(kind, mapping.characters(), mapping.replacements(), mapping.icu()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the agent asks Spark in another way", e);
    }
  }
}
