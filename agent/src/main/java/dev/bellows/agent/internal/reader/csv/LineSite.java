package dev.bellows.agent.internal.reader.csv;

import static java.util.Objects.requireNonNull;

import dev.bellows.agent.internal.plan.Stage;
import dev.bellows.agent.internal.plan.adapter.CsvLineAdapter;
import dev.bellows.agent.internal.runtime.AgentRuntime;
import dev.bellows.agent.internal.runtime.Request;
import dev.bellows.agent.internal.runtime.Site;
import dev.bellows.agent.internal.runtime.protocol.Frame;
import dev.bellows.agent.internal.runtime.task.TaskScope;
import dev.bellows.kernels.internal.csv.LineParser;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.csv.CSVOptions;
import org.apache.spark.sql.catalyst.csv.UnivocityParser;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;

/**
 * A site for CSV lines, which serves one parser at a time. A scan makes a parser for each file, and
 * planning and opening a site cost more than a small file gains. So a task's files share the plan,
 * and hand the site on.
 */
final class LineSite {
  final Frame frame = new Frame(made -> meet((LineParser) made));

  private final Scan scan;
  private final @Nullable Site site;
  private @Nullable LineParser worker;
  private Consumer<LineParser> user = unused -> {};

  /**
   * What the parsers of one scan have in common.
   *
   * @param request null if their lines are left to Spark
   * @param idle has the site that no parser uses, if there is one
   */
  private record Scan(
      CSVOptions options,
      List<StructType> schemas,
      @Nullable Request request,
      AtomicReference<@Nullable LineSite> idle) {}

  /** A task keeps only its last scan, however many parsers it makes. */
  private static final class Last {
    @Nullable Scan scan;
  }

  private LineSite(Scan scan, Request request, AgentRuntime runtime) {
    this.scan = scan;
    frame.slots[Frame.FIRST_VALUE] = Platform.BYTE_ARRAY_OFFSET;
    site = runtime.open(request, frame, null);
  }

  /** Returns null if the parser's lines are left to Spark. */
  static @Nullable LineSite borrow(UnivocityParser parser, Stage stage, AgentRuntime runtime) {
    Scan scan = scanOf(parser, stage, runtime);
    LineSite borrowed = scan.idle.getAndSet(null);
    if (borrowed == null && scan.request != null) {
      borrowed = new LineSite(scan, scan.request, runtime);
    }
    return borrowed == null || borrowed.site == null ? null : borrowed;
  }

  /** Equal options may have been read under other settings. */
  @SuppressWarnings("ReferenceEquality")
  private static Scan scanOf(UnivocityParser parser, Stage stage, AgentRuntime runtime) {
    TaskScope task = TaskScope.current();
    Last last =
        task == null ? new Last() : requireNonNull(task.local(Last.class, runtime, Last::new));
    List<StructType> schemas =
        List.of(CsvLineAdapter.dataSchemaOf(parser), CsvLineAdapter.requiredSchemaOf(parser));
    if (last.scan == null
        || last.scan.options != parser.options()
        || !last.scan.schemas.equals(schemas)) {
      Request request = stage.requestFor(CsvLineAdapter.read(parser));
      last.scan = new Scan(parser.options(), schemas, request, new AtomicReference<>());
    }
    return last.scan;
  }

  /** Shows the borrower the worker: now, or once the kernel is built. */
  void whenReady(Consumer<LineParser> borrower) {
    user = borrower;
    if (worker != null) {
      borrower.accept(worker);
    }
  }

  /** The borrower has read its last line. */
  void giveBack() {
    scan.idle.set(this);
  }

  Site site() {
    return requireNonNull(site);
  }

  /** There is one once the site has answered a line. */
  LineParser worker() {
    return requireNonNull(worker);
  }

  private void meet(LineParser made) {
    worker = made;
    user.accept(made);
  }
}
