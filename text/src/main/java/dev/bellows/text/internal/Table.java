package dev.bellows.text.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Aligns printable cells in columns. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();
  private final int leftColumns;
  private int[] widths = {};

  /** The first {@code leftColumns} columns are aligned left, and the others right. */
  public Table(int leftColumns) {
    this.leftColumns = leftColumns;
  }

  public Table row(String... cells) {
    return row(List.of(cells));
  }

  public Table row(List<String> cells) {
    rows.add(cells);
    makeRoomFor(cells);
    return this;
  }

  /** Widens the columns for a row that the table does not keep, for {@link #line} to align. */
  public void makeRoomFor(List<String> cells) {
    widths = Arrays.copyOf(widths, Math.max(widths.length, cells.size()));
    for (int i = 0; i < cells.size(); i++) {
      widths[i] = Math.max(widths[i], Printable.width(cells.get(i)));
    }
  }

  public List<String> lines() {
    return rows.stream().map(this::line).toList();
  }

  public String line(List<String> row) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      String padding = " ".repeat(widths[i] - Printable.width(row.get(i)));
      cells.add(i < leftColumns ? row.get(i) + padding : padding + row.get(i));
    }
    return String.join("  ", cells).stripTrailing();
  }
}
