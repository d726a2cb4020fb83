package dev.bellows.it.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.bellows.it.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A random table in a random dialect, written to files. */
final class Table {
  static final String ID = "id";
  static final int ROWS = 150;

  final Dialect dialect;
  final List<String> names;

  /** Holds {@link #file} in a partition. */
  final String folder;

  final String file;

  /** The same lines in UTF-8 with LF, for a dataset of strings. */
  final String strings;

  private final Dice dice;
  private final List<Type> types;
  private final List<String> lines = new ArrayList<>();
  private int plainLines;

  /**
   * @param choices the types that this Spark reads
   */
  Table(Path place, Dice dice, List<Type> choices, boolean damaged) {
    this.dice = dice;
    dialect = new Dialect(dice);
    types = new ArrayList<>(dice.shuffled(choices).subList(0, 1 + dice.below(8)));
    types.add(dice.below(types.size() + 1), Type.STRING);
    int idAt = dice.below(types.size() + 1);
    types.add(idAt, Type.INT);
    names = IntStream.range(0, types.size()).mapToObj(i -> i == idAt ? ID : "c" + i).toList();
    fill(damaged);

    folder = place.resolve("table").toString();
    String mark = dialect.charset().equals(UTF_8) && dice.oneIn(3) ? "\ufeff" : "";
    String text =
        lines.stream()
            .reduce((start, line) -> start + dialect.lineEnd() + line)
            .orElseThrow()
            .concat(dice.pick("", dialect.lineEnd()));
    file =
        DataFiles.write(
            Path.of(folder, "part=7", dice.oneIn(5) ? "rows.csv.gz" : "rows.csv"),
            withBadBytes((mark + text).getBytes(dialect.charset())));
    strings =
        DataFiles.write(
            place.resolve("strings.txt"), withBadBytes(String.join("\n", lines).getBytes(UTF_8)));
  }

  /** How many lines a kernel has no reason to decline. */
  int plainLines() {
    return plainLines;
  }

  /** Each column as in DDL. */
  List<String> columns() {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + " " + types.get(i).sql)
        .toList();
  }

  private void fill(boolean damaged) {
    if (dialect.has("header")) {
      lines.add(names.stream().map(name -> "secret_" + name).collect(joining(dialect.sep())));
    }
    // Some damage makes Spark fail in some dialects, so no table has all kinds.
    List<Damage> damages = dice.shuffled(List.of(Damage.values())).subList(0, 5);
    // Spark's tokenizer begins a line where a record ended in the line before.
    boolean disturbed = false;
    for (int id = 0; id < ROWS; id++) {
      if (damaged && dice.oneIn(6)) {
        Damage damage = dice.pick(damages);
        lines.add(damage.line(fields(id), dice, dialect));
        disturbed |= damage == Damage.END_OF_RECORD;
      } else {
        lines.add(String.join(dialect.sep(), fields(id)));
        plainLines += disturbed ? 0 : 1;
        disturbed = false;
      }
    }
  }

  private List<String> fields(int id) {
    List<String> fields = new ArrayList<>();
    for (Type type : types) {
      if (names.get(fields.size()).equals(ID)) {
        fields.add(dialect.field(String.valueOf(id)));
      } else {
        fields.add(dice.oneIn(10) ? dialect.nullField() : dialect.field(type.value(dice, dialect)));
      }
    }
    return fields;
  }

  private byte[] withBadBytes(byte[] bytes) {
    String standIn = new String(Damage.BAD_BYTES.getBytes(UTF_8), ISO_8859_1);
    return new String(bytes, ISO_8859_1)
        .replace(standIn, dice.pick("\351", "\377", "\360\237\232", "\355\240\200", "\300\200"))
        .getBytes(ISO_8859_1);
  }
}
