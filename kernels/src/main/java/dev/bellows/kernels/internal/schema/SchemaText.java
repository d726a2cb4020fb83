package dev.bellows.kernels.internal.schema;

import dev.bellows.analyzer.internal.datetime.Target;
import dev.bellows.kernels.internal.number.NumberType;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a schema as SQL writes it, such as {@code id BIGINT, tags ARRAY<STRING>}, for {@code
 * explain}, which has no Spark to ask. Times get the readers' default options.
 */
public final class SchemaText {
  private static final Pattern TOKEN = Pattern.compile("`(?:[^`]|``)*+`|'[^']*+'|\\w++|\\S");
  private static final Pattern NAME = Pattern.compile("`.*`|\\w+", Pattern.DOTALL);

  /** More than any kernel takes, and few enough for the stack. */
  private static final int MOST_LEVELS = 1000;

  private final List<String> tokens;
  private int next;
  private boolean broken;

  private SchemaText(String text) {
    tokens = TOKEN.matcher(text).results().map(token -> token.group()).toList();
  }

  /** Returns null unless the text is a list of fields, a struct, an array or a map. */
  public static @Nullable FieldType parse(String text) {
    SchemaText schema = new SchemaText(text);
    boolean isOneType = schema.tokens.size() > 1 && schema.tokens.get(1).equals("<");
    FieldType type = isOneType ? schema.type(0) : schema.fields(0);
    return schema.broken || schema.next < schema.tokens.size() ? null : type;
  }

  private FieldType fields(int depth) {
    List<String> names = new ArrayList<>();
    List<FieldType> types = new ArrayList<>();
    do {
      names.add(name().replaceAll("^`|`$", ""));
      boolean unused = skips(":");
      types.add(type(depth + 1));
    } while (!broken && skips(","));
    return new FieldType.Struct(names, types);
  }

  private FieldType type(int depth) {
    String name = name().toUpperCase(Locale.ROOT);
    broken |= depth > MOST_LEVELS;
    if (broken || !skips("<")) {
      return scalar(name);
    }
    FieldType type = name.equals("STRUCT") ? fields(depth) : type(depth + 1);
    if (name.equals("MAP")) {
      expect(",");
      FieldType value = type(depth + 1);
      type =
          type instanceof FieldType.Text ? new FieldType.MapOf(value) : new FieldType.Other(name);
    } else if (name.equals("ARRAY")) {
      type = new FieldType.ArrayOf(type);
    } else {
      broken |= !name.equals("STRUCT");
    }
    expect(">");
    skipRestOfType();
    return type;
  }

  /** Every DECIMAL has the same verdict, so its precision and scale are not read. */
  private FieldType scalar(String name) {
    skipRestOfType();
    NumberType number = NumberType.named(name);
    if (number != null) {
      return new FieldType.Numeric(number, number == NumberType.DECIMAL ? 10 : 0, 0);
    }
    return switch (name) {
      case "STRING" -> new FieldType.Text();
      case "TIMESTAMP", "TIMESTAMP_LTZ" -> time(Target.TIMESTAMP);
      case "TIMESTAMP_NTZ" -> time(Target.TIMESTAMP_NTZ);
      case "DATE" -> time(Target.DATE);
      default -> new FieldType.Other(name);
    };
  }

  private static FieldType time(Target target) {
    return new FieldType.Time(target, null, ZoneOffset.UTC, Locale.US);
  }

  /** Such as {@code (12, 2)}, {@code NOT NULL} or a comment. */
  private void skipRestOfType() {
    for (boolean inParentheses = false; next < tokens.size(); next++) {
      String token = tokens.get(next);
      if (!inParentheses && (token.equals(",") || token.equals(">"))) {
        return;
      }
      inParentheses = token.equals("(") || (inParentheses && !token.equals(")"));
    }
  }

  private String name() {
    String name = next < tokens.size() ? tokens.get(next++) : "";
    broken |= !NAME.matcher(name).matches();
    return name;
  }

  private void expect(String token) {
    broken |= !skips(token);
  }

  private boolean skips(String token) {
    boolean isNext = next < tokens.size() && tokens.get(next).equals(token);
    next += isNext ? 1 : 0;
    return isNext;
  }
}
