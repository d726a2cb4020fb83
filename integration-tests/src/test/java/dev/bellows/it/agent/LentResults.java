package dev.bellows.it.agent;

import static dev.bellows.it.ReusedBuffers.inArray;
import static dev.bellows.it.ReusedBuffers.inEncodersBuffer;

import dev.bellows.it.ReusedBuffers;
import org.apache.spark.sql.SparkSession;

/**
 * Queries over the tables of {@link SharingJob} in which something could keep a result that points
 * into its row or into a worker's scratch. Each has a pattern of its own.
 */
final class LentResults {
  private final SparkSession spark;
  private final Comparison comparison;

  LentResults(SparkSession spark, Comparison comparison) {
    this.spark = spark;
    this.comparison = comparison;
  }

  void run() {
    ReusedBuffers.register(spark);
    comparison.use("whole-stage");
    remembered();
    // A site that has a memo lends nothing.
    spark.conf().set("spark.bellows.adaptive", false);
    overwritten();
    returnedBySpark();
    cachedBySpark();
    aggregated();
    offTheHeap();
    spark.conf().unset("spark.bellows.adaptive");
  }

  private void remembered() {
    String chain = "upper(regexp_replace(initcap(%s), '%s|y ', '-'))";
    comparison.compare(
        "lent dictionary",
        "select sum(hash(id, " + chain.formatted("d", "dictionary") + ")) from groups");
    comparison.compare(
        "lent memo",
        "select sum(hash(id, regexp_extract(upper(concat(d, repeat(' z', 40))), r'memo|(\\d+)( Z)*$', 1))) from groups");
  }

  /** The second call of the UDF overwrites the subject of the first. */
  private void overwritten() {
    String first = inArray(0, "s");
    String second = inArray(0, "u");
    String piece = "regexp_extract(%s, r'overwritten|(\\S+)', 1)";
    comparison.compareInEachMode(
        "lent beside a UDF",
        "select id, %s, translate(%s, '~', '-') from t".formatted(piece.formatted(first), second));
    comparison.use("whole-stage");
    // The random column keeps the projections apart, and Spark computes b only where it is read.
    comparison.compare(
        "lent above a UDF",
        "select id, %s, b, r from (select id, %s a, %s b, rand(1) r from t)"
            .formatted(piece.formatted("a"), first, second));
  }

  /** Spark's replace returns its very subject if that ends before the position. */
  private void returnedBySpark() {
    String chain = "regexp_replace(upper(%s), r'returned|\\b', '-', 99)";
    for (String sample : new String[] {"2", "0"}) {
      spark.conf().set("spark.bellows.sample", sample);
      for (String subject : new String[] {"s", inEncodersBuffer("s")}) {
        comparison.compare(
            "lent under a sort " + subject + sample,
            "select id, monotonically_increasing_id() from (select id from t sort by %s, id)"
                .formatted(chain.formatted(subject)));
      }
      comparison.compare(
          "lent in a lambda " + sample,
          "select id, transform(array(s, u, 'x'), x -> %s) from t".formatted(chain.formatted("x")));
    }
  }

  /**
   * Spark keeps the last arguments of translate by a clone, which copies no string that fills its
   * array. The printed subtree has 256 bytes, as the scratch has once it has grown.
   */
  private void cachedBySpark() {
    String document =
        "concat('{\"a\": [ ', id % 9 + 1, ', \"', rpad(string(id), 250, 'x'), '\"]}')";
    comparison.compare(
        "lent to Spark's cache",
        "select id, translate(concat('<A>', id), 'BA', get_json_object(%s, '$.a')) from t"
            .formatted(document));
  }

  private void aggregated() {
    String chain = "initcap(regexp_replace(lower(s), 'aggregated|e', '3'))";
    String extremes = "select max(@), min(@), first(@, true), max_by(@, id % 700) from t";
    comparison.compare("lent to max", extremes.replace("@", chain));
    comparison.compare("lent to max by group", extremes.replace("@", chain) + " group by id % 9");
    comparison.compare("lent to a list", "select collect_list(" + chain + ") from t");
    comparison.compare("lent to a key", "select " + chain + ", sum(id) from t group by 1");
  }

  /** Each off-heap row is copied to the same scratch. */
  private void offTheHeap() {
    spark.conf().set("spark.sql.columnVector.offheap.enabled", true);
    String piece = "regexp_extract(%s, r'off the heap|(\\S+)', 1)";
    comparison.compare(
        "lent off the heap",
        "select id, %s, %s, translate(s, '~', '-'), split(u, 'o'), lower(u) from t"
            .formatted(piece.formatted("s"), piece.formatted("u")));
    spark.conf().unset("spark.sql.columnVector.offheap.enabled");
  }
}
