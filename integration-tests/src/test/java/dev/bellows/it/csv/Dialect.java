package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.TreeMap;

/** Random options of a reader that kernels follow, and how a field is written under them. */
final class Dialect {
  final Map<String, String> options = new TreeMap<>();

  private final Dice dice;
  private final String lineEnd;

  Dialect(Dice dice) {
    this.dice = dice;
    sometimes("quote", "'", "'", "");
    sometimes("escape", quote().isEmpty() ? "\\" : quote(), "^");
    if (quote().isEmpty()) {
      sometimes("sep", ";", "\t", "|");
    } else {
      sometimes("sep", ";", "\t", "|", ":", " ", "\u0001");
    }
    sometimes("header", "true");
    sometimes("nullValue", "NA", "\\N", "\u2205");
    sometimes("emptyValue", "EMPTY", "NA");
    sometimes("comment", "#", "%");
    sometimes("ignoreLeadingWhiteSpace", "true");
    sometimes("ignoreTrailingWhiteSpace", "true");
    sometimes("nanValue", "none");
    sometimes("positiveInf", "huge");
    sometimes("dateFormat", "M/d/yyyy", "dd MMM yyyy");
    sometimes("timestampFormat", "yyyy/MM/dd HH:mm:ss", "dd.MM.yyyy HH:mm:ss.SSSXXX");
    sometimes("timestampNTZFormat", "MM/dd/yyyy hh:mm a");
    sometimes("timeZone", "Asia/Kolkata", "America/Los_Angeles");
    if (dice.oneIn(2)) {
      sometimes("encoding", "UTF-8", "ISO-8859-1", "UTF-16LE");
    }
    if (charset().name().equals("UTF-16LE")) {
      options.put("lineSep", "\n");
    } else {
      sometimes("lineSep", "\n", "\u001e", "~", "\u00a7", "\r\n");
    }
    if (!charset().newEncoder().canEncode(get("nullValue", ""))) {
      options.remove("nullValue");
    }
    lineEnd = get("lineSep", dice.pick("\n", "\r\n", "\r", "mixed"));
  }

  private void sometimes(String option, String... values) {
    if (dice.below(5) < 2) {
      options.put(option, dice.pick(values));
    }
  }

  String get(String option, String byDefault) {
    return options.getOrDefault(option, byDefault);
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  String sep() {
    return get("sep", ",");
  }

  String quote() {
    return get("quote", "\"");
  }

  String escape() {
    return get("escape", "\\");
  }

  Charset charset() {
    return Charset.forName(get("encoding", UTF_8.name()));
  }

  boolean isReadAsBytes() {
    return charset().equals(UTF_8) && get("lineSep", "\n").getBytes(UTF_8).length == 1;
  }

  String lineEnd() {
    return lineEnd.equals("mixed") ? dice.pick("\n", "\r\n", "\r") : lineEnd;
  }

  boolean hasInferenceKernel() {
    return !has("emptyValue") || !has("ignoreLeadingWhiteSpace");
  }

  String nullField() {
    return dice.oneIn(2) ? "" : get("nullValue", "");
  }

  /** The value as a well-formed field. Without quotes, it loses what would need them. */
  String field(String value) {
    String comment = get("comment", sep());
    if (quote().isEmpty()) {
      return padded(value.replace(sep(), "_").replace(comment, "_"));
    }
    boolean needsQuotes =
        value.isEmpty()
            || value.contains(sep())
            || value.contains(quote())
            || value.startsWith(comment);
    if (!needsQuotes && !dice.oneIn(6)) {
      return padded(value);
    }
    String inner = escape().equals(quote()) ? value : value.replace(escape(), escape() + escape());
    return quote() + inner.replace(quote(), escape() + quote()) + quote();
  }

  private String padded(String field) {
    return field.isEmpty() || sep().equals(" ")
        ? field
        : blanks("ignoreLeadingWhiteSpace") + field + blanks("ignoreTrailingWhiteSpace");
  }

  private String blanks(String option) {
    return has(option) ? dice.pick("", "", " ", "  ") : "";
  }
}
