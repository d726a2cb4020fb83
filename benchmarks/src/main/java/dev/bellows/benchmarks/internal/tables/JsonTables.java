package dev.bellows.benchmarks.internal.tables;

import static dev.bellows.benchmarks.internal.tables.Sql.below;
import static dev.bellows.benchmarks.internal.tables.Sql.stamp;
import static dev.bellows.benchmarks.internal.tables.Sql.text;

/** The tables of the JSON jobs. In Parquet, the documents are the column {@code payload}. */
public final class JsonTables {
  public static final String CLICK_SCHEMA =
      """
      id long, type string, at timestamp, user struct<id: long, name: string, premium: boolean>, \
      page struct<url: string, title: string, referrer: string>, \
      device struct<agent: string, screen: struct<width: int, height: int>>, \
      items array<struct<sku: string, quantity: int, price: double>>, seconds double\
      """;

  public static final String ORDER_SCHEMA =
      "id long, items array<struct<sku: string, quantity: int, price: double>>, user struct<id: long>";

  /** The item numbered {@code n}. */
  private static final String ITEM =
      struct(
          "'sku', concat('SKU-', pmod(xxhash64(id, n), 90000))",
          "'quantity', int(1 + pmod(xxhash64(n, id), 5))",
          "'price', pmod(xxhash64(id, n, 1), 9000) / 100");

  private static final String USER = struct("'id', " + below(10_000_000, 82));

  private static final int BYTES_OF_ORDERS = 40_000_000;

  /** Events of about 500 bytes. */
  public static final Table CLICKS =
      Table.parquet("clicks", 200_000, "to_json(" + click() + ") as payload");

  public static final Table CLICKS_JSON =
      new Table("clicks_json", "json", 200_000, "inline(array(" + click() + "))", CLICK_SCHEMA, "");

  public static final Table TENTH_DIRTY = dirtyColumn("tenth_dirty", 10);
  public static final Table ALL_DIRTY = dirtyColumn("all_dirty", 1);
  public static final Table TENTH_DIRTY_LINES = dirtyLines("tenth_dirty_lines", 10);
  public static final Table ALL_DIRTY_LINES = dirtyLines("all_dirty_lines", 1);

  /** Each document has eight items, under keys that no other has. */
  public static final Table KEYED =
      Table.parquet(
          "keyed",
          100_000,
          """
          to_json(named_struct('items', map_from_entries(transform(sequence(1, 8), \
          n -> struct(hex(xxhash64(id, n, 2)), %s))), 'user', %s)) as payload\
          """
              .formatted(ITEM, USER));

  private JsonTables() {}

  /**
   * 40 MB of orders, each with as many items as make up about {@code bytes}.
   *
   * @param spaced whether a space follows each colon and comma, as Python writes them
   */
  public static Table orders(String name, int bytes, boolean spaced) {
    int bytesPerItem = spaced ? 53 : 47;
    String items =
        "transform(sequence(1, %s), n -> %s)".formatted((bytes - 40) / bytesPerItem, ITEM);
    String order = "to_json(" + struct("'id', id", "'items', " + items, "'user', " + USER) + ")";
    String payload = spaced ? "replace(replace(" + order + ", ':', ': '), ',', ', ')" : order;
    return Table.parquet(name, BYTES_OF_ORDERS / bytes, payload + " as payload");
  }

  private static Table dirtyColumn(String name, int oneIn) {
    return Table.parquet(name, 100_000, dirtyClick(oneIn) + " as payload");
  }

  private static Table dirtyLines(String name, int oneIn) {
    return new Table(name, "text", 100_000, dirtyClick(oneIn) + " as value", "", "");
  }

  /**
   * Kernels decline one click in {@code oneIn}. Half of those have single quotes, which Spark
   * reads. The others are cut short, so the fault shows only after most of the work.
   */
  private static String dirtyClick(int oneIn) {
    String plain = "to_json(" + click() + ")";
    String quoted = "replace(" + plain + ", '\"', \"'\")";
    String cut = "left(" + plain + ", int(200 + " + below(150, 93) + "))";
    return "if(%s = 0, %s, %s)".formatted(below(oneIn, 91), Sql.oneOf(92, quoted, cut), plain);
  }

  private static String click() {
    String user =
        struct(
            "'id', " + below(10_000_000, 82),
            "'name', " + text(83, "ada", "linus", "Zoë", "grace h.", "\"ace\""),
            "'premium', " + below(4, 84) + " = 0");
    String page =
        struct(
            "'url', " + WebTraffic.url(),
            "'title', " + text(85, "Your basket", "Sale: shoes & bags", "Help and contact"),
            "'referrer', if(" + below(3, 86) + " = 0, null, 'https://example.org/')");
    String screen =
        struct(
            "'width', int(320 + " + below(2000, 87) + ")",
            "'height', int(480 + " + below(1000, 88) + ")");
    return struct(
        "'id', id",
        "'type', " + text(80, "view", "view", "view", "click", "click", "order"),
        "'at', " + stamp("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", 81),
        "'user', " + user,
        "'page', " + page,
        "'device', " + struct("'agent', " + WebTraffic.browser(), "'screen', " + screen),
        "'items', transform(slice(array(1, 2, 3), 1, int(%s)), n -> %s)"
            .formatted(below(4, 89), ITEM),
        "'seconds', " + below(60_000, 90) + " / 1000");
  }

  private static String struct(String... fields) {
    return "named_struct(" + Sql.list(fields) + ")";
  }
}
