package dev.bellows.it.generated;

/** The columns that every table has. {@link Values} fills them. */
enum Column {
  ID("id", "bigint"),
  LINE("s", "string"),
  /** Few values, so that dictionaries and memos have something to keep. */
  REPEATED_LINE("u", "string"),
  NUMBER("n", "string"),
  TIME_TEXT("d", "string"),
  URL("url", "string"),
  PAIRS("m", "string"),
  DOCUMENT("j", "string"),
  PATTERN("p", "string"),
  TIMESTAMP("ts", "timestamp"),
  LOCAL_TIMESTAMP("ntz", "timestamp_ntz"),
  DATE("dt", "date");

  final String sqlName;
  final String sqlType;

  Column(String sqlName, String sqlType) {
    this.sqlName = sqlName;
    this.sqlType = sqlType;
  }
}
