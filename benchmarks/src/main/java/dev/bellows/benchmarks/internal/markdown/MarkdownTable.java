package dev.bellows.benchmarks.internal.markdown;

import java.util.ArrayList;
import java.util.List;

/** A table whose first column holds names, and whose other columns hold figures. */
public final class MarkdownTable {
  private final StringBuilder text = new StringBuilder();

  public MarkdownTable(String corner, List<String> columns) {
    row(corner, columns);
    text.append("|---|").append("--:|".repeat(columns.size())).append('\n');
  }

  public MarkdownTable row(String name, List<String> cells) {
    List<String> all = new ArrayList<>(List.of(name));
    all.addAll(cells);
    text.append("| ").append(String.join(" | ", all)).append(" |\n");
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
