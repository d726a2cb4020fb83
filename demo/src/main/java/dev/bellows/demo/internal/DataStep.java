package dev.bellows.demo.internal;

import dev.bellows.jfr.internal.report.ExpressionSummary;

/** The steps of {@link DataJob}, in its order. */
enum DataStep implements Step {
  INFER("Infer the schema", "infer_"),
  READ("Read into typed columns", "read_"),
  WRITE("Read, and write Parquet", "read_");

  private final String title;
  private final String functionPrefix;

  DataStep(String title, String functionPrefix) {
    this.title = title;
    this.functionPrefix = functionPrefix;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public boolean holds(ExpressionSummary expression) {
    return expression.function().startsWith(functionPrefix);
  }
}
