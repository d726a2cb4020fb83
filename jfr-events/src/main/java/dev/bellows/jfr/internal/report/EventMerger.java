package dev.bellows.jfr.internal.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import dev.bellows.jfr.internal.MismatchEvent;
import dev.bellows.jfr.internal.RerouteEvent;
import dev.bellows.jfr.internal.SavingsEvent;
import dev.bellows.jfr.internal.VerdictEvent;
import dev.bellows.jfr.internal.report.ExpressionSummary.MismatchCount;
import dev.bellows.jfr.internal.report.ExpressionSummary.RecordedVerdict;
import dev.bellows.jfr.internal.report.ExpressionSummary.RerouteCount;
import dev.bellows.jfr.internal.totals.Totals;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * Groups events by function and pattern, and then by expression.
 *
 * <p>A job may have hundreds of thousands of patterns, most with one verdict and one expression. So
 * groups share equal function names and verdicts, and keep a single entry in an immutable map,
 * which is smaller than a hash map.
 */
final class EventMerger {
  private static final Comparator<ExpressionSummary> ORDER =
      comparing((ExpressionSummary e) -> e.mismatches().isEmpty() && e.counts().mismatches() == 0)
          .thenComparing(e -> e.counts().rows() == 0)
          .thenComparing(comparingLong((ExpressionSummary e) -> -e.counts().bytes().sum()))
          .thenComparing(comparingLong((ExpressionSummary e) -> -e.counts().rows()))
          .thenComparing(ExpressionSummary::title);

  /** Stands for a string whose entry in the chunk's constant pool was cut off. */
  private static final String LOST = "(lost)";

  private record PatternKey(String function, String pattern) {}

  private final Map<PatternKey, PatternGroup> groups = new HashMap<>();
  private final Map<String, String> functions = new HashMap<>();
  private final Map<List<RecordedVerdict>, List<RecordedVerdict>> verdictLists = new HashMap<>();
  private final NavigableMap<Instant, Totals> timeline = new TreeMap<>();

  void add(RecordedEvent event) {
    Totals counts = Totals.NONE;
    switch (event.getEventType().getName()) {
      case SavingsEvent.NAME -> {
        counts = SavingsEvent.totalsOf(event);
        group(event).addCounts(name(event, "expression"), counts);
      }
      case VerdictEvent.NAME -> addVerdict(group(event), verdict(event));
      case RerouteEvent.NAME -> group(event).addReroute(event);
      case MismatchEvent.NAME -> group(event).addMismatch(event);
      default -> {
        return;
      }
    }
    timeline.merge(event.getEndTime().truncatedTo(ChronoUnit.SECONDS), counts, Totals::plus);
  }

  /**
   * Removes each group once it has its summaries, so that memory never holds both for all groups.
   */
  List<ExpressionSummary> takeExpressions() {
    List<ExpressionSummary> summaries = new ArrayList<>();
    for (Iterator<PatternGroup> rest = groups.values().iterator(); rest.hasNext(); rest.remove()) {
      summaries.addAll(rest.next().summaries());
    }
    summaries.sort(ORDER);
    return Collections.unmodifiableList(summaries);
  }

  NavigableMap<Instant, Totals> timeline() {
    return timeline;
  }

  long mismatches() {
    return groups.values().stream().mapToLong(PatternGroup::mismatchCount).sum();
  }

  private PatternGroup group(RecordedEvent event) {
    String function = functions.computeIfAbsent(name(event, "function"), name -> name);
    return groups.computeIfAbsent(
        new PatternKey(function, name(event, "pattern")), PatternGroup::new);
  }

  private void addVerdict(PatternGroup group, RecordedVerdict verdict) {
    List<RecordedVerdict> all =
        Stream.concat(group.verdicts.stream(), Stream.of(verdict)).distinct().toList();
    List<RecordedVerdict> more =
        all.stream().filter(one -> all.stream().noneMatch(other -> other.completes(one))).toList();
    group.verdicts = verdictLists.computeIfAbsent(more, list -> list);
  }

  /** Merges a value into a map. The result is immutable for one key, and a hash map for more. */
  private static <K, V> Map<K, V> merged(Map<K, V> map, K key, V value, BinaryOperator<V> merge) {
    Map<K, V> growable = map.size() > 1 ? map : new LinkedHashMap<>(map);
    V result = growable.merge(key, value, merge);
    return growable.size() > 1 ? growable : Map.of(key, result);
  }

  private static RecordedVerdict verdict(RecordedEvent event) {
    return new RecordedVerdict(
        text(event, "supportLevel"),
        text(event, "reasonCode"),
        event.getInt("reasonOffset"),
        text(event, "reason"),
        text(event, "engine"),
        text(event, "prefilter"));
  }

  private static String name(RecordedEvent event, String field) {
    return Objects.requireNonNullElse(event.getString(field), LOST);
  }

  private static String text(RecordedEvent event, String field) {
    return Objects.requireNonNullElse(event.getString(field), "");
  }

  /** The events of one function and pattern. */
  private static final class PatternGroup {
    final PatternKey key;
    Map<String, Totals> countsByExpression = Map.of();
    List<RecordedVerdict> verdicts = List.of();
    Map<List<String>, RerouteCount> reroutes = Map.of();
    Map<String, MismatchCount> mismatches = Map.of();

    PatternGroup(PatternKey key) {
      this.key = key;
    }

    void addCounts(String expression, Totals counts) {
      countsByExpression = merged(countsByExpression, expression, counts, Totals::plus);
    }

    void addReroute(RecordedEvent event) {
      RerouteCount move =
          new RerouteCount(text(event, "from"), text(event, "to"), text(event, "reason"), 1);
      reroutes =
          merged(
              reroutes,
              List.of(move.from(), move.to(), move.reason()),
              move,
              (first, next) ->
                  new RerouteCount(first.from(), first.to(), first.reason(), first.times() + 1));
    }

    void addMismatch(RecordedEvent event) {
      MismatchCount mismatch =
          new MismatchCount(text(event, "cause"), event.getLong("rowLength"), 1);
      mismatches =
          merged(
              mismatches,
              mismatch.cause(),
              mismatch,
              (first, next) ->
                  new MismatchCount(first.cause(), first.rowLength(), first.times() + 1));
    }

    long mismatchCount() {
      return Math.max(
          mismatches.values().stream().mapToLong(MismatchCount::times).sum(),
          countsByExpression.values().stream().mapToLong(Totals::mismatches).sum());
    }

    /** A pattern may be admitted on one column and refused on another, such as a collated one. */
    List<ExpressionSummary> summaries() {
      RecordedVerdict admitted =
          verdicts.stream()
              .filter(verdict -> !verdict.unsupported())
              .min(comparing(verdict -> !verdict.compatible()))
              .orElse(null);
      List<ExpressionSummary> summaries = new ArrayList<>();
      countsByExpression.forEach(
          (expression, counts) -> summaries.add(guarded(expression, admitted, counts)));
      if (countsByExpression.isEmpty() && (admitted != null || verdicts.isEmpty())) {
        summaries.add(guarded("", admitted, Totals.NONE));
      }
      for (RecordedVerdict verdict : verdicts) {
        if (!verdict.compatible() && !verdict.equals(admitted)) {
          summaries.add(
              new ExpressionSummary(
                  key.function(), key.pattern(), "", verdict, Totals.NONE, List.of(), List.of()));
        }
      }
      return summaries;
    }

    private ExpressionSummary guarded(
        String expression, @Nullable RecordedVerdict verdict, Totals counts) {
      return new ExpressionSummary(
          key.function(),
          key.pattern(),
          expression,
          verdict,
          counts,
          List.copyOf(reroutes.values()),
          List.copyOf(mismatches.values()));
    }
  }
}
