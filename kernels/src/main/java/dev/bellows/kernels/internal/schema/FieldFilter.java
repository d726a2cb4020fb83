package dev.bellows.kernels.internal.schema;

/** A query's pushed-down filters, which can drop a row before the rest of its record is read. */
public interface FieldFilter {
  enum Finding {
    GOES_ON,
    DROPPED,
    /** The row is for Spark's code. */
    UNKNOWN
  }

  /** Whether any filter needs this field. */
  boolean needs(int field);

  void rowBegins();

  /** A field that it needs has just been put into the row. */
  Finding test(Object row, int field);
}
