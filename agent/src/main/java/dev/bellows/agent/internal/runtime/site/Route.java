package dev.bellows.agent.internal.runtime.site;

/**
 * One site's link to the {@link Router} of its expression. At each review it tells the router about
 * the rows since the last one, and learns where the next are to go.
 */
public final class Route {
  private static final int FIRST_REVIEW_ROWS = 32;
  private static final int MAX_REVIEW_ROWS = 4096;

  private final Router router;
  private final boolean adaptive;
  private int stockUpTo = Router.NO_ROWS;
  private boolean changed = true;
  private int plannedRows;
  private int declinedRows;

  /**
   * @param adaptive whether a kernel that does badly may be set aside
   */
  public Route(Router router, boolean adaptive) {
    this.router = router;
    this.adaptive = adaptive;
  }

  void countDeclined() {
    declinedRows++;
  }

  /** Returns the rows since the last review. */
  int review() {
    if (adaptive && plannedRows > 0) {
      router.report(plannedRows, declinedRows, stockUpTo != Router.NO_ROWS);
    }
    declinedRows = 0;
    int before = stockUpTo;
    stockUpTo = router.stockUpTo(adaptive);
    changed = plannedRows == 0 || stockUpTo != before;
    return plannedRows;
  }

  /** The length up to which rows go straight to Spark, or {@link Router#NO_ROWS}. */
  int stockUpTo() {
    return stockUpTo;
  }

  /** The rows until the next review: few after a change of route, then twice as many each time. */
  int planReview(int atMost) {
    int rows = changed ? FIRST_REVIEW_ROWS : Math.min(2 * plannedRows, MAX_REVIEW_ROWS);
    plannedRows = Math.min(rows, atMost);
    return plannedRows;
  }
}
